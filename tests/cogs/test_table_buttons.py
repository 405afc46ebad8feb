"""What the table adds to a game's own board and panels."""

import random

import pytest

from rendering.screen import Button, Menu, Screen
from rendering.table import panels
from rendering.words import Words
from rules import GAMES
from tests import limits, phone
from tests.cogs.scripts import play, start
from tests.cogs.scripts.tavernes import panel_of


def hint_of(panel):
    [hint] = [payload for payload in panel.payloads("table") if payload.startswith("hint.")]
    return hint


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_join_and_the_tools_share_one_line(new_world, no_pictures, locale):
    async with new_world() as world:
        world.locale = locale
        await world.slash(world.players[0], "affames start", players=3)
        await world.press(world.players[1], "join")
        await world.press(world.players[0], "computer.steady")
        await world.press(world.players[0], "pass")
        *_, row = (
            part for part in limits.walk(world.board().stored.components) if part["type"] == 1
        )
        assert len(row["components"]) == len(world.board().payloads("table")) == 4
        assert phone.row_lines([phone.button_seen(part) for part in row["components"]]) == 1


def test_hint_joins_the_last_row_that_has_room():
    short, full = (
        [Button(("keep",), "Keep")],
        [Button(("end",), "End my turn, and lose four coins and two beers")],
    )
    menu = Menu(("buy",), "Buy", [])
    rows = panels.with_hint(
        Screen(rows=[short, short, full, menu]), ("0", "tavern"), Words("en")
    ).rows
    assert rows[0] == short and rows[2:] == [full, menu]
    assert [button.payload for button in rows[1]] == [("keep",), ("hint", "0", "tavern")]


async def test_a_hint_shows_once_in_the_panel_that_asked(new_world, no_pictures, in_process):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "tavernes")
        await (await world.press(alice, "hint")).private.press(alice, "anyway.hint")
        panel = await panel_of(world, alice)
        controls = panel.payloads()
        for _ in range(2):
            answer = await panel.press(alice, hint_of(panel))
            assert answer.private.id == panel.id and not answer.result.followups
            assert panel.text.count("💡") == 1 and panel.payloads() == controls and panel.alt
        await world.wait(30)
        assert "💡" in panel.text
        await play(world, random.Random(1), moves=4)
        assert "💡" not in panel.text


async def test_a_hints_button_moves_the_board_on_even_after_a_restart(
    new_world, no_pictures, in_process
):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames")
        hint, before = (await world.press(alice, "hint")).private, world.board().text
        await world.restart()
        answer = await hint.press(alice, "Play it")
        assert answer.private.id == hint.id and not hint.controls
        assert await world.revision() == 1 and world.board().text != before


@pytest.mark.parametrize("payload", ["hint", "hint.nonsense", "hint.0.keep"])
async def test_a_hint_that_names_no_panel_is_given_and_plays_nothing(
    new_world, no_pictures, in_process, payload
):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "tavernes")
        panel = await panel_of(world, alice)
        tap = panel.tap(alice, hint_of(panel))
        other_id = f"{tap.custom_id.rpartition(':')[0]}:anyway.{payload}"
        answer = await world.send_overtaken(tap._replace(custom_id=other_id))
        assert "💡" in answer.said and panel.payloads() and await world.revision() == 0


@pytest.mark.parametrize("game", GAMES)
async def test_a_board_says_that_its_cards_are_stand_ins_until_play_begins(
    new_world, no_pictures, game
):
    async with new_world() as world:
        await start(world, game, seated=1, computers=1)
        await world.wait(10)  # The robot may move first.
        assert "Stand-in" in world.board().text and f"/{game} box" in world.board().text
        await play(world, random.Random(1))
        assert "Stand-in" not in world.board().text


async def test_open_seats_are_awaited_together(new_world, no_pictures):
    async with new_world() as world:
        await start(world, "affames", 4, seated=1)
        assert world.board().text.endswith("🔴 **Alice** · 🔵 🟡 🟣 open seats")
