"""Drawing and encoding a picture, against Pillow's default PNG save of the same frame.

python -m tests.bench.drawing

The caches are warmed on other games, without the names.
"""

import io
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

from rendering import illustrate
from rendering.kit import Illustration
from rendering.scene import Chair, Scene
from rendering.tavernes.picture import illustrate_panel
from rendering.tavernes.seat_view import SeatView
from rendering.words import Words
from rules import GAMES
from rules.game import AnyGame
from rules.tavernes.state import State

NAMES = ("Camille", "Noé", "Mamie Zoé", "Léon")
WARMING_SEEDS, SEEDS = range(3, 6), range(3)
FRAMES = 80
TARGET = 0.3
LARGEST_FILE = 200_000

Artist = Callable[[Any, Sequence[str], str], Illustration]  # From a state, names and a locale.


class Timing(NamedTuple):
    ours: float  # From the state to the PNG, alt text included.
    default: float  # Saving the finished frame, and nothing else.
    size: int


def active_tavern(state: State, names: Sequence[str], locale: str) -> Illustration:
    scene = Scene(state, Words(locale), [Chair(1, name) for name in names], marks=())
    view = SeatView(scene, state.active)
    if view.turn:
        return illustrate_panel(view, "shop" if view.turn.steps else "plan")
    return illustrate_panel(view, "draft" if state.phase == "draft" else "draw")


PRIVATE: dict[str, Artist] = {"tavernes": active_tavern}


def positions(game: AnyGame, players: int, seed: int) -> Iterator[Any]:
    dice = random.Random(seed)
    state = game.start(players=players, seed=seed)
    yield state
    while game.outcome(state) is None:
        state, _ = game.apply(state, dice.choice(game.legal_moves(state)))
        yield state


def sample(game: AnyGame, players: int, seeds: range) -> list[Any]:
    """Positions spread evenly over a few random games."""
    states = [state for seed in seeds for state in positions(game, players, seed)]
    return states[:: ceil(len(states) / FRAMES)]


def measure(artist: Artist, state: Any, players: int) -> Timing:
    start = perf_counter()
    illustration = artist(state, NAMES[:players], "fr")
    png = illustration.png()
    ours = perf_counter() - start

    frame = illustration.paint()
    start = perf_counter()
    frame.save(io.BytesIO(), "PNG")
    return Timing(ours, perf_counter() - start, len(png))


def report(title: str, artist: Artist, game: AnyGame, players: int) -> bool:
    """Print one line, and tell whether it meets the targets."""
    for state in sample(game, players, WARMING_SEEDS):
        artist(state, [""] * players, "fr").png()
    states = sample(game, players, SEEDS)
    ours, default, sizes = zip(*(measure(artist, state, players) for state in states), strict=True)
    ratio = median(ours) / median(default)
    print(
        f"{title:<16} {players:>5} {len(states):>7} {median(ours) * 1e3:>8.1f} "
        f"{median(default) * 1e3:>11.1f} {ratio:>6.2f} "
        f"{median(sizes) / 1e3:>10.0f} {max(sizes) / 1e3:>11.0f}"
    )
    return ratio < TARGET and max(sizes) < LARGEST_FILE


def main() -> int:
    """Print a line for each picture and seat count. Fails if any misses a target."""
    met = True
    print("picture          seats  frames  ours ms  default ms  ratio  median KB  largest KB")
    for name, game in GAMES.items():
        for players in game.seat_counts:
            met &= report(name, illustrate, game, players)
            if name in PRIVATE:
                met &= report(f"{name} private", PRIVATE[name], game, players)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
