import asyncio
import shutil
from pathlib import Path

import pytest

from bot import doctor
from bot.store import Start, Store, StoreError
from bot.store.places import Channel
from bot.store.sqlite import faults, files
from bot.tables import Person, Tables, opening
from rules import GAMES
from tests.bot.test_cli import tablee
from tests.bot.test_database_faults import SPOILT, contents, execute, locked, overwrite

TOKEN = f"{'made-up' * 4}.not_it.{'secret' * 6}"


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(files, "LOCK_TIMEOUT", 0.02)
    for name in doctor.SETTINGS:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "tablee.db"


@pytest.fixture
async def store(database):
    store = Store(database)
    await store.open()
    yield store
    await store.close()


async def start_every_game(store):
    tables, alice = Tables(store, clock=lambda: 0.0), Person(1, "Alice")
    return [
        (
            await opening.start(
                tables,
                opening.Venue(Channel(1, channel)),
                alice,
                Start(1, "Alice", "en", game, 2, {}),
            )
        ).new.table.id
        for channel, game in enumerate(GAMES)
    ]


@pytest.fixture
async def table_ids(store):
    """Those of a stopped bot."""
    ids = await start_every_game(store)
    await store.close()
    return ids


def faults_in(findings):
    return [text for level, text in findings if level == "fault"]


async def test_an_old_sqlite_is_named_by_doctor_and_at_start_up(database, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version", "3.34.1")
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))

    with pytest.raises(StoreError, match=r"SQLite 3\.34\.1, .* needs 3\.35\.5") as refusal:
        await Store(database).open()

    assert faults_in(doctor.check_database(database)) == [str(refusal.value)]
    assert not database.exists()


def test_a_new_host_is_well_and_nothing_is_created(tmp_path):
    result = tablee("doctor", DISCORD_TOKEN=TOKEN)
    assert result.exit_code == 0 and TOKEN not in result.output
    assert all(f"{game} (en, fr) can be drawn" in result.stdout for game in GAMES)
    assert not list(tmp_path.iterdir())


def test_one_fault_does_not_hide_another(monkeypatch):
    monkeypatch.setattr(doctor, "GAMES", {})
    Path(".env").write_text("TABLEE_DATABASE=nowhere/games.db")
    result = tablee("doctor")
    assert result.exit_code == 1
    assert "No DISCORD_TOKEN" in result.stdout and "nowhere/games.db" in result.stdout


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (".env", f"DISCORD_TOKEN={'secret' * 5}", "three parts"),
        (".env", f"DISCORD_TOKEN={TOKEN[:45]}", "three parts"),
        (".env", f"# Mine\n\n{TOKEN}", "Line 3"),
        (".env", f'DISCORD_TOKEN="{TOKEN}', "NAME=value"),
        (".env", f"DISCORD_TOKEN={TOKEN}\nTABLEE_DB=games.db", "Line 2"),
        (".env.txt", f"DISCORD_TOKEN={TOKEN}", "rename it"),
    ],
)
def test_a_mistake_in_the_settings_is_named_without_the_token(name, text, words):
    Path(name).write_text(text)
    found = faults_in(doctor.check_settings())
    assert words in found[0] and "secretsecret" not in "".join(found)


def test_an_overridden_or_readable_dotenv_is_only_a_note(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    Path(".env").write_text("DISCORD_TOKEN=older")
    Path(".env").chmod(0o644)
    assert [level for level, _ in doctor.check_settings()] == ["note", "note", "ok"]


@pytest.mark.parametrize("bot", ["running", "crashed", "stopped"])
async def test_a_sound_database_is_left_as_it_was(store, database, tmp_path_factory, bot):
    await start_every_game(store)
    folder = database.parent
    if bot == "crashed":
        folder = shutil.copytree(folder, tmp_path_factory.mktemp("wreck"), dirs_exist_ok=True)
    elif bot == "stopped":
        await store.close()
    before = contents(folder)
    findings = await asyncio.to_thread(list, doctor.check_database(folder / database.name))
    assert findings[-1] == ("ok", f"Every table can be read ({len(GAMES)}).")
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [*SPOILT.values(), (lambda path: overwrite(path, -4096), "is damaged")],
    ids=[*SPOILT, "last page"],
)
def test_a_spoilt_database_is_reported_and_left_alone(table_ids, database, spoil, words):
    spoil(database)
    before = contents(database.parent)
    [fault] = faults_in(doctor.check_database(database))
    assert words in fault and contents(database.parent) == before


def test_a_lock_and_a_lack_of_room_are_reported(table_ids, database, monkeypatch):
    monkeypatch.setattr(faults, "free_bytes", lambda path: 3_000_000)
    with locked(database):
        room, lock = faults_in(doctor.check_database(database))
    assert "3 MB left" in room and "is locked" in lock


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET record = x'00' WHERE id = '{}'",
        "UPDATE revisions SET position = x'7b' WHERE table_id = '{}'",
        "DELETE FROM revisions WHERE table_id = '{}'",
    ],
)
def test_an_unreadable_table_is_named(table_ids, database, damage):
    execute(database, damage.format(table_ids[1]))
    [fault] = faults_in(doctor.check_database(database))
    assert [table for table in table_ids if table in fault] == [table_ids[1]]


def test_broken_art_is_named(tmp_path, monkeypatch):
    (tmp_path / "art/common").mkdir(parents=True)
    (tmp_path / "art/common/torn.svg").write_text("<svg")
    monkeypatch.setattr(doctor, "data_folders", lambda: [tmp_path / "without art", tmp_path])
    monkeypatch.setattr("rendering.kit.sprites.data_of", lambda game: tmp_path)
    monkeypatch.setattr(doctor, "GAMES", {})
    [fault] = faults_in(doctor.check_drawing())
    assert "torn.svg" in fault and "reinstall" in fault
