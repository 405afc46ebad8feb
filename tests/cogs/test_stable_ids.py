"""Buttons outlive other people's moves, never change their meaning, and count once."""

import random

import pytest

from rules import GAMES
from tests.bench.late_presses import Tally, play_with_lag
from tests.cogs.scripts import play, start

pytestmark = pytest.mark.usefixtures("no_pictures")


def ids(message):
    return {c["custom_id"].rsplit(":", 1)[1]: c["custom_id"] for c in message.controls}


async def test_three_friends_press_on_the_board_that_they_all_saw(new_world):
    async with new_world() as world:
        await start(world, "affames", 4)
        names = ["pass", "act.salad", "act.henhouse"]
        taps = [world.board().tap(*both) for both in zip(world.players, names, strict=False)]
        for tap in taps:
            await world.send(tap)
        assert not world.dropped and await world.revision() == 3


@pytest.mark.parametrize("game", GAMES)
async def test_a_tables_own_buttons_never_change(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        first = ids(world.board())
        await play(world, rng, 12)
        later = ids(world.board())
        for name in {"hint", "menu", "tavern", "powers"} & set(first) & set(later):
            assert later[name] == first[name]


async def test_a_panels_buttons_outlive_a_rivals_move_and_undo(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "tavernes", 3)
        keep = (await world.press(alice, "tavern")).private.tap(alice, "0.keep")
        await (await world.press(bruno, "tavern")).private.press(bruno, "1.keep")
        await world.slash(bruno, "table undo")
        before = await world.revision()
        await world.send(keep)
        assert await world.revision() == before + 1


@pytest.mark.parametrize("game", GAMES)
async def test_no_legal_press_is_dropped_when_everyone_is_a_little_late(new_world, game):
    async with new_world() as world:
        tally = Tally()
        await play_with_lag(world, game, random.Random(1), tally, most_presses=80)
        assert tally.played > 25 and not tally.dropped_though_legal


async def alone_with_open_seats(world):
    await start(world, "affames", 4, seated=1)
    await world.press(world.players[0], "pass")


async def with_borrowed_seats(world):
    await alone_with_open_seats(world)
    await world.press(world.players[0], "borrow.all")


async def solo(world):
    await start(world, "affames", 3, seated=1, solo_psycho=True)
    await world.press(world.players[0], "act.salad")


@pytest.mark.parametrize("arrival", ["together", "after the answer", "overtaken"])
@pytest.mark.parametrize(
    ("situation", "control"),
    [
        (alone_with_open_seats, "computer.steady"),
        (alone_with_open_seats, "borrow.one"),
        (with_borrowed_seats, "pass"),
        (with_borrowed_seats, "switch"),
        (solo, "pass"),
        (solo, "undo"),
    ],
)
async def test_a_double_click_counts_once(new_world, monkeypatch, situation, control, arrival):
    monkeypatch.setattr(GAMES["affames"].computer, "cue", lambda *_: None)
    async with new_world() as world:
        await situation(world)
        await world.wait(30)
        tap, before = world.board().tap(world.players[0], control), await world.snapshot()
        if arrival == "together":
            async with world.at_once():
                await world.send(tap)
                await world.send(tap)
        else:
            await world.send(tap)
            await (world.send if arrival == "after the answer" else world.send_overtaken)(tap)
        assert (await world.snapshot()).table.version == before.table.version + 1


async def test_the_same_button_again_plays_the_next_seat_when_it_is_no_slip(new_world):
    async with new_world() as world:
        await with_borrowed_seats(world)
        world.pace = 1
        for _ in range(3):
            await world.press(world.players[0], "pass")
        assert await world.revision() == 4


async def test_a_late_undo_never_takes_back_another_move(new_world):
    async with new_world() as world:
        await solo(world)
        undo = world.board().tap(world.players[0], "undo")
        await world.press(world.players[0], "pass")
        assert "moved on" in (await world.send_overtaken(undo)).said


@pytest.mark.parametrize("control", ["play:{}:0:pass", "table:{}:0:computer.steady"])
async def test_a_button_with_an_unknown_stamp_only_redraws_the_board(new_world, control):
    async with new_world() as world:
        alice = world.players[0]
        await world.slash(alice, "affames start", players=2)
        await world.wait(60)
        await world.restart()
        before, board = await world.snapshot(), world.board()
        old = board.tap(alice, "pass")._replace(custom_id=control.format(before.table.id))
        world.wire.writes.clear()
        assert "has moved on" in (await world.send_overtaken(old)).said
        after = await world.snapshot()
        assert (after.revision, after.table.seats) == (before.revision, before.table.seats)
        assert world.wire.writes
