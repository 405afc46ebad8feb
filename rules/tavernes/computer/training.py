"""How `tablee fit` finds the expert's weights: by the score of a tavern that plays alone."""

from dataclasses import dataclass
from typing import ClassVar

from rules.tavernes import rounds
from rules.tavernes.box import Box
from rules.tavernes.computer import playouts
from rules.tavernes.computer.appraisal import appraisals
from rules.tavernes.computer.weights import FITTED_ROUNDS, interpolated, named
from rules.weights import Training, Weights

# For each fitted round: a first guess, and a step. The weights only make sense together: a negative
# one says that the same money does better elsewhere, or later.
GUESSES = {
    "merchant": ((3, 3, 2), 1),
    "dishwasher": ((3, 3, 3), 1),
    "waitress": ((10, 4, 3), 1.5),
    "table": ((4, 12, 9), 1.5),
    "supplier": ((4, 10, 8), 1.5),
    "safe tile": ((-2, -1, -3), 1),
    "store tile": ((-2, -2, -1), 1),
    "barrel tile": ((2, 0, 0), 1),
    "dishwasher tile": ((1, 0, -1), 1),
    "cashbox tile": ((2, 0, -1), 1),
    "monk tile": ((1, 1, -1), 1),
    "waitress tile": ((1, -1, -4), 1.5),
    "table tile": ((0, 0, 6), 1.5),
    "supplier tile": ((0, 1, 0), 1.5),
    "noble": ((-3, -7, -1), 1),
    "guest": ((-6, -6, -4), 1),
    "income": ((1.5, 1, -0.5), 0.3),
    "dismissal": ((8, 8, 3), 1.5),
    "coin": ((1.5, 1, 1), 0.3),
    "beer": ((1, 1, 1.5), 0.3),
    "step": ((2, 1, 0), 0.4),
    "counter guest": ((3, 2, 2), 0.7),
}
STEPS = {named(thing, n): step for thing, (_, step) in GUESSES.items() for n in FITTED_ROUNDS}


class TavernesTraining(Training):
    first_guess: ClassVar[Weights] = {
        named(thing, number): guess
        for thing, (guesses, _) in GUESSES.items()
        for number, guess in zip(FITTED_ROUNDS, guesses, strict=True)
    }
    generations = 40
    games = 40

    def nudge(self, name: str, steps: float) -> float:
        return self.first_guess[name] + steps * STEPS[name]

    def trial(self, box: Box, weights: Weights, seed: int) -> float:
        by_round = appraisals(box, _Tried(tuple(weights.items())))
        return playouts.score_from_evening(by_round, rounds.set_up(box, 1, seed))


@dataclass(frozen=True)
class _Tried:
    """A weighting that hashes by value, so that its games share their appraisals."""

    weights: tuple[tuple[str, float], ...]

    def __call__(self, box: Box, number: int) -> Weights:
        return interpolated(dict(self.weights), box, number)
