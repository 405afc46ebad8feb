"""Live tables in real time: 200 at a normal pace, ten times that, normal again, 400, then 600.

python -m tests.bench.load [GAME...]

With games named, it stops at 400 tables.

Tables press on the clock, answered or not. Times run from the mock's sending of a press to the
arrival of the bot's request; "picture" is the next one in the press's panel or on its board, for
presses that were not answered by private text alone.
"""

import asyncio
import os
import random
import sys
import tempfile
import time
from operator import sub
from pathlib import Path
from typing import NamedTuple

from bot.store import Store
from rendering.words import Words
from rules import GAMES
from tests.bench import probed, resident
from tests.loopback.party import Party
from tests.loopback.process import serving
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import until

LATENCY = 0.1  # Seconds that the mock takes over each request.
DEADLINE = 3
MOST_MEGABYTES = 450  # This is for all processes together.
BUSY = {Words(locale)("too-busy").replace("\u00a0", " ") for locale in ("en", "fr")}


class Phase(NamedTuple):
    name: str
    tables: int
    seconds: float
    interval: float  # Between two presses at one table.
    may_defer: float = 1  # A share of the presses.
    may_refuse: bool = False


PHASES = (
    Phase("normal", 200, 40, 5, may_defer=0.01),
    Phase("burst", 200, 10, 0.5, may_refuse=True),
    Phase("recovery", 200, 10, 5, may_refuse=True),
    Phase("normal", 200, 15, 5, may_defer=0.01),
    Phase("double", 400, 40, 5),
)
MIXED_PHASES = (*PHASES, Phase("triple", 600, 40, 5))


async def open_tables(mock, games, numbers, rng):
    """One table in five has a computer player, and a quarter of those are experts."""
    parties = [
        Party(
            mock,
            games[number % len(games)],
            rng,
            french=number % 2 == 1,
            computers=int(number % 5 == 0),
            level="steady" if number % 20 else "expert",
        )
        for number in numbers
    ]
    await mock.quiet(1)  # A bot that is still behind would refuse some of the starts.
    for first in range(0, len(parties), 20):
        await asyncio.gather(*(party.sit_down() for party in parties[first : first + 20]))
    await mock.quiet(1)
    return parties


async def run(phase, parties, rng):
    began, presses = time.time(), []

    async def keep_pressing(party):
        first = began + rng.uniform(0, phase.interval)
        for number in range(round(phase.seconds / phase.interval)):
            await asyncio.sleep(first + number * phase.interval - time.time())
            presses.append(await party.press())

    await asyncio.gather(*map(keep_pressing, parties))
    return presses


def spread(seconds):
    ordered = sorted(seconds) or [0]
    marks = (ordered[int(share * (len(ordered) - 1))] for share in (0.5, 0.99, 1))
    return "{:>5.0f} {:>5.0f} {:>5.0f}".format(*(mark * 1000 for mark in marks))


def report(phase, presses, worked, megabytes, lags):
    waits = [press.answered - press.sent for press in presses if press.answered]
    pictures = [press.pictured - press.sent for press in presses if press.pictured]
    lags = [lag for at, lag in lags if presses[0].sent <= at <= presses[-1].sent]
    refused = sum(press.said in BUSY for press in presses)
    late = len(presses) - sum(wait < DEADLINE for wait in waits)
    deferred = sum(press.deferred for press in presses)
    print(
        f"{phase.name:<9}{len(presses):>7} {deferred:>8} "
        f"{refused:>7} {late:>4}  {spread(waits)}  {spread(pictures)}  {spread(lags)} "
        + "".join(f"{seconds / len(presses) * 1000:>7.1f}" for seconds in worked)
        + f"{megabytes:>6.0f}"
    )
    is_prompt = deferred <= phase.may_defer * len(presses)
    return not late and is_prompt and (phase.may_refuse or not refused)


async def moves_are_kept(folder):
    """In the database, as the killed bot left it."""
    accepted = [tuple(move) for move in probed.read_notes(folder, "move")]
    store, stored = Store(folder / "tablee.db"), set()
    await store.open()
    try:
        for table in {table for table, *_ in accepted}:
            revisions = await store.revisions(table)
            stored |= {(table, r.number, r.person, r.moves.hex()) for r in revisions}
    finally:
        await store.close()
    lost = len(accepted) - len(set(accepted) & stored)
    computers = sum(person is None for _, _, person, _ in accepted)
    print(f"moves accepted: {len(accepted)}, of which by computers: {computers}; lost: {lost}")
    return not lost


def recap(board):
    """Without the question below it, since a fresh board forgets a move that is half chosen."""
    return board.text.partition("\n\n")[0]


async def is_current(party):
    """Its only live board tells of the moves that a fresh one does. A finished game has none."""
    if party.over:
        asked = await party.slash("table board")
        await until(lambda: asked.said or asked.pictured)
        return party.over and not party.channel.live_boards
    alone = len(party.channel.live_boards) <= 1
    shown, fresh = recap(party.board), recap(await party.fresh_board())
    if shown != fresh or not alone:
        print(f"A board is not current, or not alone:\n{shown}\nA fresh one:\n{fresh}")
    return shown == fresh and alone


async def measure(games, phases, folder):
    mock, rng, parties, results = MockDiscord(), random.Random(1), [], []
    mock.faults.slow_replies(LATENCY)
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} before the run")
    async with (
        asyncio.timeout(900),
        mock.listening(),
        serving(mock, folder, constants={}, launcher=probed.__name__) as bot,
        resident.watching(bot.process.pid) as peak,
    ):
        pid = bot.process.pid
        await until(lambda: mock.gateway.streams)
        for phase in phases:
            if newcomers := range(len(parties), phase.tables):
                parties += await open_tables(mock, games, newcomers, rng)
            before = resident.cpu_seconds(pid)
            presses = await run(phase, parties, rng)
            worked = list(map(sub, resident.cpu_seconds(pid), before))
            results.append((phase, presses, worked, resident.megabytes(pid)))
        await mock.quiet(6)  # Longer than a channel's rate can keep a board waiting.
        complaints, rate_limited = bot.complaints, len(mock.rate_limited)
        stale = 0
        for first in range(0, len(parties), 10):
            checks = await asyncio.gather(*map(is_current, parties[first : first + 10]))
            stale += checks.count(False)

    print(
        f"{'':<39}{'first answer, ms':>17}{'picture, ms':>19}{'loop lag, ms':>19}  CPU, ms a press"
    )
    print(
        "phase    presses deferred refused late"
        + "    50%   99%   max" * 3
        + "      own others    MB"
    )
    lags = probed.read_notes(folder, "lag")
    met = [report(*result, lags) for result in results]
    print(f"peak of all processes: {peak}")
    print(f"lines of warning or error: {len(complaints)}", *complaints[:20], sep="\n")
    print(f"429s: {rate_limited}; boards not current: {stale}")
    kept = await moves_are_kept(folder)
    return kept and all(met) and peak.megabytes < MOST_MEGABYTES and not (complaints or stale)


def main(games):
    phases = PHASES if games else MIXED_PHASES
    with tempfile.TemporaryDirectory() as folder:
        return int(not asyncio.run(measure(games or list(GAMES), phases, Path(folder))))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
