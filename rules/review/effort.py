"""How a review shares out its playouts. No clock is read, so a review is repeatable."""

from dataclasses import dataclass

from rules.chance import below
from rules.computer import Unit
from rules.review.reviewer import AnyReviewedGame
from rules.search import SEEDS

BUDGET = 8000  # It is in the units of `Reviewer.cost`.
FEWEST_FUTURES, MOST_FUTURES = 4, 300

SHARES = {
    "chart": 0.09,
    "first look": 0.15,
    "second look": 0.07,
    "verdict": 0.3,
    "praise": 0.06,
    "slips": 0.07,
    "luck": 0.06,
    "luck again": 0.11,
}


@dataclass(frozen=True)
class Effort:
    game: AnyReviewedGame
    unit: Unit
    seed: int
    budget: float

    def futures(self, purpose: str, cost_of_one: float) -> int:
        affordable = int(SHARES[purpose] * self.budget / cost_of_one) if cost_of_one else 0
        return min(max(affordable, FEWEST_FUTURES), MOST_FUTURES)

    def seed_for(self, purpose: str, number: int = 0) -> int:
        """Each purpose has its own futures, since those that pick a suspect out are biased."""
        return below(SEEDS, self.seed, purpose, number)
