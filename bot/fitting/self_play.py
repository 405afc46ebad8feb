"""Many seeded games, played here or shared between processes, with the same results."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from bot.workers.batches import map_in_workers
from rules.chance import below
from rules.search import SEEDS, Estimate
from rules.weights import Example, Training, Weights

T = TypeVar("T")

GAMES_A_TASK = 10


@dataclass(frozen=True)
class SelfPlay:
    training: Training
    box: Any
    seed: int
    jobs: int
    advance: Callable[[], None]  # Called after each game.

    def trials(self, weights: Weights, deals: str, games: int) -> Estimate:
        """The same name gives the same deals, and none of those that `simulate` plays."""
        trial = partial(self.training.trial, self.box, weights)
        return Estimate(list(self._play(trial, deals, games)))

    def examples(self, weights: Weights, games: int) -> Iterator[Example]:
        return self._play(partial(self.training.example, self.box, weights), "examples", games)

    def _play(self, game: Callable[[int], T], deals: str, games: int) -> Iterator[T]:
        seeds = [below(SEEDS, self.seed, f"fit:{deals}", number) for number in range(games)]
        shared = map_in_workers(game, seeds, processes=self.jobs, batch=GAMES_A_TASK)
        for result in shared if self.jobs > 1 else map(game, seeds):
            self.advance()
            yield result
