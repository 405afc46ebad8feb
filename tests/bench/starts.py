"""Each game's first start after the bot boots, against its later ones.

python -m tests.bench.starts

The real `serve` is booted anew for each first start, on a mock that answers at once. A start is
timed from the sending of its command to the arrival of its picture.
"""

import asyncio
import random
import sys
import tempfile
from pathlib import Path
from statistics import median

from rules import GAMES
from tests.bench import probed
from tests.loopback.party import Party
from tests.loopback.process import serving
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import until

LATER_STARTS = 15
PAUSE = 0.2  # Seconds between two starts, so that none waits for another.
TARGET = 3


async def time_starts(game, folder):
    mock, rng, seconds = MockDiscord(), random.Random(1), []
    async with mock.listening(), serving(mock, folder, constants={}, launcher=probed.__name__):
        await until(lambda: mock.gateway.streams)
        for number in range(1 + LATER_STARTS):
            await asyncio.sleep(PAUSE)
            start = await Party(mock, game, rng, french=number % 2 == 0).start()
            seconds.append(await until(lambda start=start: start.pictured) - start.sent)
    return seconds


def main():
    met = True
    print("game      first ms  later ms  ratio")
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            first, *others = asyncio.run(time_starts(game, Path(folder)))
        later = median(others)
        print(f"{game:<9} {first * 1e3:>8.1f} {later * 1e3:>9.1f} {first / later:>6.2f}")
        met &= first / later <= TARGET
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
