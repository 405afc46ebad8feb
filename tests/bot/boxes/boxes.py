"""Any box that a form accepts, with a taste for extremes."""

from typing import get_args

from hypothesis import assume
from hypothesis import strategies as st

from bot.boxes.writing import as_csv
from rules.affames import form as affames
from rules.boxes import BadBox
from rules.boxes.cells import NAME_LENGTH, Decimal, Name, Whole, Word, YesNo
from rules.tavernes import form as tavernes
from rules.tavernes.box import Pile
from rules.whouaaa import form as whouaaa
from tests.bot.boxes.files import FORMS, read

AWKWARD = [
    *("=1+1", "+33", "-", "@everyone", "'=A1", "''", "a;=1", 'a,"b"', '"', "_x0041_", "_x005F_"),
    *("007", "1/2", "TRUE", "Total", "name", "```", "<b>&amp;", "<@1>", "👨‍🔧", "見", "שלום"),
    *(letter * NAME_LENGTH for letter in "W*@"),
]
NAMES = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8)


class Filler:
    """Each kind of cell is filled one way for a whole box: low, high, or anyhow."""

    def __init__(self, random, names):
        self.random, self.names, self.leanings = random, names, {}

    def among(self, key, choices):
        if key not in self.leanings:
            self.leanings[key] = self.random.choice([0, -1, None, None])
        leaning = self.leanings[key]
        return self.random.choice(choices) if leaning is None else choices[leaning]

    def cell(self, name, cell):
        key, random = name.split()[0], self.random
        match cell:
            case Name():
                return self.among(key, self.names)
            case Whole(least, most):
                return self.among(key, range(least, most + 1))
            case Decimal(most):
                return self.among(key, [0, 0.01, 1.5, most])
            case YesNo():
                return self.among(key, ["no", "yes"])
            case Word():
                return random.choice(cell.vocabulary.phrases)
            case affames.Wants():
                sizes = range(1, affames.MOST_FOODS + 1)
                return "/".join(
                    "+".join(random.choices(affames.FOODS, k=self.among("foods", sizes)))
                    for _ in range(self.among("meals", range(1, affames.MOST_MEALS + 1)))
                )
            case whouaaa.Exits():
                return "".join(random.sample("NESW", self.among(key, range(1, 5))))
            case tavernes.BonusCell():
                kinds = self.leanings.setdefault(
                    (key, "kinds"), random.sample([*cell.kind.vocabulary.phrases, "none"], 3)
                )
                kind = self.among(key, kinds)
                counted = kind in tavernes.COUNTED
                return f"{self.among('amount', range(1, 10))} {kind}" if counted else kind

    def row(self, cells, **fixed):
        return {name: self.cell(name, cell) for name, cell in cells.items()} | fixed


def affames_cards(fill, values):
    values["die side 6"] = values["die side 6"] or 1
    for food in affames.FOODS:
        lacking = affames.MOST_FOODS - values[f"tokens {food}"] * (food != "cheese")
        values[f"market {food}"] = max(values[f"market {food}"], lacking)
    for number in range(fill.among("size", range(36, affames.MOST_CREATURES + 1))):
        card = fill.row(affames.FORM.columns, **({"hard": "no"} if number < 28 else {}))
        yield card | {"start": min(card["start"], values["track steps"])}


def whouaaa_cards(fill, values):
    arrows = fill.random.sample(range(1, values["planet columns"] + 1), 2)
    values.update(zip(whouaaa.ARROWS, arrows, strict=True))
    for number in range(fill.among("paths", range(1, whouaaa.MOST_PATHS + 1))):
        settler = fill.among("settler", ["", "blue", "yellow"]) if number else "blue"
        yield fill.row(whouaaa.FORM.columns, kind="path", settler=settler, count=1)
    for _ in range(fill.among("obstacles", range(whouaaa.MOST_OBSTACLES + 1))):
        yield {
            "kind": fill.among("kind", whouaaa.OBSTACLES),
            "exits": "",
            "settler": "",
            "count": 1,
        }


def tavernes_cards(fill, values):
    regulars = fill.among("regulars", range(3, tavernes.MOST_REGULARS + 1))
    threes = fill.among("threes", range(10))
    reserve = fill.among("reserve", range(4, tavernes.MOST_GUESTS - regulars - threes))
    for pile, rows in zip(get_args(Pile), (regulars, threes, reserve, 1), strict=True):
        for _ in range(rows):
            card = fill.row(tavernes.FORM.columns, pile=pile)
            fixed = {"regular": {"count": 1}, "noble": {"cost": card["cost"] or 1}}
            yield card | fixed.get(pile, {})


CARDS = {"affames": affames_cards, "whouaaa": whouaaa_cards, "tavernes": tavernes_cards}


def invent(game, random, names=AWKWARD):
    form, fill = FORMS[game], Filler(random, names)
    values = fill.row(form.settings)
    cards = [list(card.values()) for card in CARDS[game](fill, values)]
    table = [list(form.columns), *cards, ["setting", "value"], *map(list, values.items())]
    return read(game, as_csv(table).encode())


@st.composite
def boxes(draw, game):
    random = draw(st.randoms(use_true_random=True))
    try:
        return invent(game, random, draw(st.lists(NAMES, max_size=3)) + AWKWARD)
    except BadBox:
        assume(False)
