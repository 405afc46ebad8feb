"""What the screens of all games share."""

import random

import pytest

from rendering import PRESENTERS
from rendering.table import board
from tests import phone
from tests.cogs.scripts import play_to_the_end, start

pytestmark = pytest.mark.usefixtures("no_pictures")


def test_a_persons_move_keeps_its_place_in_a_full_recap():
    own, robots = ["rolls a 3"], [["third"], ["second"], ["first"]]
    assert board.recap([*robots, own], 3, own) == "-# rolls a 3 …\n-# second\nthird"
    assert (
        board.recap([*robots, own, ["old"]], 4, own) == "-# rolls a 3\n-# first\n-# second\nthird"
    )


async def test_robots_do_not_push_a_persons_move_off_the_board(new_world, monkeypatch):
    monkeypatch.setattr(type(PRESENTERS["affames"]), "recap_lines", 2)
    async with new_world() as world:
        await start(world, "affames", 4, seated=1, computers=3)
        await world.press(world.players[0], "pass")
        await world.wait(30)
        told = [line for line in world.board().text.splitlines() if line.startswith("-# ")]
        assert await world.revision() > 3
        assert any("**Alice** pass" in line for line in told), told


async def test_a_preview_is_turned_page_by_page(new_world, in_process):
    async with new_world() as world:
        bruno, file = world.players[1], ("box.csv", b"setting,value\nplanet rows,4\n")
        preview = (await world.slash(bruno, "whouaaa box", file=file)).private
        first = preview.alt
        await preview.press(bruno, preview.payloads("box")[0])
        assert "Page 2 of" in preview.text and preview.alt != first
        await world.restart()
        await preview.press(bruno, preview.payloads("box")[0])
        assert "Page 1 of" in preview.text and preview.alt == first


async def test_a_direct_message_is_never_called_a_server(new_world, in_process):
    async with new_world() as world:
        alice = world.players[0]
        for command in ("table stats", "affames box"):
            said = (await world.slash(alice, command, alice.user.dm_channel)).said
            assert said and "this server" not in said.lower()


async def test_the_longest_name_leaves_a_button_short(new_world):
    async with new_world() as world:
        world.locale, alice = "fr", world.players[0]
        await start(world, "affames", 2, seated=1)
        await world.press(world.newcomer("Maximilienne de Saint-Barthélemy"), "join")
        await world.wait(11 * 60)
        menu = (await world.press(alice, "menu")).private
        assert "Libérer la place de Maximilienne de Sai…" in menu.labels


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_new_game_adds_no_line_to_a_last_board(new_world, locale):
    async with new_world() as world:
        world.locale = locale
        await start(world, "affames", 1)
        await play_to_the_end(world, random.Random(1))
        rows = [row["components"] for row in world.messages()[-1].parts(1)]
        assert "new" in world.messages()[-1].payloads("table")
        assert world.messages()[-1].payloads("table")[0] == "carry" and len(rows) == 2
        assert all(phone.row_lines(list(map(phone.button_seen, row))) == 1 for row in rows)


async def test_a_result_counts_its_robots(new_world):
    async with new_world() as world:
        await start(world, "affames", 3, seated=1, computers=2, level="beginner")
        await play_to_the_end(world, random.Random(1))
        assert "2 beginner robots" in world.messages()[-1].text
        assert await world.store.results.robots_at((await world.snapshot()).table.id) == 2
