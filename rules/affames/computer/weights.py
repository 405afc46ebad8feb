"""The steady player's weights. Their fitted values are in `data/weights/`."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from rules.weights import fitted


@dataclass(frozen=True, eq=False, slots=True)
class Weights:
    """Worths share one arbitrary unit. The values here are only where a fit starts."""

    # What a missing food is worth, by its creature's step. Farther steps count as the last.
    to_fetch: tuple[float, ...] = (62.0, 4.5, 3.3, 1.0, 0.9, 0.4)
    to_sow: tuple[float, ...] = (17.0, 14.0, 3.5, 1.3, 0.5, 0.4)
    strong: float = 2.0
    closes_market: float = 3.5  # On steps 0 and 1, while the market has cards.
    too_late: float = 0.15  # At the gate, with two foods missing and one pawn left.
    other_meal: float = 0.08  # The share that goes to the harder of a creature's meals.
    # How much a meal is put off for each action that it still takes. Once the pile is empty, it
    # pays to finish the quick ones.
    focus: float = 0.47
    final_focus: float = 2.5
    milk_for_cheese: float = 1.3
    late_milk_for_cheese: float = 0.43  # On steps 0 and 1.

    # Food that nobody wants yet, in proportion to the box's demand for it.
    spare: float = 0.32
    spare_sown: float = 0.13
    glut: float = 0.73  # Each one already to spare multiplies the next one's worth by this.

    # Actions
    second_food: float = 4.6  # Favours a roll whose 2 would not go to waste.
    harvest: float = 0.46
    clearing: float = 3.6  # Harvesting a full garden makes room to plant.
    plant: float = 2.5
    last_plant: float = 1.45  # With the round's last pawn.
    dairy: float = 1.8
    taken_milk: float = 0.63
    market: float = 6.0
    mend: tuple[float, ...] = (9.0, 0.86, 0.57)  # By the tiles that would be left: 0, 1, more.
    final_mend: float = 3.0  # Once the pile is empty, time is all that is needed.

    card_first: float = 0.27  # The actions that a card is cheaper by: it serves its holder alone.

    # What makes a power worth its one use.
    kiss: float = 2.4  # The actions that a newcomer's meal would take.
    reroll: float = 1.5
    bonus: float = 1.5
    gust: float = 3.0  # The blows that it would spare.

    def by_name(self) -> dict[str, float]:
        """
        >>> Weights().by_name()["mend 1"]
        0.86
        """
        named: dict[str, float] = {}
        for name, value in asdict(self).items():
            if isinstance(value, tuple):
                named |= {f"{name} {place}": item for place, item in enumerate(value)}
            else:
                named[name] = value
        return named

    @staticmethod
    def named(values: Mapping[str, float]) -> "Weights":
        """The reverse of `by_name`. Equal values give the same object, which caches go by."""
        return _named(tuple(values.items()))


@lru_cache(maxsize=16)
def _named(values: tuple[tuple[str, float], ...]) -> Weights:
    fields: dict[str, Any] = {}
    for key, value in values:
        name, _, place = key.partition(" ")
        fields[name] = (*fields.get(name, ()), value) if place else value
    return Weights(**fields)


@lru_cache(maxsize=16)
def weights_for(mark: str) -> Weights:
    return Weights.named(fitted("affames", mark).weights)
