"""The best that a purse can buy: a knapsack, shared between turns that face the same shelves."""

from functools import lru_cache
from typing import NamedTuple

from rules.tavernes.moves import TurnStep


class Basket(NamedTuple):
    worth: float = 0
    price: int = 0
    steps: tuple[TurnStep, ...] = ()


class Shelf:
    """At most one of a shelf's baskets can be taken. A shelf hashes by identity, for speed."""

    def __init__(self, *baskets: Basket) -> None:
        self.baskets = baskets


@lru_cache(maxsize=20_000)
def best_basket(shelves: tuple[Shelf, ...], purse: int) -> Basket:
    """Put first the shelves that change most often: what follows them is remembered."""
    if not shelves:
        return Basket()
    others = shelves[1:]
    best = best_basket(others, purse)
    for worth, price, steps in shelves[0].baskets:
        if price <= purse:
            rest = best_basket(others, purse - price)
            if worth + rest.worth > best.worth:
                best = Basket(worth + rest.worth, price + rest.price, steps + rest.steps)
    return best
