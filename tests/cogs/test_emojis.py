"""The games' own art on buttons and in text, from its upload to its replacement."""

import asyncio
import io
import re

import pytest
from PIL import Image

from rendering import PRESENTERS
from rendering.emojis import EmojiFile
from tests.cogs.test_whouaaa import position, table, tap  # noqa: F401
from tests.emojis import drawn_once
from tests.limits import OWN_EMOJI
from tests.loopback.waiting import until

pytestmark = pytest.mark.usefixtures("no_pictures")


class Painter:
    def __init__(self, **redrawn):
        self.games, self.redrawn = [], redrawn

    async def __call__(self, game):
        self.games.append(game)
        files = drawn_once(game)
        new = {
            sign: EmojiFile(name, files[sign].png)
            for sign, name in self.redrawn.items()
            if sign in files
        }
        return files | new


async def update(world, draw):
    return await world.env.bot.emoji_keeper.update(draw)


def uploaded(world):
    return {emoji.name: emoji.id for emoji in world.env.backend.application_emojis.values()}


def uploads(world):
    return sum(r.method == "POST" and r.path.endswith("/emojis") for r in world.env.http_requests)


def art(message):
    return [name[:-7] for name in OWN_EMOJI.findall(message.text)]


def on_button(message, payload):
    return re.sub("_[0-9a-f]{6}$", "", message.control(payload)["emoji"]["name"])


def change_the_source(monkeypatch, source):
    monkeypatch.setattr("bot.emojis.source_of", lambda game: source)


@pytest.mark.parametrize("game", PRESENTERS)
def test_each_sign_has_its_own_picture_that_fills_a_square(game):
    files = drawn_once(game).values()
    assert len({file.png for file in files}) == len(PRESENTERS[game].signs)
    for file in files:
        image = Image.open(io.BytesIO(file.png))
        left, top, right, bottom = image.getbbox()
        assert image.size == (128, 128) and max(right - left, bottom - top) > 120


async def test_unicode_serves_until_the_art_is_there(new_world):
    async with new_world() as world:
        await world.slash(world.players[0], "affames start", players=2)
        assert on_button(world.board(), "act.cowshed") == "🐄" and not art(world.board())
        assert await update(world, Painter())
        await world.press(world.players[0], "act.cowshed")
        assert on_button(world.board(), "act.cowshed") == "cowshed"
        assert on_button(world.board(), "act.mushroom") == "mushroom"
        assert "pawn_0" in art(world.board()) and "<:" not in world.board().alt
        rules = (await world.slash(world.players[0], "tavernes rules")).private
        await rules.press(world.players[0], "2")  # The story comes first.
        assert "coin" in art(rules)


async def test_a_name_keeps_its_emojis(new_world):
    name = "🥛 Zoé ❄️👩‍🍳"
    async with new_world(names=(name,)) as world:
        await update(world, Painter())
        await world.slash(world.players[0], "affames start", players=2)
        await world.press(world.players[0], "act.cowshed")
        assert f"**{name}**" in world.board().text and "pawn_0" in art(world.board())


async def test_a_child_presses_the_tile_as_it_is_turned(table):  # noqa: F811
    async with table(position(pile="NE NS")) as (world, yellow, _):
        await tap(world, yellow, "🎲")
        await update(world, Painter())
        await tap(world, yellow, "1")
        board = world.board()
        *ways, _ = board.payloads()
        assert [board.control(way)["label"] for way in ways] == ["🐸", "🐷"]
        shown = on_button(board, ways[1])
        await world.press(yellow, ways[1])
        [laid] = [tile for tile in (await world.state()).cells if tile and tile.kind == "path"]
        assert shown == f"path_{laid.exits}"


async def test_a_restart_draws_and_uploads_nothing(new_world):
    async with new_world() as world:
        await update(world, Painter())
        assert (first := uploads(world)) == len(uploaded(world)) > 100
        await world.restart()
        assert await update(world, painter := Painter())
        assert not painter.games and uploads(world) == first
        await world.slash(world.players[0], "affames start", players=2)
        assert on_button(world.board(), "act.cowshed") == "cowshed"


async def test_another_process_uploads_nothing_and_waits_for_todays_art(new_world, monkeypatch):
    async with new_world() as world:
        assert not await update(world, None) and not uploads(world)
        await update(world, Painter())
        await world.restart()
        assert await update(world, None)
        await world.slash(world.players[0], "affames start", players=2)
        assert on_button(world.board(), "act.cowshed") == "cowshed"
        change_the_source(monkeypatch, "the next release")
        assert not await update(world, None)


async def test_changed_art_is_uploaded_and_the_old_goes_only_for_room(new_world, monkeypatch):
    async with new_world() as world:
        backend = world.env.backend
        backend.create_application_emoji("logo_abcdef").user_id = world.players[0].id
        backend.create_application_emoji("party")
        await update(world, Painter())
        before = uploaded(world).keys()
        change_the_source(monkeypatch, "second")
        assert await update(world, Painter(cowshed="cowshed_000002"))
        assert uploaded(world).keys() == before | {"cowshed_000002"}

        monkeypatch.setattr("bot.emojis.MOST_EMOJIS", len(uploaded(world)))
        change_the_source(monkeypatch, "third")
        assert await update(world, Painter(cowshed="cowshed_000003"))
        assert before - uploaded(world).keys() == {drawn_once("affames")["cowshed"].name}
        await world.slash(world.players[0], "affames start", players=2)
        assert world.board().control("act.cowshed")["emoji"]["name"] == "cowshed_000003"


async def test_a_deleted_emoji_loses_no_answer_and_is_uploaded_again(new_world):
    async with new_world() as world:
        await update(world, Painter())
        cowshed = uploaded(world)[drawn_once("affames")["cowshed"].name]
        world.env.backend.delete_application_emoji(cowshed)
        await world.slash(world.players[0], "affames start", players=2)
        assert on_button(world.board(), "act.cowshed") == "🐄"
        assert await update(world, painter := Painter()) and painter.games == ["affames"]
        await world.press(world.players[0], "act.cowshed")
        assert on_button(world.board(), "act.cowshed") == "cowshed"


async def test_a_refused_emoji_does_not_hold_back_the_others(new_world, caplog):
    async with new_world() as world:
        assert not await update(world, Painter(cowshed="not a name"))
        assert "Discord refused the emoji not a name" in caplog.text
        await world.slash(world.players[0], "affames start", players=2)
        assert on_button(world.board(), "act.cowshed") == "🐄"
        assert on_button(world.board(), "act.henhouse") == "henhouse"


async def test_a_refusal_has_the_keeper_look_again(new_world, monkeypatch):
    monkeypatch.setattr("bot.emojis.FIRST_RETRY", 0)
    monkeypatch.setattr("bot.emojis.UPLOAD_PAUSE", 0)
    async with new_world() as world:
        await update(world, Painter())
        keeping = asyncio.create_task(world.env.bot.emoji_keeper.keep(painter := Painter()))
        name = drawn_once("affames")["cowshed"].name
        await asyncio.sleep(0.1)
        world.env.backend.delete_application_emoji(uploaded(world)[name])
        await world.slash(world.players[0], "affames start", players=2)
        await until(lambda: name in uploaded(world))
        keeping.cancel()
        assert painter.games == ["affames"]
