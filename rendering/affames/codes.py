"""Foods and feedings as short words, since a control's id has only 100 characters."""

import re

from rendering.presenter import UnknownControl
from rules.affames.box import Food, Foods
from rules.affames.moves import Feed

FOOD_OF: dict[str, Food] = {
    "m": "milk",
    "e": "egg",
    "c": "cheese",
    "s": "salad",
    "t": "strawberry",
    "u": "mushroom",
}
LETTER_OF = {food: letter for letter, food in FOOD_OF.items()}
_FEED = re.compile(r"([0-9])-([0-9]{1,3})-([a-z]*)-([a-z]*)")


def foods_word(foods: Foods) -> str:
    return "".join(LETTER_OF[food] for food in foods)


def read_foods(word: str) -> Foods:
    if not set(word) <= set(FOOD_OF):
        raise UnknownControl
    return tuple(FOOD_OF[letter] for letter in word)


def feed_word(feed: Feed) -> str:
    return f"{feed.seat}-{feed.creature}-{foods_word(feed.tokens)}-{foods_word(feed.cards)}"


def read_feed(word: str) -> Feed:
    if not (found := _FEED.fullmatch(word)):
        raise UnknownControl
    return Feed(int(found[1]), int(found[2]), read_foods(found[3]), read_foods(found[4]))
