"""Better weights, by CMA-ES."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from cmaes import CMA

from bot.fitting.self_play import SelfPlay
from rules.chance import below
from rules.search import Estimate
from rules.simulation import Z

POPULATION = 16
CHECK_SHARE = 10  # The result is checked on one game for this many that found it.


class Evolved(NamedTuple):
    weights: dict[str, float]
    gain: Estimate  # Of what was found over the first guess, on fresh deals.


def games_in_all(generations: int, games: int) -> int:
    return generations * POPULATION * games + 2 * _games_to_check(generations, games)


def _games_to_check(generations: int, games: int) -> int:
    return max(generations * POPULATION * games // CHECK_SHARE, 2)


def evolve(play: SelfPlay, generations: int, games: int) -> Evolved:
    """A generation's rivals play the same deals, and each generation has new ones."""
    training = play.training
    guess = dict(training.first_guess)

    def weights_at(point: Iterable[float]) -> dict[str, float]:
        # Rounded, so that the last digits of a machine's linear algebra change no game.
        return {
            name: float(f"{training.nudge(name, float(steps)):.3g}")
            for name, steps in zip(guess, point, strict=True)
        }

    seed = below(2**32, play.seed, "optimiser", 0)
    optimiser = CMA(np.zeros(len(guess)), sigma=1, seed=seed, population_size=POPULATION)
    means = []
    for generation in range(generations):
        points = [optimiser.ask() for _ in range(POPULATION)]
        results = [play.trials(weights_at(point), str(generation), games) for point in points]
        optimiser.tell([(p, -result.mean) for p, result in zip(points, results, strict=True)])
        means.append(optimiser.mean.copy())
    # Luck keeps the mean wandering round the best weights, so its later places are averaged.
    found = weights_at(np.mean(means[generations // 2 :], axis=0))
    count = _games_to_check(generations, games)
    gain = play.trials(found, "check", count) - play.trials(guess, "check", count)
    # A gain that may be luck could hide a loss.
    return Evolved(found if gain.mean > Z * gain.error else guess, gain)
