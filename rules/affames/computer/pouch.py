"""Bags of food packed into one integer, so that + and - add and remove whole bags at once."""

from collections.abc import Iterable

from rules.affames.box import FOODS, Food, Foods

Pouch = int

_BITS = 10
_FIELD = (1 << _BITS) - 1
ONE: dict[Food, Pouch] = {food: 1 << _BITS * place for place, food in enumerate(FOODS)}
# The top bit of each food's field, which a subtraction borrows when that food runs short.
_GUARDS = sum(ONE.values()) << _BITS - 1


def pack(foods: Iterable[Food]) -> Pouch:
    return sum([ONE[food] for food in foods])


def unpack(pouch: Pouch) -> Foods:
    """
    >>> unpack(pack(["milk", "egg", "milk"]) - ONE["milk"])
    ('egg', 'milk')
    """
    return tuple(food for food in sorted(FOODS) for _ in range(count(pouch, food)))


def count(pouch: Pouch, food: Food) -> int:
    return pouch // ONE[food] & _FIELD


def size(pouch: Pouch) -> int:
    return pouch % _FIELD  # Casting out nines, in base 1024.


def sieve(foods: Iterable[Food]) -> int:
    """A mask that keeps only these foods of a pouch."""
    return pack(set(foods)) * _FIELD


def holds(pouch: Pouch, wanted: Pouch) -> bool:
    return (pouch | _GUARDS) - wanted & _GUARDS == _GUARDS


def common(one: Pouch, other: Pouch) -> Pouch:
    """
    >>> unpack(common(pack(["milk", "milk", "egg"]), pack(["milk", "salad"])))
    ('milk',)
    """
    enough = (((one | _GUARDS) - other & _GUARDS) >> _BITS - 1) * _FIELD
    return other & enough | one & ~enough
