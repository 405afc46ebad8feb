"""What the screens of all games share."""

import pytest

from rendering import PRESENTERS
from rendering.table import board
from tests.cogs.scripts import start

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
        assert (
            "Send the file again" in (await preview.press(bruno, preview.payloads("box")[0])).said
        )


async def test_a_direct_message_is_never_called_a_server(new_world, in_process):
    async with new_world() as world:
        alice = world.players[0]
        for command in ("table stats", "affames box"):
            said = (await world.slash(alice, command, alice.user.dm_channel)).said
            assert said and "this server" not in said.lower()
