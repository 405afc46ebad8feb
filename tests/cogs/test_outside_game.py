"""A game in a package apart: `examples/magpie`, built as a wheel and found by its entry point."""

import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager, nullcontext
from pathlib import Path

import pytest

import rendering
from bot import doctor
from bot.testing import check_game
from rendering import words
from rendering.completeness import leave_out_incomplete_games
from rendering.standings import stats
from rendering.teaching import lessons
from rules import GAMES, registry
from rules.registry import BUILT_IN

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "magpie"
DAY = 86400


@pytest.fixture(scope="module")
def unpacked_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "-d", str(folder)]
    subprocess.run(build, cwd=EXAMPLE, check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def look_for_games_again():
    """Does what the start of a new process would."""
    vars(GAMES).pop("registrations", None)
    vars(GAMES).pop("_games", None)
    GAMES.faults.clear()
    for module in [name for name in sys.modules if name.split(".")[0] == "magpie"]:
        del sys.modules[module]
    for cached in (registry.data_of, words._bundle, words._format, lessons.lessons_of):
        cached.cache_clear()
    rendering._load.cache_clear()


@pytest.fixture
def site(unpacked_wheel, tmp_path, monkeypatch):
    """The game is installed there, in a copy that a test may damage before its first use."""
    site = shutil.copytree(unpacked_wheel, tmp_path / "site")
    games = dict(vars(GAMES), faults={})
    monkeypatch.syspath_prepend(site)
    look_for_games_again()
    yield site
    look_for_games_again()
    vars(GAMES).update(games)  # Other tests hold on to these very games.


@contextmanager
def uninstalled(site):
    site.rename(away := site.with_name("away"))
    look_for_games_again()
    yield
    away.rename(site)
    look_for_games_again()


def edit(file, old, new):
    source = file.read_text(encoding="utf-8")
    assert old in source
    file.write_text(source.replace(old, new), encoding="utf-8")


async def start_for_two(world):
    await world.slash(world.players[0], "magpie start", players=2)
    await world.press(world.players[1], "join")


async def play_to_the_end(world):
    while (snapshot := await world.snapshot()).table.status == "running":
        await world.press(world.players[snapshot.due[0]], world.board().payloads()[-1])


async def test_it_has_help_and_only_the_commands_that_it_can_serve(site, new_world):
    async with new_world() as world:
        [synced] = [request.json for request in world.env.http_requests if request.method == "PUT"]
        [group] = [command for command in synced if command["name"] == "magpie"]
        rules, start = group["options"]
        assert (rules["name"], group["name_localizations"]) == ("rules", {"fr": "pie"})
        options = [option["name"] for option in start["options"]]
        assert options == [
            "players",
            "branch",
            "computers",
            "level",
            "hints",
            "invited_only",
            "clock",
        ]
        assert "</magpie start:" in (await world.slash(world.players[0], "table help")).said
        world.locale = "fr"
        assert "nids survolés" in (await world.slash(world.players[0], "magpie rules")).said


async def test_it_gets_seats_undo_hints_the_log_a_restart_and_statistics(site, new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start_for_two(world)
        assert "box" not in world.board().text and world.board().png.startswith(b"\x89PNG")
        assert "Alice**'s turn" in (await world.press(bruno, "1")).said
        first = await world.state()
        await world.press(alice, "2")
        assert (await world.state()).passed == 2
        await world.slash(alice, "table undo")
        assert await world.state() == first
        await world.restart()
        await play_to_the_end(world)
        assert world.messages()[-1].text.startswith("Game over · Magpie")
        assert "Bruno** takes" in (await world.slash(alice, "table log")).said
        stats = (await world.slash(alice, "table stats")).said
        assert "**Magpie**, short branch, 2 players · 1 played" in stats
        assert "Magpie" in (await world.slash(alice, "table review")).said
        await world.slash(alice, "table leaderboard")
        assert "Magpie" in world.messages()[-1].alt

        await world.slash(alice, "magpie start", players=2)
        warning = (await world.press(alice, "hint")).private
        assert "Try **Hop" in (await warning.press(alice, "anyway.hint")).said


async def test_a_robot_plays_it_from_the_rules_alone(site, new_world):
    async with new_world() as world:
        await world.slash(world.players[0], "magpie start", players=2, computers=1, branch="long")
        await world.press(world.players[0], "1")
        await world.wait(5)
        state = await world.state()
        assert len(state.nests) == 18 and state.pearls[1] > 0 and state.seat == 0


async def test_its_tables_wait_while_it_is_uninstalled(site, new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start_for_two(world)
        await play_to_the_end(world)
        finished = (await world.snapshot()).table.id
        await start_for_two(world)
        await world.press(alice, "1")
        with uninstalled(site):
            await world.restart()
            assert (
                "**magpie**, which this bot no longer has" in (await world.press(bruno, "1")).said
            )
            assert "no longer has" in (await world.slash(alice, "whouaaa start")).said
            for command in ("help", "stats", "mine", "leaderboard"):
                assert "agpie" not in (await world.slash(alice, f"table {command}")).said
            await world.slash(alice, "table stats", member=bruno)
            await world.restart(after=31 * DAY)
            await world.wait(5)
            assert await world.store.load(finished) is None
        await world.restart()
        await world.press(bruno, "1")
        assert (await world.state()).passed == 2
        assert "1 played" in (await world.slash(alice, "table stats")).said


async def test_a_table_of_an_uninstalled_game_can_be_ended(site, new_world):
    async with new_world() as world:
        await start_for_two(world)
        with uninstalled(site):
            await world.restart()
            await world.slash(world.players[0], "table end")
            await world.slash(world.players[0], "whouaaa start")
            assert (await world.snapshot()).table.game == "whouaaa"


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("magpie/__init__.py", "rules.registry", "nowhere", "No module named 'nowhere'"),
        ("magpie/game.py", "def redeal", "def deal", "redeal"),
        ("magpie/game.py", "cooperative =", "team =", "lacks cooperative"),
        ("magpie/game.py", 'OneOf("branch"', 'OneOf("level"', "level is declared twice"),
        ("magpie/game.py", 'OneOf("branch"', 'OneOf("from"', "from needs a name"),
        ("magpie/game.py", "range(2, 5)", "range(2, 7)", "needs 6 marks"),
        ("magpie/presenter.py", "def tell", "def say", "tell"),
        ("magpie/texts/fr/magpie.ftl", ".branch", ".x", "texts/fr lacks magpie-start.branch"),
        ("magpie/texts/fr/magpie.ftl", "= branche\n", "= La branche\n", "'La branche'"),
        ("magpie/texts/en/magpie.ftl", "12 nests", "nest " * 20, "over 100 characters"),
        ("magpie-1.0.0.dist-info/entry_points.txt", "magpie =", "affames =", "name is taken"),
        ("magpie-1.0.0.dist-info/entry_points.txt", "magpie =", "tournament =", "name is taken"),
    ],
)
def test_what_it_lacks_is_named_and_it_is_left_out(site, file, old, new, fault):
    edit(site / file, old, new)
    [told] = leave_out_incomplete_games().values()
    assert fault in told
    assert list(GAMES) == list(BUILT_IN)


async def test_the_others_play_on_when_it_is_broken(site, new_world, caplog):
    (site / "magpie/texts/fr/magpie.ftl").write_bytes("magpie-title = Pié".encode("cp1252"))
    async with new_world() as world:
        world.expect_errors, world.locale = True, "fr"
        await world.slash(world.players[0], "whouaaa start")
        assert world.board().payloads()
    assert "save it as UTF-8" in caplog.text and "The game magpie is left out" in caplog.text
    [finding] = doctor.check_games()
    assert finding.level == "fault" and "magpie-title" in finding.text


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("game.py", "return (state.seat,) if", "return (0,) if", "is due but has no move"),
        ("texts/fr/magpie.ftl", "magpie-took", "magpie-gave", "texts/fr lacks magpie-took"),
        ("texts/en/magpie.ftl", "magpie-too-far", "magpie-far", "texts/en lacks magpie-too-far"),
    ],
)
def test_the_shared_test_catches_its_faults(site, file, old, new, fault):
    edit(site / "magpie" / file, old, new)
    with pytest.raises((AssertionError, LookupError), match=fault):
        check_game("magpie")


@pytest.mark.parametrize(
    ("kept", "redealt", "reveals", "fault"),
    [
        ("seed", "replace(state, seed=seed)", "'roll'", None),
        ("seed", "replace(state, seed=seed)", "None", "no event has `reveals`"),
        ("seed", "state", "None", "a redeal keeps the seed"),
        ("seed // 7", "state", "'roll'", "no redeal changes a roll"),
    ],
)
def test_the_shared_test_checks_what_a_die_hides(site, kept, redealt, reveals, fault):
    rules = site / "magpie/game.py"
    edit(rules, "    seat: int = 0\n", "    seat: int = 0\n    seed: int = 0\n")
    edit(rules, "(0,) * players)", f"(0,) * players, seed={kept})")
    edit(rules, "state.ahead[move.length - 1]", "chance.below(6, state.seed, 'die', state.passed)")
    edit(rules, "        return state\n", f"        return {redealt}\n")
    edit(rules, "    pearls: int\n", f"    pearls: int\n    reveals = {reveals}\n")
    with pytest.raises(AssertionError, match=fault) if fault else nullcontext():
        check_game("magpie", games=1)


def test_statistics_tell_an_options_number_from_the_players(site):
    options = '{"rounds": 3, "windy": True, "rainy": False, "branch": next('
    edit(site / "magpie/game.py", '{"branch": next(', options)
    game = GAMES["magpie"]
    told = stats.variant(words.Words("en"), "magpie", game.variant(game.start(2, seed=1)))
    assert told == "rounds 3, windy, short branch, 2 players"


def run_beside(site, *arguments):
    path = os.pathsep.join([str(ROOT), str(site)])
    command, environment = [sys.executable, *arguments], os.environ | {"PYTHONPATH": path}
    done = subprocess.run(command, cwd=site, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_its_own_tests_pass(unpacked_wheel):
    tests = [str(EXAMPLE / "tests"), "-c", os.devnull, "-p", "no:cacheprovider"]
    assert "2 passed" in run_beside(unpacked_wheel, "-m", "pytest", *tests)


def test_the_default_computer_beats_chance_without_loading_pillow_or_discord(unpacked_wheel):
    script = """
import sys
from rules import GAMES
game, wins = GAMES["magpie"], 0
for seed in range(40):
    state, steady = game.start(2, seed), seed % 2
    while not game.outcome(state):
        level = "steady" if state.seat == steady else "beginner"
        [move] = game.think(state, state.seat, level, 100 * seed + state.passed)
        state, _ = game.apply(state, move)
    wins += game.outcome(state).winners == (steady,)
assert not {"PIL", "discord", "rendering"} & set(sys.modules)
print(wins)
"""
    assert int(run_beside(unpacked_wheel, "-c", script)) >= 30
