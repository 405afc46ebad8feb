"""This form describes the box of Affamés, and checks that it can be played."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args

import msgspec

from rules.affames.box import (
    CREATURES_PER_SEAT,
    FOODS,
    MILK_PER_CHEESE,
    MOST_SEATS,
    Box,
    Face,
    Foods,
    MarketCard,
    Place,
)
from rules.boxes.cells import Cell, Name, Whole, Word, Written, YesNo
from rules.boxes.form import Card, Form, Values
from rules.boxes.problems import Problem, refuse
from rules.boxes.vocabulary import SIGN, fold, spell

MOST_CREATURES = 100
MOST_MEALS = 3  # A creature may accept this many meals.
MOST_FOODS = 4  # A meal may hold this many foods.
FACES = get_args(Face)
PLACES = get_args(Place)
MARKET = get_args(MarketCard)
DIE = [f"die side {number}" for number in range(1, 7)]

_OR = re.compile(r"/|\||\b(?:or|ou)\b")
_AND = re.compile(r"[+,&;]|\b(?:and|et)\b")
_COUNT = re.compile(r"^([0-9]+) ?[x×*]? ?| ?[x×*] ?([0-9]+)$")
# Signs need nothing between them: "🥛🥚" is "🥛+🥚".
_SIGN_BEFORE_SIGN = re.compile(rf"({SIGN}(?: ?[x×*] ?[0-9]+)?) ?(?=(?:[0-9]+ ?[x×*]? ?)?{SIGN})")
_SPELT_COUNTS = {"1": "an?|one|une?", "2": "two|deux", "3": "three|trois", "4": "four|quatre"}


class Wants(Cell):
    """A creature's meals are typed as "milk+milk/cheese", or as "2 laits ou 1 fromage"."""

    food = Word(FOODS)

    def parse(self, text: str, locale: str) -> tuple[Foods, ...]:
        said = fold(text)
        if "," in said and re.search(r"\b(?:or|ou)\b", said):  # "milk, egg or cheese"
            raise refuse("affames-box-comma", value=text)
        for digit, words in _SPELT_COUNTS.items():
            said = re.sub(rf"\b(?:{words}) ", f"{digit} ", said)
        said = _SIGN_BEFORE_SIGN.sub(r"\1+", said)
        meals = tuple(self._meal(meal, locale) for meal in _OR.split(said))
        if len(meals) > MOST_MEALS or not all(0 < len(meal) <= MOST_FOODS for meal in meals):
            raise refuse("affames-box-meals", value=text, meals=MOST_MEALS, foods=MOST_FOODS)
        return meals

    def _meal(self, text: str, locale: str) -> Foods:
        """Return no foods if the text is not written as a meal."""
        meal: Foods = ()
        for item in map(str.strip, _AND.split(text)):
            counts = [int(before or after) for before, after in _COUNT.findall(item)] or [1]
            food = _COUNT.sub("", item)
            if not food or len(counts) > 1 or not 0 < counts[0] <= MOST_FOODS:
                return ()
            meal += (self.food.parse(food, locale),) * counts[0]
        return meal

    def write(self, value: Any, locale: str) -> Written:
        return "/".join("+".join(spell(food, locale) for food in meal) for meal in value)


class AffamesForm(Form[Box]):
    game = "affames"
    columns = {  # noqa: RUF012
        "name": Name(),
        "start": Whole(1, 8),
        "wants": Wants(),
        "strong": YesNo(),
        "hard": YesNo(),
    }
    settings = {  # noqa: RUF012
        "track steps": Whole(3, 8),
        "garden plots": Whole(1, 8),
        **dict.fromkeys(DIE, Whole(0, 3)),
        **{f"tokens {food}": Whole(0, 9) for food in FOODS},
        **{f"market {card}": Whole(0, 9) for card in MARKET},
        **{f"footprints {face} {place}": Whole(1, 3) for face in FACES for place in PLACES},
    }

    def check(self, cards: Sequence[Card], values: Values) -> Iterator[Problem]:
        for card in cards:
            if card.get("start", 0) > values["track steps"]:
                yield card.problem("start", "affames-box-off-track", steps=values["track steps"])
            if "wants" in card and not any(_payable(meal, values) for meal in card["wants"]):
                yield card.problem("wants", "affames-box-unpayable")
        least = MOST_SEATS * max(CREATURES_PER_SEAT.values())
        standard = MOST_SEATS * CREATURES_PER_SEAT["standard"]
        easy = sum(not card.get("hard") for card in cards)
        if not least <= len(cards) <= MOST_CREATURES:
            counts = {"count": len(cards), "least": least, "most": MOST_CREATURES}
            yield Problem("affames-box-creature-count", counts)
        elif easy < standard:
            yield Problem("affames-box-too-hard", {"count": easy, "least": standard})
        if sum(values[f"market {card}"] for card in MARKET) < MOST_SEATS:
            yield Problem("affames-box-small-market", {"least": MOST_SEATS})
        if not any(values[side] for side in DIE):
            yield Problem("affames-box-blank-die")

    def build(self, cards: Sequence[Card], values: Values) -> Box:
        fields = {
            "creatures": [dict(card) for card in cards],
            "steps": values["track steps"],
            "plots": values["garden plots"],
            "die": [values[side] for side in DIE],
            "tokens": {food: values[f"tokens {food}"] for food in FOODS},
            "market": {card: values[f"market {card}"] for card in MARKET},
            "footprints": {f: {p: values[f"footprints {f} {p}"] for p in PLACES} for f in FACES},
        }
        return msgspec.convert(fields, Box)

    def cards_of(self, box: Box) -> list[dict[str, Any]]:
        return [msgspec.structs.asdict(creature) for creature in box.creatures]

    def values_of(self, box: Box) -> Values:
        return {
            "track steps": box.steps,
            "garden plots": box.plots,
            **dict(zip(DIE, box.die, strict=True)),
            **{f"tokens {food}": count for food, count in box.tokens.items()},
            **{f"market {card}": count for card, count in box.market.items()},
            **{f"footprints {f} {p}": box.footprints[f][p] for f in FACES for p in PLACES},
        }


def _payable(meal: Foods, values: Values) -> bool:
    can_churn = values["tokens milk"] >= max(MILK_PER_CHEESE.values())
    tokens = {food: values[f"tokens {food}"] for food in meal}
    if not can_churn:
        tokens["cheese"] = 0
    return all(meal.count(food) <= tokens[food] + values[f"market {food}"] for food in meal)


FORM = AffamesForm()


def standard_box() -> Box:
    return FORM.standard
