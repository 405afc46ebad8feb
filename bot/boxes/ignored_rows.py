"""People leave fillers, sums and notes under or among their cards, and those rows are ignored.

In doubt a row is a card, so that a half-typed one is reported rather than lost.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.boxes.cells import Cell, Name, Whole, is_failed_formula, is_nothing, number
from rules.boxes.draft import Cells
from rules.boxes.problems import Spot
from rules.boxes.vocabulary import Vocabulary, fold

TOTAL = Vocabulary(("total",))
FEWEST_COPIES = 3  # A row with this many copies was dragged down.
FEWEST_SUMMED = 3  # The sum of fewer cards could be any card's own number.
LONGEST_NAME = 4  # A text of more words is a sentence.

_FIGURE = re.compile(r"[+-]?[0-9][0-9 ]*(?:[.,][0-9]+)? ?%?")
_PROSE = re.compile(r"[0-9:;,=*#(/→]|[.!?…]$")


class TableRow(NamedTuple):
    cells: Cells
    spot: Spot
    overflows: bool  # A comma may have cut one of its values in two.

    @property
    def filled(self) -> dict[str, str]:
        return {column: text for column, (text, _) in self.cells.items() if text}

    @property
    def typed(self) -> dict[str, str]:
        """Leave out what fills an unused row: an unticked box, a dash, a formula's 0."""
        filled = self.filled.items()
        return {name: text for name, text in filled if not is_nothing(text) and number(text) != 0}


def tell_cards_apart(
    rows: Sequence[TableRow], columns: Mapping[str, Cell]
) -> Iterator[tuple[TableRow, bool]]:
    """Yield each row of a card table, and whether it is a card."""
    copies = Counter(tuple(row.filled.items()) for row in rows)
    sums: Counter[str] = Counter()
    cards = last_card = 0
    for row in rows:
        totals = {name: (sums[name], cards) for name in columns} if cards >= FEWEST_SUMMED else {}
        after_gap = row.spot.row > last_card + 1 and cards > 0
        dragged = copies[tuple(row.filled.items())] >= FEWEST_COPIES
        is_card = not (
            (dragged and _is_blank_form(row, columns))
            or _is_ignored(row, columns, totals, after_gap)
        )
        if is_card:
            cards, last_card = cards + 1, row.spot.row
            sums.update({name: int(number(text) or 0) for name, text in row.typed.items()})
        yield row, is_card


def is_total(label: str) -> bool:
    """Recognise a label such as "Total" or "Somme des cartes"."""
    return any(map(TOTAL.find, [label, *label.split()[:1]]))


def _is_blank_form(row: TableRow, columns: Mapping[str, Cell]) -> bool:
    """A blank form has no name, and only a default here and there, such as a count of 1."""
    named = any(_is_name(columns[name]) for name in row.typed)
    return not named and len(row.typed) <= len(columns) // 4


def _is_ignored(
    row: TableRow,
    columns: Mapping[str, Cell],
    totals: Mapping[str, tuple[int, int]],
    after_gap: bool,
) -> bool:
    """`totals` has each column's sum and count so far."""
    typed = row.typed
    figures = {name: text for name, text in typed.items() if _is_figure(text)}
    words = [text for name, text in typed.items() if name not in figures]
    in_game_columns = {name: text for name, text in typed.items() if not _is_name(columns[name])}
    game_words = {name: text for name, text in in_game_columns.items() if name not in figures}
    if any(columns[name].accepts(text) for name, text in game_words.items()):
        return False  # Only a card has a food, a pile or a tick.
    if words and all(map(is_total, words)):
        return True
    if any(columns[name].nearly_accepts(text) for name, text in game_words.items()):
        return False
    stands_alone = after_gap and typed == row.filled
    if len(words) > 1:
        return not figures and (words[0].endswith(":") or all(map(_is_long, game_words.values())))
    if not figures:
        return not words or stands_alone or _is_prose(words[0])
    if all(number(text) in totals.get(name, ()) for name, text in figures.items()):
        return True
    fits = any(columns[name].accepts(text) for name, text in in_game_columns.items())
    if not words:
        return not fits or stands_alone
    if any(isinstance(columns[name], Whole) for name in figures):
        return not fits and (words[0].endswith(":") or _is_long(words[0]))
    return not fits and (after_gap or _is_prose(words[0]))


def _is_name(cell: Cell) -> bool:
    """Anything would do as a name, so a name does not prove that a row is a card."""
    return isinstance(cell, Name)


def _is_figure(text: str) -> bool:
    return is_failed_formula(text) or bool(_FIGURE.fullmatch(fold(text)))


def _is_prose(text: str) -> bool:
    return bool(_PROSE.search(text)) or _is_long(text)


def _is_long(text: str) -> bool:
    return len(text.split()) > LONGEST_NAME
