"""A whole press, against Pillow's default PNG save of its picture, and its requests to Discord.

python -m tests.bench.presses

`ratio` is over all presses, some of which also redraw other messages; `ordinary` over the others.
"""

import asyncio
import io
import random
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple
from unittest.mock import patch

from simcord.http import router

from cogs.router import Router
from rendering.kit import Illustration
from rules import GAMES
from tests.cogs.scripts import SCRIPTS, play_to_the_end, start
from tests.harness import open_world

PRESSES = 150
TARGET = 0.5


class Press(NamedTuple):
    seconds: float
    requests: int
    picture: Illustration | None  # The first that it drew.


@contextmanager
def timed_presses():
    """From the router's entry to its exit, less the time spent inside the simulated Discord."""
    presses, requests, pictures = [], [], []
    answer, dispatch, png = Router.answer, router.dispatch, Illustration.png

    async def timed_answer(*arguments, **options):
        requests.clear()
        pictures.clear()
        began = perf_counter()
        await answer(*arguments, **options)
        seconds = perf_counter() - began - sum(requests)
        presses.append(Press(seconds, len(requests), pictures[0] if pictures else None))

    def timed_dispatch(*arguments, **options):
        began = perf_counter()
        try:
            return dispatch(*arguments, **options)
        finally:
            requests.append(perf_counter() - began)

    with (
        patch.object(Router, "answer", timed_answer),
        patch.object(router, "dispatch", timed_dispatch),
        patch.object(Illustration, "png", lambda self: pictures.append(self) or png(self)),
    ):
        yield presses


def default_save(picture):
    frame = picture.paint()
    began = perf_counter()
    frame.save(io.BytesIO(), "PNG")
    return perf_counter() - began


class Saves(list):
    """Times the default save right after each press, so that both meet the same machine."""

    def follow(self, world, presses):
        send = world.send

        async def send_and_save(tap):
            answer = await send(tap)
            if presses[-1].picture:
                self.append((presses[-1], default_save(presses[-1].picture)))
            return answer

        world.send = send_and_save


async def measure(game, database):
    rng, seats, saves = random.Random(1), max(SCRIPTS[game].SEATS), Saves()
    with timed_presses() as presses, patch("bot.tables.opening.new_seed", count(1).__next__):
        async with open_world(database) as world:
            await start(world, game, seats)
            await play_to_the_end(world, rng)  # Warms the caches.
            saves.follow(world, presses)
            while len(saves) < PRESSES:
                await start(world, game, seats)
                await play_to_the_end(world, rng)
    return saves


def main():
    met = True
    print("game      presses  press ms  default ms  ratio  ordinary  requests: share of presses")
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            presses, saves = zip(*asyncio.run(measure(game, Path(folder, "db"))), strict=True)
        ours, default = median(press.seconds for press in presses), median(saves)
        ordinary = median(press.seconds for press in presses if press.requests == 1)
        requests = Counter(press.requests for press in presses)
        shares = ", ".join(
            f"{n}: {times / len(presses):.0%}" for n, times in sorted(requests.items())
        )
        print(
            f"{game:<9} {len(presses):>7} {ours * 1e3:>9.1f} {default * 1e3:>11.1f} "
            f"{ours / default:>6.2f} {ordinary / default:>9.2f}  {shares}"
        )
        met &= ours / default <= TARGET and requests.most_common(1)[0][0] == 1
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
