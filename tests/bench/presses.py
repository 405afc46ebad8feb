"""A whole press, against Pillow's default PNG save of its picture, and its requests to Discord.

python -m tests.bench.presses

A press is timed until its own picture has been sent. `all` goes on until the last picture that it
causes, on the board or in other people's panels. The caches are warmed on other deals and names.
Pictures are painted in another process, as in `serve`.
"""

import asyncio
import io
import random
import sys
import tempfile
import threading
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from statistics import fmean, median
from time import perf_counter
from unittest.mock import patch

from simcord.http import router

from bot.painting import PainterPool
from bot.process import keep_memory_low
from cogs.router import Router
from rendering.kit import Illustration
from rules import GAMES
from tests.cogs.scripts import SCRIPTS, play_to_the_end, start
from tests.harness import open_world

WARMING_PRESSES = PRESSES = 200
TARGET, MOST_REQUESTS = 0.25, 2


@dataclass
class Press:
    """Its times leave out what was spent inside the simulated Discord."""

    began: float = field(default_factory=perf_counter)
    uploads: list[float] = field(default_factory=list)  # Seconds until each picture was sent.
    requests: int = 0
    picture: Illustration | None = None  # The first that it drew.


@contextmanager
def timed_presses(painting=None):
    """Each begins at the router's entry, and has whatever happens until the next."""
    presses = []
    answer, dispatch, png = Router.answer, router.dispatch, PainterPool.png

    async def timed_answer(*arguments):
        presses.append(Press())
        await answer(*arguments)

    def timed_dispatch(*arguments, **options):
        press, arrived = presses[-1] if presses else Press(), perf_counter()
        press.requests += 1
        if options.get("files"):
            press.uploads.append(arrived - press.began)
        try:
            return dispatch(*arguments, **options)
        finally:
            press.began += perf_counter() - arrived

    async def noted_png(own, picture):
        presses[-1].picture = presses[-1].picture or picture
        # simcord waits for a thread, but would not for the painting process.
        painted = threading.Event()
        asyncio.get_running_loop().run_in_executor(None, painted.wait)
        try:
            return await png(painting or own, picture)
        finally:
            painted.set()

    with (
        patch.object(Router, "answer", timed_answer),
        patch.object(router, "dispatch", timed_dispatch),
        patch.object(PainterPool, "png", noted_png),
    ):
        yield presses


def default_save(picture):
    frame = picture.paint()
    began = perf_counter()
    frame.save(io.BytesIO(), "PNG")
    return perf_counter() - began


async def warm_up(game, database, rng):
    async with open_world(database, names=("Maël", "Inès", "Papi", "Lou")) as world:
        while len(world.taps) < WARMING_PRESSES:
            await start(world, game, max(SCRIPTS[game].SEATS))
            await play_to_the_end(world, rng)


async def measure(game, folder):
    async with (painting := PainterPool()).own_process():
        return await time_presses(game, folder, painting)


async def time_presses(game, folder, painting):
    """The default save is timed right after each press, so that both meet the same machine."""
    rng, timed = random.Random(1), []
    with (
        patch("bot.tables.opening.new_seed", count(1).__next__),
        timed_presses(painting) as presses,
    ):
        await warm_up(game, folder / "warming.db", rng)
        async with open_world(folder / "timed.db") as world:
            send = world.send

            async def send_and_save(tap):
                answer = await send(tap)
                if presses[-1].uploads:
                    timed.append((presses[-1], default_save(presses[-1].picture)))
                return answer

            world.send = send_and_save
            while len(timed) < PRESSES:
                await start(world, game, max(SCRIPTS[game].SEATS))
                await play_to_the_end(world, rng)
    return timed


def main():
    keep_memory_low()  # As `serve` does.
    met = True
    print("game      presses  press ms  default ms  ratio  all ms  ratio  requests  by number")
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            presses, saves = zip(*asyncio.run(measure(game, Path(folder))), strict=True)
        own, default = median(press.uploads[0] for press in presses), median(saves)
        every = median(press.uploads[-1] for press in presses)
        requests = sorted(Counter(press.requests for press in presses).items())
        mean = fmean(press.requests for press in presses)
        shares = ", ".join(f"{n}: {times / len(presses):.0%}" for n, times in requests)
        print(
            f"{game:<9} {len(presses):>7} {own * 1e3:>9.1f} {default * 1e3:>11.1f} "
            f"{own / default:>6.2f} {every * 1e3:>7.1f} {every / default:>6.2f} "
            f"{mean:>9.2f}  {shares}"
        )
        met &= every / default <= TARGET and mean <= MOST_REQUESTS
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
