"""Moves as short words, since a control's id has only 100 characters."""

import re

from rendering.presenter import UnknownControl, number, one_of
from rendering.scene import Scene
from rendering.screen import Payload
from rules import Refusal
from rules.affames import moves as m
from rules.affames.actions import ACTIONS, FAVOURS
from rules.affames.box import Food, Foods, Power
from rules.affames.state import State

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


def feed_word(feed: m.Feed) -> str:
    return f"{feed.seat}-{feed.creature}-{foods_word(feed.tokens)}-{foods_word(feed.cards)}"


def read_feed(word: str) -> m.Feed:
    if not (found := _FEED.fullmatch(word)):
        raise UnknownControl
    return m.Feed(int(found[1]), int(found[2]), read_foods(found[3]), read_foods(found[4]))


def read_moves(scene: Scene[State], payload: Payload) -> list[m.AffamesMove]:
    state, me = scene.state, scene.mine[0]
    asked = state.question.seat if state.question else me
    match payload:
        case ["act", action]:
            return [m.Act(me, one_of(ACTIONS, action))]
        case ["pass"]:
            return [m.Pass(me)]
        case ["pick", crops]:
            return [m.Pick(asked, read_foods(crops))]
        case ["lose", who]:
            return [m.Lose(asked, None if who == "barn" else number(who, len(state.players)))]
        case ["help", favour]:
            return [m.Help(me if state.chief is None else state.chief, one_of(FAVOURS, favour))]
        case ["feed", feed]:
            return [read_feed(feed)]
        case ["plan", *feeds]:
            return [*map(read_feed, feeds), m.EndRound(me)]
        case ["kiss", card]:
            return [m.Kiss(_holder(state, "kiss"), read_card(state, card))]
        case ["freeze", card]:
            return [m.Freeze(_holder(state, "freeze"), read_card(state, card))]
        case ["gust", card]:
            return [m.Gust(_holder(state, "gust"), read_card(state, card))]
        case ["bonus", action]:
            return [m.BonusAct(_holder(state, "bonus"), one_of(ACTIONS, action))]
        case ["repair"]:
            return [m.Repair(_holder(state, "repair"))]
        case ["reroll" | "keep" as verb, roll]:
            holder = _holder(state, "reroll")
            if roll != str(state.rolls):
                raise Refusal("affames-roll-is-past")
            return [m.Reroll(holder) if verb == "reroll" else m.KeepRoll(holder)]
    raise UnknownControl


def _holder(state: State, power: Power) -> int:
    if (seat := state.holder(power)) is None:
        raise Refusal("affames-power-not-held")
    return seat


def read_card(state: State, word: str) -> int:
    return number(word, len(state.box.creatures))
