"""Bags of food packed into one integer, so that + and - add and remove whole bags at once."""

from collections.abc import Iterable
from functools import lru_cache

from rules.affames.box import FOODS, Food, Foods

PackedFoods = int

_BITS = 10  # In the field that holds each food's count.
_FIELD = (1 << _BITS) - 1
ONE: dict[Food, PackedFoods] = {food: 1 << (_BITS * place) for place, food in enumerate(FOODS)}
# The top bit of each food's field, which a subtraction borrows when that food runs short.
_GUARDS = sum(ONE.values()) << (_BITS - 1)


def pack(foods: Iterable[Food]) -> PackedFoods:
    return sum([ONE[food] for food in foods])


@lru_cache(maxsize=4096)
def unpack(bag: PackedFoods) -> Foods:
    """
    >>> unpack(pack(["milk", "egg", "milk"]) - ONE["milk"])
    ('egg', 'milk')
    """
    return tuple(food for food in sorted(FOODS) for _ in range(count(bag, food)))


def count(bag: PackedFoods, food: Food) -> int:
    return (bag // ONE[food]) & _FIELD


def size(bag: PackedFoods) -> int:
    """Counts the foods in the bag.

    Each ONE is a power of _FIELD + 1, so it leaves a remainder of 1: the remainder of the
    whole is the sum of the counts.
    """
    return bag % _FIELD


def mask_of(foods: Iterable[Food]) -> int:
    """Returns a mask that keeps only these foods of a bag, with &."""
    return pack(set(foods)) * _FIELD


def holds(bag: PackedFoods, wanted: PackedFoods) -> bool:
    return ((bag | _GUARDS) - wanted) & _GUARDS == _GUARDS


def common(one: PackedFoods, other: PackedFoods) -> PackedFoods:
    """Returns the smaller count of each food.

    >>> unpack(common(pack(["milk", "milk", "egg"]), pack(["milk", "salad"])))
    ('milk',)
    """
    guards_left = ((one | _GUARDS) - other) & _GUARDS
    enough = (guards_left >> (_BITS - 1)) * _FIELD  # Masks the foods of which `one` has as many.
    return (other & enough) | (one & ~enough)
