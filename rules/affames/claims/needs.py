"""What each creature still needs, once the food is shared out as the picture shows it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.affames.box import CROPS, MILK_PER_CHEESE, Food, Foods
from rules.affames.shares import Share
from rules.affames.state import State, Visitor


class Need(NamedTuple):
    creature: int
    meals: tuple[Foods, ...]  # Any one of these would complete a meal.
    rounds: int  # It reaches the gate at the end of this many rounds.
    to_sow: Foods  # The garden grows none of these for it.
    lacks_milk: bool  # The barn has too little milk to spare for its cheese.

    @property
    def foods(self) -> set[Food]:
        return {food for meal in self.meals for food in meal}


def rounds_to_gate(visitor: Visitor) -> int:
    return visitor.step + visitor.frozen


def needs(state: State, shares: Mapping[Visitor, Share]) -> list[Need]:
    """The nearest come first, and have the first call on the garden and on spare milk."""
    tokens = without(state.barn, [food for share in shares.values() for food in share.tokens])
    hands = tuple(food for player in state.players for food in player.hand)
    cards = without(hands, [food for share in shares.values() for food in share.cards])
    garden, milk, found = state.ripe + state.unripe, tokens.count("milk"), []
    for visitor in sorted(state.track, key=rounds_to_gate):
        if not (share := shares[visitor]).missing:
            continue
        others = [meal for meal in state.creature(visitor).wants if meal != share.meal]
        others = [without(meal, share.held + tokens + cards) for meal in others]
        meals = tuple(dict.fromkeys(filter(None, [share.missing, *others])))
        unsown = [without(meal, garden) for meal in meals]
        to_sow = tuple(food for meal in unsown for food in meal if food in CROPS)
        to_churn = max(meal.count("cheese") for meal in meals) * MILK_PER_CHEESE[state.options.face]
        rounds = rounds_to_gate(visitor)
        found.append(Need(visitor.card, meals, rounds, to_sow * all(unsown), to_churn > milk))
        garden = without(garden, meals[unsown.index(min(unsown, key=len))])
        milk = max(milk - to_churn, 0)
    return found


def without(bag: Foods, foods: Iterable[Food]) -> Foods:
    """Takes out as many of these foods as the bag has."""
    return tuple((Counter(bag) - Counter(foods)).elements())
