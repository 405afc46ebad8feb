"""What any release stored and posted keeps working in every later one, on both databases."""

import gzip
import random

import pytest
from msgspec.structs import replace

from bot.store import checks
from bot.store.address import locate
from bot.tables import NOBODY, Person
from bot.tables.timing import MINUTE
from rules import GAMES
from tests.cogs.scripts import play
from tests.harness import Tap
from tests.released import freeze
from tests.released.scenes import synced_commands
from tests.released.stored_names import stored_names
from tests.released.thaw import restore_database

pytestmark = pytest.mark.usefixtures("few_pictures")

# As the first release read its own database: each table's public revisions, out of how many.
FIRST_PUBLIC = {
    "affames-running": (12, 12),
    "affames-finished": (30, 30),
    "whouaaa-running": (11, 12),
    "whouaaa-finished": (30, 31),
    "tavernes-running": (9, 12),
    "tavernes-finished": (88, 142),
}
UPGRADED = (
    "table.guild",
    "table.channel",
    "table.card_channel",
    "table.credit",
)  # See `bot.store.formats`.
OWN_BOX_MARK = "aa354edd"


async def press(world, button):
    """The message that carried the button is gone, so a new one stands in for it."""
    player = next(player for player in world.players if player.id == button["person"])
    if button["private"]:
        carrier = (await world.slash(player, "table help")).private
    else:
        await world.env.bot.get_channel(world.channel.id).send("…")
        carrier = world.messages()[-1]
        world.wire.writes.clear()
    return await world.send_overtaken(Tap(player, carrier, button["id"], tuple(button["values"])))


async def finish_at_once(world, rng):
    """With random moves, each by its seat's holder, since pressing through a whole game is slow."""
    tables, table = world.env.bot.tables, (await world.snapshot()).table
    while (snapshot := await tables.latest(table.id)).table.status == "running":
        game, state, seat, moves = snapshot.game, snapshot.state, snapshot.due[0], []
        while seat in game.due(state):
            moves.append(rng.choice([m for m in game.legal_moves(state) if m.seat == seat]))
            state, _ = game.apply(state, moves[-1])
        holder = snapshot.table.seats[seat]
        person = Person(holder.person, holder.name) if holder.person else NOBODY
        async with tables.visit(table.id, world.channel.id, person) as visit:
            if (visit.snapshot.revision, visit.table.status) == (snapshot.revision, "running"):
                visit.play(moves, "board" if holder.person else "")
    await world.wait(MINUTE)


async def test_running_games_answer_their_posted_buttons_and_play_on(upgraded, promises, release):
    async with upgraded() as world:
        for game in GAMES:
            name, rng = f"{game}-running", random.Random(1)
            table, world.channel = promises["tables"][name], world.channels[name]
            assert "This table" in (await press(world, table["menu"])).said
            answer = await press(world, table["move"])
            revision = (await world.store.load(table["id"])).revision
            if release == "format-1":  # Its ids had no stamp, so they only fetch today's board.
                assert revision == table["revision"] and "has moved on" in answer.said
            else:
                assert revision == table["revision"] + 1
            await world.slash(world.players[0], "table board")
            await play(world, rng, 2)
            await finish_at_once(world, rng)
            assert any("rematch" in message.payloads("table") for message in world.messages())


async def test_finished_games_keep_their_history_result_and_rematch(upgraded, promises):
    async with upgraded() as world:
        assert all((await checks.read_every_table(locate(world.database))).values())
        for game in GAMES:
            name, alice = f"{game}-finished", world.players[0]
            table, world.channel = promises["tables"][name], world.channels[name]
            over = await world.store.load(table["id"])
            assert list(over.game.outcome(over.state).scores) == table["scores"]
            assert "**Alice**" in (await world.slash(alice, "table log")).said
            stats = await world.slash(alice, "table stats")
            is_a_record = over.game.may_set_a_record(over.state)
            assert (f"**{max(table['scores'])}** by" in stats.said) == is_a_record
            assert f"best {table['scores'][0]}" in stats.said
            await press(world, table["rematch"])
            assert await world.holders() == ["Alice", "Bruno"]


async def test_settings_pages_and_lessons_still_work(upgraded, promises):
    async with upgraded() as world:
        assert not await world.store.people.wants_reminders(world.players[0].id)
        for button in promises["pages"]:
            assert (await press(world, button)).private.controls
        await world.slash(world.players[0], "whouaaa start")
        assert (await world.state()).planet.name == "5x4"

        # The box keeps its mark, and so its records.
        assert (await world.snapshot()).table.box_mark == OWN_BOX_MARK
        await world.press(world.players[1], "join")
        await finish_at_once(world, random.Random(1))
        tallies = await world.store.results.of(world.players[0].id, world.guild.id)
        assert [(t.box_mark, t.played) for t in tallies if t.game == "whouaaa"] == [
            (OWN_BOX_MARK, 2)
        ]


@pytest.mark.parametrize("release", ["format-1"])
@pytest.mark.parametrize("game", ["affames", "tavernes"])
@pytest.mark.parametrize("helped", [False, True])
async def test_a_robot_that_has_left_its_seat_still_counts_as_help(
    upgraded, promises, game, helped, monkeypatch
):
    monkeypatch.setattr(GAMES[game], "may_set_a_record", lambda _: True)  # Random play loses.
    async with upgraded() as world:
        name, store = f"{game}-running", world.store
        table, world.channel = promises["tables"][name]["id"], world.channels[name]
        await store._db.query("DELETE FROM results")  # So that any score is a record.
        if helped:  # That release saved a robot's moves with no person and no origin.
            sql = "UPDATE revisions SET person = NULL, origin = '' WHERE table_id = ?1"
            await store._db.query(sql, table)
            async with world.env.bot.tables.visit(table, world.channel.id, NOBODY) as visit:
                visit.table = replace(visit.table, entrants=None)  # The start had read the history.
        await finish_at_once(world, random.Random(1))

        async def count(rows):
            [[found]] = await store._db.query(f"SELECT count(*) FROM {rows} table_id = ?1", table)
            return found

        assert await count("results WHERE with_computers = 1 AND level = '' AND") == 2 * helped
        assert any("Played with" in message.text for message in world.messages()) == helped
        if game == "tavernes":
            assert any(p.points for p in (await store.load(table)).table.verdict.placings) != helped
        else:
            assert bool(await count("records WHERE")) != helped


@pytest.mark.parametrize("release", ["format-1"])
async def test_private_steps_stay_private(release, promises, either_database, open_store, tmp_path):
    await restore_database(freeze.HERE / release, either_database, tmp_path)
    store = await open_store(either_database)
    for name, table in promises["tables"].items():
        history = await store.revisions(table["id"])
        public = [revision for revision in history if revision.is_public]
        assert (len(public), len(history)) == FIRST_PUBLIC[name]
        _, *loaded = (await store.load(table["id"])).recent
        assert loaded == [r for r in reversed(public) if r != history[-1]][: len(loaded)]


@pytest.mark.parametrize("names", sorted(freeze.HERE.glob("*/stored-names.txt.gz")))
def test_no_stored_name_goes_without_an_upgrade(names):
    frozen = gzip.decompress(names.read_bytes()).decode().splitlines()
    assert not [name for name in set(frozen) - stored_names() if not name.startswith(UPGRADED)]


def typed(commands, prefix=""):
    """All that someone can type, and whether they must."""
    for command in commands:
        path = f"{prefix} {command['name']}"
        yield path, command["type"], bool(command.get("required"))
        yield from ((path, choice["value"], False) for choice in command.get("choices", ()))
        yield from typed(command.get("options", ()), path)


async def test_every_command_is_still_there_and_asks_for_nothing_more(new_world, promises):
    async with new_world() as world:
        old, new = set(typed(promises["commands"])), set(typed(synced_commands(world)))
        assert old <= new
        known = {path for path, _, _ in old}
        assert not [p for p, _, required in new - old if required and p.rpartition(" ")[0] in known]


@pytest.mark.parametrize(
    ("today", "again", "reason"), [(1, True, "has been released"), (99, False, "99 exists")]
)
def test_freezing_spares_what_is_frozen(monkeypatch, tmp_path, today, again, reason):
    (tmp_path / f"format-{today}").mkdir()
    monkeypatch.setattr(freeze, "HERE", tmp_path)
    monkeypatch.setattr(freeze, "FORMAT", today)
    with pytest.raises(SystemExit, match=reason):
        freeze.freeze(again=again)
