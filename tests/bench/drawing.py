"""Drawing and encoding a picture, against Pillow's default PNG save of the same frame.

python -m tests.bench.drawing
"""

import io
import random
import sys
from collections.abc import Iterator
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

from rendering import illustrate
from rules import GAMES
from rules.game import AnyGame

NAMES = ("Camille", "Noé", "Mamie Zoé", "Léon")
SEEDS = range(3)
TARGET = 0.3
LARGEST_FILE = 200_000


class Timing(NamedTuple):
    ours: float  # From the state to the PNG, alt text included.
    default: float  # Saving the finished frame, and nothing else.
    size: int


def positions(game: AnyGame, players: int, seed: int) -> Iterator[Any]:
    dice = random.Random(seed)
    state = game.start(players=players, seed=seed)
    yield state
    while game.outcome(state) is None:
        state, _ = game.apply(state, dice.choice(game.legal_moves(state)))
        yield state


def measure(state: Any, players: int) -> Timing:
    start = perf_counter()
    illustration = illustrate(state, NAMES[:players], "fr")
    png = illustration.png()
    ours = perf_counter() - start

    frame = illustration.paint()
    start = perf_counter()
    frame.save(io.BytesIO(), "PNG")
    return Timing(ours, perf_counter() - start, len(png))


def main() -> int:
    """Print a line for each game and seat count. Fails if any misses a target."""
    missed = False
    print("game      seats  frames  ours ms  default ms  ratio  median KB  largest KB")
    for name, game in GAMES.items():
        for players in game.seat_counts:
            states = [state for seed in SEEDS for state in positions(game, players, seed)]
            for state in states:  # Warm the caches.
                illustrate(state, NAMES[:players], "fr").png()
            ours, default, sizes = zip(*(measure(state, players) for state in states), strict=True)
            ratio = median(ours) / median(default)
            missed |= ratio >= TARGET or max(sizes) >= LARGEST_FILE
            print(
                f"{name:<9} {players:>5} {len(states):>7} {median(ours) * 1e3:>8.1f} "
                f"{median(default) * 1e3:>11.1f} {ratio:>6.2f} "
                f"{median(sizes) / 1e3:>10.0f} {max(sizes) / 1e3:>11.0f}"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
