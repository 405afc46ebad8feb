"""The log, the replay, the statistics, the language and the help."""

import io

import pytest
from PIL import Image

from bot.store import Result
from bot.tables.timing import DAY
from rendering.review.replay import animate_game
from rules import GAMES
from tests.bot.samples import save
from tests.cogs.scripts import play, play_to_the_end, start

pytestmark = pytest.mark.usefixtures("no_pictures")


async def read_log(world, reader):
    panel = (await world.slash(reader, "table log")).private
    pages = [panel.text]
    while panel.controls and not panel.controls[0].get("disabled"):
        await panel.press(reader, panel.labels[0])
        pages.insert(0, panel.text)
    return pages


@pytest.mark.parametrize(
    ("game", "locale"), [("affames", "fr"), ("whouaaa", "fr"), ("tavernes", "en-US")]
)
async def test_a_finished_game_is_told_replayed_counted_and_pruned(
    new_world, game, locale, rng, monkeypatch, in_process
):
    monkeypatch.setattr("rendering.review.replay.MOST_FRAMES", 4)
    async with new_world() as world:
        world.locale, alice, onlooker = locale, world.players[0], world.players[3]
        await start(world, game)
        await play_to_the_end(world, rng)
        last, over = world.messages()[-1], await world.snapshot()

        pages = await read_log(world, onlooker)
        assert len(set(pages)) == len(pages) and "**Alice**" in pages[0]
        assert pages[-1].splitlines()[-1 - (len(pages) > 1)] in last.text

        await world.slash(onlooker, "table replay")
        replay = world.messages()[-1]
        assert Image.open(io.BytesIO(replay.png)).n_frames == 4 and replay.alt

        stats, scores = (await world.slash(alice, "table stats")).said, outcome_of(over).scores
        assert (f"**{max(scores)}**" in stats) == outcome_of(over).won
        assert stats.endswith(f" {scores[0]}")
        assert "· 1 played" in stats or "· 1 jouée," in stats

        await world.wait(30 * DAY - 60)
        assert await world.store.load(over.table.id)
        await world.wait(120)
        for rows in ("tables", "revisions", "attendance"):
            assert await world.store._db.query(f"SELECT count(*) FROM {rows}") == [(0,)]
        world.locales[onlooker.id] = "en-US"
        assert (await world.slash(alice, "table stats")).said == stats
        assert "last 30 days" in (await world.slash(onlooker, "table replay")).said
        assert "no longer exists" in (await last.press(onlooker, "rematch")).said


def outcome_of(snapshot):
    return snapshot.game.outcome(snapshot.state)


def test_a_replay_drops_frames_to_fit_but_keeps_the_last(rng):
    game = GAMES["affames"]
    states = [game.start(2, 1)]
    for _ in range(7):
        states.append(game.apply(states[-1], rng.choice(game.legal_moves(states[-1])))[0])
    positions = [(game.codec.dump_position(state), []) for state in states]
    box = game.codec.dump_box(states[0])
    whole = animate_game("affames", box, positions, "en", 10**7)
    cut = animate_game("affames", box, positions, "en", len(whole) - 1)
    assert len(cut) < len(whole)
    ends = [Image.open(io.BytesIO(gif)) for gif in (whole, cut)]
    for end in ends:
        end.seek(end.n_frames - 1)
    assert ends[0].convert("RGB").tobytes() == ends[1].convert("RGB").tobytes()


async def test_the_log_is_private_in_the_readers_language_and_shows_an_undo(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        assert "No game is running" in (await world.slash(alice, "table log")).said
        await start(world, "affames")
        await world.press(alice, "pass")
        await world.press(alice, "undo")
        world.locales[bruno.id] = "fr"
        [page] = await read_log(world, bruno)
        assert page.endswith("⏪ **Alice** annule : ~~🔴 **Alice** passe.~~")


async def test_an_ended_game_has_a_log_and_a_replay_but_no_result(new_world, rng, in_process):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames")
        await play(world, rng, 4)
        await (await world.slash(alice, "table end")).private.press(alice, "end")
        assert "**Alice**" in (await read_log(world, alice))[0]
        await world.slash(alice, "table replay")
        assert world.messages()[-1].png.startswith(b"GIF")
        assert "No finished game" in (await world.slash(alice, "table stats")).said


async def test_survival_leads_the_records_and_a_game_counts_once(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        here = world.guild.id
        await start(world, "affames")
        saved = (await world.snapshot()).table
        results = [
            Result("a", 0, here, "affames", "chief A 2", "", 0, 0, 1, alice.id, "Alice", 0, 9, 1),
            Result("a", 1, here, "affames", "chief A 2", "", 0, 0, 1, alice.id, "Alice", 0, 9, 1),
            Result("b", 0, here, "affames", "survival B", "", 0, 0, 2, bruno.id, "Bruno", 0, 20, 0),
            Result(
                "tied later",
                0,
                here,
                "affames",
                "survival B",
                "",
                0,
                0,
                3,
                alice.id,
                "Alice",
                0,
                20,
                0,
            ),
            Result(
                "elsewhere", 0, 1, "affames", "survival B", "", 0, 0, 4, alice.id, "Alice", 0, 40, 0
            ),
        ]
        await save(world.store, saved, results=results)
        told = (await world.slash(alice, "table stats")).said.splitlines()
        assert "survival" in told[1] and told[1].endswith("**20** by Bruno")
        assert told[2].endswith("**9** by Alice")
        assert told[4].endswith("1 played, 0 won, best 20")
        assert told[5].endswith("1 played, 1 won, best 9")


async def test_players_change_the_boards_language(new_world):
    async with new_world() as world:
        _, bruno, chloe, _ = world.players
        await start(world, "affames")
        assert "Only this" in (await world.slash(chloe, "table language", language="fr")).said
        assert "now in French" in (await world.slash(bruno, "table language", language="fr")).said
        assert "On attend" in world.board().text and "Passer" in world.board().labels


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_the_help_names_every_command_as_its_reader_types_it(new_world, locale):
    async with new_world() as world:
        world.locale = locale
        told = (await world.slash(world.players[0], "table help")).said
        [synced] = [request.json for request in world.env.http_requests if request.method == "PUT"]
        for group in synced:
            for command in group["options"]:
                if command["name"] in ("rules", "learn", "box"):
                    name = (command.get("name_localizations") or {}).get(locale, command["name"])
                    assert f"`{name}`" in told
                elif command["name"] != "help":
                    assert f"</{group['name']} {command['name']}:" in told
