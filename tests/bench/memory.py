"""The resident memory of the bot, over 1,000 games played by their buttons.

python -m tests.bench.memory

Each game has a new channel and new names, and every picture is drawn. To keep the run short, only
one game in `WHOLE` is played to its last move: the others are ended after `PRESSES` presses.
For the same reason, Discord's rates are lifted.
"""

import asyncio
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from rules import GAMES
from tests.bench import probed, resident
from tests.bench.load import MOST_MEGABYTES
from tests.loopback.party import Party
from tests.loopback.process import serving
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import answered, until

TOTAL = 1000
WHOLE = 25
PRESSES = 5
AT_ONCE = 10
MOST_GROWTH = 5  # Megabytes, between the last fifth of the games and the middle one.


async def play(mock, number, rng):
    game, whole = list(GAMES)[number % len(GAMES)], number % WHOLE == 0
    party = Party(mock, game, rng, computers=int(number % 10 == 0), french=number % 2 == 1)
    await party.sit_down()
    for _ in range(2000 if whole else PRESSES):
        await asyncio.sleep(0.02)  # A board or a panel may follow the answer.
        if party.over:
            return True
        await answered(party.press())
    await party.end()
    return False


async def measure(folder):
    mock, rng, numbers = MockDiscord(), random.Random(1), iter(range(TOTAL))
    mock.rates.enforced = False
    sizes, finished, began = [], [], time.time()

    async def keep_playing():
        for number in numbers:
            finished.append(await play(mock, number, rng))
            sizes.append(resident.megabytes(pid))
            if len(sizes) % (TOTAL // 10) == 0:
                print(f"{len(sizes):>5} {sizes[-1]:>6.1f}", flush=True)

    async with (
        asyncio.timeout(900),
        mock.listening(),
        serving(mock, folder, constants={}, launcher=probed.__name__) as bot,
        resident.watching(bot.process.pid) as peak,
    ):
        pid = bot.process.pid
        await until(lambda: mock.gateway.streams)
        print(f"games     MB\n{0:>5} {resident.megabytes(pid):>6.1f}")
        await asyncio.gather(*(keep_playing() for _ in range(AT_ONCE)))
        complaints = bot.complaints

    fifth = TOTAL // 5
    growth = median(sizes[-fifth:]) - median(sizes[2 * fifth : 3 * fifth])
    print(
        f"{sum(finished)} games played out, {len(probed.read_notes(folder, 'move'))} moves, "
        f"{len(mock.interactions.by_token)} interactions, {time.time() - began:.0f} s\n"
        f"peak: {peak}; from the middle fifth to the last: {growth:+.1f} MB"
    )
    print(f"lines of warning or error: {len(complaints)}", *complaints[:20], sep="\n")
    return peak.megabytes < MOST_MEGABYTES and growth < MOST_GROWTH and not complaints


def main():
    with tempfile.TemporaryDirectory() as folder:
        return int(not asyncio.run(measure(Path(folder))))


if __name__ == "__main__":
    sys.exit(main())
