"""What never changes during a game, worked out once from its box and its options."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from rules.affames.box import (
    CROPS,
    CROPS_PER_PLANTING,
    FOODS,
    MILK_PER_CHEESE,
    Creature,
    Face,
    Food,
)
from rules.affames.computer.packed_foods import PackedFoods, mask_of, pack

ACTIONS_PER_CROP_SOWN = 1 / CROPS_PER_PLANTING


@dataclass(frozen=True, eq=False, slots=True)
class CreatureProfile:
    card: int
    start: int
    blow: int
    points: int
    meals: dict[PackedFoods, float]  # With the actions that each takes, the easiest first.
    food_mask: int  # Keeps only the foods that it eats.
    rank: tuple[int, float, int]  # Who is served first on one step.
    efforts: dict[Food, float]  # The actions that one of each food takes to gather.


@dataclass(frozen=True, slots=True)
class BoxProfile:
    creatures: tuple[CreatureProfile, ...]
    demand: dict[Food, float]  # How much of each food a newcomer wants, on average.
    chance_of_food: float  # That a roll brings something.
    mean_extra_food: float  # What a roll brings beyond its first food.


@lru_cache(maxsize=16)
def profile_box(creatures: tuple[Creature, ...], die: tuple[int, ...], face: Face) -> BoxProfile:
    rolls_per_food = 1 / (fmean(die) or 1)
    efforts = dict.fromkeys(FOODS, rolls_per_food)
    for crop in CROPS:
        efforts[crop] += ACTIONS_PER_CROP_SOWN
    efforts["cheese"] = 1 + rolls_per_food * MILK_PER_CHEESE[face]
    demand = {
        food: fmean(fmean(meal.count(food) for meal in c.wants) for c in creatures)
        for food in FOODS
    }
    return BoxProfile(
        creatures=tuple(
            _profile_creature(card, creature, efforts) for card, creature in enumerate(creatures)
        ),
        demand=demand,
        chance_of_food=fmean(value > 0 for value in die),
        mean_extra_food=fmean(max(value - 1, 0) for value in die),
    )


def _profile_creature(card: int, creature: Creature, efforts: dict[Food, float]) -> CreatureProfile:
    meals = sorted((sum(efforts[food] for food in meal), pack(meal)) for meal in creature.wants)
    least_effort, _ = meals[0]
    return CreatureProfile(
        card=card,
        start=creature.start,
        blow=creature.blow,
        points=creature.points,
        meals={meal: effort for effort, meal in meals},
        food_mask=mask_of(food for meal in creature.wants for food in meal),
        rank=(-creature.blow, least_effort, card),
        efforts=efforts,
    )
