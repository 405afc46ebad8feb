"""The chance of winning that an Affamés hint gives, against what steady players then achieve.

python -m tests.bench.chances
"""

import sys
from collections.abc import Iterator, Sequence
from itertools import cycle
from statistics import fmean
from time import process_time
from typing import NamedTuple

from rules import GAMES
from rules.affames.moves import AffamesMove
from rules.affames.state import State
from rules.chance import below

GAME = GAMES["affames"]
# Mostly hard tables, or the low bands would stay empty.
TABLES = [
    (3, {"face": "B"}),
    (4, {"face": "B", "mode": "hardcore"}),
    (1, {"face": "B"}),
    (3, {"face": "B", "mode": "hardcore"}),
    (2, {"face": "A", "mode": "hardcore"}),
    (4, {"face": "B", "mode": "chief"}),
]
POSITIONS = 180
ENDINGS = 50  # Games played on from each position: its own, and others with the piles redealt.
BANDS = 5
TARGET = 0.05


class Trial(NamedTuple):
    promised: float
    achieved: float
    seconds: float


def turns(state: State) -> Iterator[tuple[State, int | None]]:
    """Each position of a steady game on the real rules, with the seat to move, if any."""
    while cue := GAME.computer.cue(state, range(len(state.players)), ()):
        yield state, cue.seat
        for move in GAME.think(state, cue.seat, "steady", 0):
            state, _ = GAME.apply(state, move)
    yield state, None


def is_won(state: State, moves: Sequence[AffamesMove]) -> bool:
    for move in moves:
        state, _ = GAME.apply(state, move)
    *_, (end, _) = turns(state)
    return end.won


def trial(number: int, players: int, options: dict[str, str]) -> Trial | None:
    *played, _ = turns(GAME.start(players, number, **options))
    state, seat = played[below(len(played), number, "position", 0)]
    started = process_time()
    advice = GAME.hint(state, seat, seed=-1 - number)
    seconds = process_time() - started
    if advice is None or advice.chance is None:  # Only a roll or a draw comes with an estimate.
        return None
    deals = [state, *(GAME.redeal(state, seat, number * ENDINGS + n) for n in range(1, ENDINGS))]
    return Trial(advice.chance, fmean(is_won(deal, advice.moves) for deal in deals), seconds)


def main() -> int:
    """Print a line for each band. Fails if the bands are off by more than 5 points on average."""
    trials = [
        found
        for number, (players, options) in zip(range(POSITIONS), cycle(TABLES))
        if (found := trial(number, players, options))
    ]
    gaps = []
    print("band     positions  promised  achieved")
    for band in range(BANDS):
        inside = [t for t in trials if min(int(t.promised * BANDS), BANDS - 1) == band]
        if not inside:
            print(f"No position fell in band {band + 1}.")
            return 1
        promised, achieved = fmean(t.promised for t in inside), fmean(t.achieved for t in inside)
        gaps.append(abs(promised - achieved))
        title = f"{band / BANDS:.0%}-{(band + 1) / BANDS:.0%}"
        print(f"{title:<8} {len(inside):>9} {promised:>9.1%} {achieved:>9.1%}")
    seconds = [t.seconds for t in trials]
    print(f"Mean gap: {fmean(gaps) * 100:.1f} points.")
    print(f"A hint takes {fmean(seconds):.2f} s on average, and {max(seconds):.2f} s at most.")
    return int(fmean(gaps) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
