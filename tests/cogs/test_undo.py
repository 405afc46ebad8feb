"""A move is taken back exactly, or the player is told why not."""

import pytest

from bot.tables import Person
from rules import GAMES
from tests.cogs.scripts import play, start

pytestmark = pytest.mark.usefixtures("no_pictures")

REASONS = {"roll": "rolled a die", "draw": "something hidden", "choice": "choices were hidden"}


@pytest.mark.parametrize("game", GAMES)
async def test_undo_is_exact_and_never_a_peek(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        refused = undone = 0
        while refused < 3 or undone < 2:
            before = await world.state()
            await play(world, rng)
            after = await world.snapshot()
            move = after.recent[0]
            mover = next(player for player in world.players if player.id == move.person)
            revealed = [event.reveals for event in after.events_of(move) if event.reveals]
            offered = "undo" in world.board().payloads("table")
            answer = await world.slash(mover, "table undo")
            if revealed:
                assert REASONS[revealed[0]] in answer.said and not offered
                assert await world.snapshot() == after
                refused += 1
                continue
            assert await world.state() == before
            assert not move.is_public or f"**{mover.name}** takes" in world.board().text
            assert offered or not move.is_public
            async with world.env.bot.tables.visit(
                after.table.id, world.channel.id, Person(mover.id, mover.name)
            ) as visit:
                moves = after.game.codec.load_moves(move.moves)
                visit.play(moves, "board")
            assert await world.state() == after.state
            await world.slash(mover, "table board")
            undone += 1


async def test_undo_goes_back_through_ones_own_moves_only(new_world):
    async with new_world() as world:
        alice, bruno, _, denis = world.players
        await start(world, "affames", 3)
        first = await world.state()
        assert "no move to take back" in (await world.slash(alice, "table undo")).said
        await world.press(alice, "pass")
        await world.press(bruno, "pass")
        assert "another player's" in (await world.press(alice, "undo")).said
        assert "Only this table's" in (await world.press(denis, "undo")).said
        await world.press(bruno, "undo")
        await world.slash(alice, "table undo")
        assert await world.state() == first
        assert "no move to take back" in (await world.slash(alice, "table undo")).said


async def test_a_double_click_undoes_one_move_and_voids_earlier_buttons(new_world):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames", 3, seated=1, solo_psycho=True)
        await world.press(alice, "pass")
        kept = await world.state()
        await world.press(alice, "pass")
        old = world.board().tap(alice, "Cowshed")  # For the third seat.
        async with world.at_once():
            for _ in range(2):
                await world.press(alice, "undo")
        assert "moved on" in (await world.send_overtaken(old)).said
        assert await world.state() == kept
