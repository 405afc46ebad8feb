"""The search that computer players share: candidates race on the same guessed futures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum, inf, sqrt
from typing import TypeVar

from rules.chance import below

T = TypeVar("T")

SEEDS = 2**63
HEATS = 4
ERRORS_TO_DROP = 2  # A candidate is dropped when it trails by this many standard errors.
FEWEST_TO_DROP = 8  # With fewer playouts, their standard error is itself too uncertain.


def future_seed(seed: int, number: int) -> int:
    """Gives the seed with which the guessed future of this number is dealt."""
    return below(SEEDS, seed, "future", number)


@dataclass(frozen=True)
class Estimate:
    """A worth, as found on the futures numbered from 0.

    >>> good, bad = Estimate([0.9, 0.1, 0.5]), Estimate([0.8, 0.0, 0.4])
    >>> round(good.error, 2), round((good - bad).mean, 2), round((good - bad).error, 2)
    (0.23, 0.1, 0.0)
    """

    samples: Sequence[float]

    @property
    def mean(self) -> float:
        return fsum(self.samples) / len(self.samples)

    @property
    def error(self) -> float:
        """The mean's standard error."""
        count, mean = len(self.samples), self.mean
        if count < 2:
            return inf
        return sqrt(fsum([(sample - mean) ** 2 for sample in self.samples]) / (count - 1) / count)

    def __sub__(self, other: "Estimate") -> "Estimate":
        """Compares them on the futures that both have met, which cancels their shared luck."""
        return Estimate([a - b for a, b in zip(self.samples, other.samples, strict=False)])


def race(
    opinions: Mapping[T, float],
    playout: Callable[[T, int], float],
    budget: int,
    *,
    trust: float = 0,
    clearly_worse: float = inf,
    negligible: float = 0,
) -> list[T]:
    """Ranks the candidates, best first. Those that fall behind drop out between heats.

    `playout` gives a candidate's worth on the future of that number, and is called about `budget`
    times at most. A first opinion counts for as much as `trust` playouts, and ties go to the
    earlier candidate. One drops out when it is `clearly_worse` than the leader (a margin that
    narrows from heat to heat), or when it is unlikely to be better by more than is `negligible`.
    """
    samples: dict[T, list[float]] = {candidate: [] for candidate in opinions}

    def merit(candidate: T) -> float:
        found = samples[candidate]
        if not found:
            return opinions[candidate]
        return (trust * opinions[candidate] + fsum(found)) / (trust + len(found))

    def is_beaten(candidate: T, leader: T, heat: int) -> bool:
        behind = merit(leader) - merit(candidate)
        if behind > clearly_worse / heat:
            return True
        if len(samples[candidate]) < FEWEST_TO_DROP:
            return False
        gap = Estimate(samples[leader]) - Estimate(samples[candidate])
        return behind + negligible >= ERRORS_TO_DROP * gap.error

    running, played = list(opinions), 0
    dropped: list[T] = []
    for heat in range(1, HEATS + 1):
        leader, *others = sorted(running, key=merit, reverse=True)
        dropped[:0] = [other for other in others if is_beaten(other, leader, heat)]
        running = [candidate for candidate in running if candidate not in dropped]
        if len(running) == 1:
            break
        futures = range(played, played + max(budget // HEATS // len(running), 1))
        for candidate in running:
            samples[candidate] += [playout(candidate, future) for future in futures]
        played = futures.stop
    return sorted(running, key=merit, reverse=True) + dropped
