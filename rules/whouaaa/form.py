"""This form describes the box of Le village Whouaaa, and checks that it can be played."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, get_args

from rules.boxes.cells import Cell, Whole, Word, Written, is_nothing
from rules.boxes.form import Card, Form, Values
from rules.boxes.problems import Problem, refuse
from rules.boxes.vocabulary import SIGN, Vocabulary, fold, spell
from rules.whouaaa.box import COLOURS, SIDES, Box, Obstacle, Planet, Tile, exit_letters, read_exits

# More would need more buttons than a message holds.
MOST_PATHS = 28
MOST_OBSTACLES = 6
LONGEST_SIDE = 6

SQUARE_PLANETS = [Planet(side, side, arrows=(2, side - 1)) for side in (5, 4, 6)]
OBSTACLES = get_args(Obstacle)
ARROWS = ("first arrow", "second arrow")
APPETITES = [f"{colour} swallows" for colour in COLOURS]


class Exits(Cell):
    """A path's sides are typed as "NE", "N-O" or "north, south"."""

    points = Vocabulary(("north", "east", "south", "west"))

    def parse(self, text: str, locale: str) -> int:
        if not text.strip("-–— "):
            return 0
        words = [w for w in re.findall(rf"\w+|{SIGN}", fold(text)) if w not in ("and", "et")]
        letters = "".join(map(self._initials, words)).upper().replace("O", "W")  # O is "ouest".
        if letters and set(letters) <= set(SIDES) and len(set(letters)) == len(letters):
            return read_exits(letters)
        if is_nothing(text):
            return 0
        raise refuse("whouaaa-box-exits", self.points.suggest(text, locale), value=text)

    def _initials(self, word: str) -> str:
        """A compass point gives its initial. Any other word is taken to be initials already."""
        point = self.points.find(word)
        return point[0] if point else word

    def write(self, value: Any, locale: str) -> Written:
        return exit_letters(value).replace("W", spell("west", locale)[0].upper())


class Settler(Word):
    def __init__(self) -> None:
        super().__init__(COLOURS)

    def parse(self, text: str, locale: str) -> int | None:
        return None if is_nothing(text) else COLOURS.index(super().parse(text, locale))

    def write(self, value: Any, locale: str) -> Written:
        return "" if value is None else spell(COLOURS[value], locale)


class WhouaaaForm(Form[Box]):
    game = "whouaaa"
    columns = {  # noqa: RUF012
        "kind": Word(("path", *OBSTACLES)),
        "exits": Exits(),
        "settler": Settler(),
        "count": Whole(0, MOST_PATHS),
    }
    naming_columns = 3
    settings = {  # noqa: RUF012
        "planet columns": Whole(3, LONGEST_SIDE),
        "planet rows": Whole(3, LONGEST_SIDE),
        **dict.fromkeys(ARROWS, Whole(1, LONGEST_SIDE)),
        **dict.fromkeys(APPETITES, Word(OBSTACLES)),
    }

    def check(self, cards: Sequence[Card], values: Values) -> Iterator[Problem]:
        for card in cards:
            if card.get("kind") == "path" and card.get("exits") == 0:
                yield card.problem("exits", "whouaaa-box-no-exit")
            if card.get("kind") in OBSTACLES and card.get("exits"):
                yield card.problem("exits", "whouaaa-box-bare-obstacle")
            if card.get("kind") in OBSTACLES and card.get("settler") is not None:
                yield card.problem("settler", "whouaaa-box-bare-obstacle")
        obstacles = sum(card.get("count", 0) for card in cards if card.get("kind") in OBSTACLES)
        paths = sum(card.get("count", 0) for card in cards if card.get("kind") == "path")
        if paths > MOST_PATHS or obstacles > MOST_OBSTACLES:
            yield Problem(
                "whouaaa-box-too-many", {"paths": MOST_PATHS, "obstacles": MOST_OBSTACLES}
            )
        if all(card.get("settler", "unread") is None or card.get("count") == 0 for card in cards):
            yield Problem("whouaaa-box-no-settler")
        first, second = (values[arrow] for arrow in ARROWS)
        if first == second or max(first, second) > values["planet columns"]:
            yield Problem("whouaaa-box-arrows", {"columns": values["planet columns"]})

    def build(self, cards: Sequence[Card], values: Values) -> Box:
        tiles = [
            Tile(c["kind"], c["exits"], c["settler"]) for c in cards for _ in range(c["count"])
        ]
        arrows = tuple(sorted(values[arrow] for arrow in ARROWS))
        own = Planet(values["planet columns"], values["planet rows"], arrows)
        planets = (own, *(planet for planet in SQUARE_PLANETS if planet.name != own.name))
        yellow, blue = (values[appetite] for appetite in APPETITES)
        return Box(tuple(tiles), planets, (yellow, blue))

    def cards_of(self, box: Box) -> list[dict[str, Any]]:
        return [
            {"kind": t.kind, "exits": t.exits, "settler": t.colour, "count": len(list(copies))}
            for t, copies in groupby(box.tiles)
        ]

    def values_of(self, box: Box) -> Values:
        planet = box.planets[0]
        return {
            "planet columns": planet.columns,
            "planet rows": planet.rows,
            **dict(zip(ARROWS, planet.arrows, strict=True)),
            **dict(zip(APPETITES, box.appetites, strict=True)),
        }


FORM = WhouaaaForm()


def standard_box() -> Box:
    return FORM.standard
