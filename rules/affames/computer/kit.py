"""What never changes during a game, worked out once from its box and its options."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from rules.affames.box import CROPS, FOODS, MILK_PER_CHEESE, Creature, Face, Food
from rules.affames.computer.pouch import Pouch, pack, sieve

SOWING = 0.5  # One action plants two.


@dataclass(frozen=True, eq=False, slots=True)
class Guest:
    """A creature, as the computer sees it."""

    card: int
    start: int
    blow: int
    points: int
    meals: dict[Pouch, float]  # With the actions that each takes to gather, the easiest first.
    tastes: int  # A sieve for the foods that it eats.
    rank: tuple[int, float, int]  # Who is served first on one step.
    efforts: dict[Food, float]


@dataclass(frozen=True, slots=True)
class Kit:
    guests: tuple[Guest, ...]
    demand: dict[Food, float]  # How much of each food a newcomer wants, on average.
    first: float  # The chance that a roll brings something...
    more: float  # ...and how much it brings beyond that one, on average.


@lru_cache(maxsize=16)
def kit_for(creatures: tuple[Creature, ...], die: tuple[int, ...], face: Face) -> Kit:
    roll = 1 / (fmean(die) or 1)
    efforts = {food: roll + SOWING * (food in CROPS) for food in FOODS}
    efforts["cheese"] = 1 + roll * MILK_PER_CHEESE[face]
    demand = {
        food: fmean(fmean(meal.count(food) for meal in c.wants) for c in creatures)
        for food in FOODS
    }
    return Kit(
        tuple(_guest(card, creature, efforts) for card, creature in enumerate(creatures)),
        demand,
        first=fmean(value > 0 for value in die),
        more=fmean(max(value - 1, 0) for value in die),
    )


def _guest(card: int, creature: Creature, efforts: dict[Food, float]) -> Guest:
    meals = sorted((sum(efforts[food] for food in meal), pack(meal)) for meal in creature.wants)
    return Guest(
        card,
        creature.start,
        creature.blow,
        creature.points,
        {meal: effort for effort, meal in meals},
        sieve(food for meal in creature.wants for food in meal),
        (-creature.blow, meals[0][0], card),
        efforts,
    )
