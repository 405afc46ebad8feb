"""Les Tavernes with four people: visits a round in a slow game, and presses in a live one.

python -m tests.bench.visits
"""

import asyncio
import random
import sys
import tempfile
from collections import Counter
from itertools import count
from pathlib import Path
from unittest.mock import patch

from rendering.kit import Illustration
from rules.tavernes.box import ROUNDS
from tests.cogs.scripts import play_to_the_end, start, tavernes
from tests.harness import open_world

GAMES, SEATS = 3, 4
BETWEEN_VISITS = 30 * 60
MOST_VISITS, MOST_PRESSES = 2, 12  # A player, a round.


async def visit(world, player, seat, rng, *, orders):
    """Play for as long as the game waits for this seat, and prepare nothing for later."""
    panel = (await world.press(player, "tavern")).private
    while (snapshot := await world.snapshot()).table.status == "running":
        is_due = seat in snapshot.due
        order = (
            f"{seat}.order.keep.on" if is_due else f"{seat}.order.draft.on.{snapshot.state.round}"
        )
        if orders and snapshot.state.phase != "service" and order in panel.payloads():
            await panel.press(player, order)
        elif is_due:
            await world.send(tavernes.choose(panel, player, rng))
        else:
            return


async def slow_game(world, rng, *, orders, rounds=ROUNDS):
    """The visits, by seat and round. People come one at a time, and only when they are due."""
    await start(world, "tavernes", SEATS)
    visits = Counter()
    while (snapshot := await world.snapshot()).table.status == "running":
        if snapshot.state.round > rounds:
            break
        seat = rng.choice(snapshot.due)
        visits[seat, snapshot.state.round] += 1
        await world.wait(BETWEEN_VISITS)
        await visit(world, world.players[seat], seat, rng, orders=orders)
    return visits


async def live_game(world, rng):
    """The presses of a whole game, with every pick made by hand."""
    await start(world, "tavernes", SEATS)
    before = len(world.answers)
    await play_to_the_end(world, rng)
    return len(world.answers) - before


async def measure(database):
    rng, met = random.Random(1), True
    async with open_world(database) as world:
        print("slow game       visits a round, in all  a player  most")
        for orders in (False, True):
            games = [await slow_game(world, rng, orders=orders) for _ in range(GAMES)]
            a_round = sum(visits.total() for visits in games) / (GAMES * ROUNDS)
            most = max(max(visits.values()) for visits in games)
            title = "with orders" if orders else "without orders"
            print(f"{title:<15} {a_round:>22.1f} {a_round / SEATS:>9.1f} {most:>5}")
            met &= most <= MOST_VISITS or not orders
        presses = [await live_game(world, rng) / (SEATS * ROUNDS) for _ in range(GAMES)]
    mean = sum(presses) / GAMES
    print(f"live game: {mean:.1f} presses a player a round; {max(presses):.1f} in the busiest game")
    return met and max(presses) <= MOST_PRESSES


def main():
    with (
        patch("bot.tables.opening.new_seed", count(1).__next__),
        patch.object(Illustration, "png", lambda picture: picture.alt.encode()),
        tempfile.TemporaryDirectory() as folder,
    ):
        return int(not asyncio.run(measure(Path(folder, "db"))))


if __name__ == "__main__":
    sys.exit(main())
