"""A box's cards in two columns, to check against the real ones. What differs comes first."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple

from PIL import Image

from rendering.kit.alt import alt_name, fit_alt
from rendering.kit.canvas import WIDTH, Canvas, Rect
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS, WHITE
from rendering.kit.encoding import Illustration
from rendering.kit.lettering import lettering, name_lines
from rendering.kit.palettes import Palette, indexed
from rendering.kit.sprites import rasterise, svg
from rendering.words import Words

Change = Literal["same", "changed", "new", "on-another-page"]
ORDER: tuple[Change, ...] = ("changed", "new", "same")

COLUMNS = 2
PAGE = 8  # Cards. A taller picture would be shrunk to fit a phone.
GAP = 8
CARD = (WIDTH - GAP) // COLUMNS - GAP
PADDING = 12
NUMBER = 56  # Room for three digits.
LINE = 34
TAB = 40
BODY = Rect(0, 0, CARD - 2 * PADDING, 104)

# A colour, and a shape that says the same: a diamond or a cross.
MARKS = {
    "changed": (GOLD, "M15 1 29 15 15 29 1 15Z"),
    "new": (SEAT_COLOURS[1], "M11 2H19V11H28V19H19V28H11V19H2V11H11Z"),
}


class Entry(NamedTuple):
    """An entry is one row of a box's card list."""

    name: str  # Raw.
    facts: Sequence[str]  # The rest of the row, for the alt text.
    draw: Callable[[Canvas, Rect], None]  # The rest of the row, in a space the size of `BODY`.


class _Card(NamedTuple):
    number: int
    entry: Entry
    change: Change


def pages(changes: Sequence[Change]) -> Iterator[list[Change]]:
    """Give the changes to illustrate each page with."""
    order = sorted(range(len(changes)), key=lambda card: ORDER.index(changes[card]))
    for start in range(0, len(order) or 1, PAGE):
        shown = order[start : start + PAGE]
        yield [change if n in shown else "on-another-page" for n, change in enumerate(changes)]


def illustrate_cards(
    entries: Sequence[Entry], changes: Sequence[Change], palette: Callable[[], Palette], say: Words
) -> Illustration:
    """Cards are numbered in the list's order. The frame is in the palette's colours already."""
    listed = enumerate(zip(entries, changes, strict=True), 1)
    cards = [_Card(number, entry, change) for number, (entry, change) in listed if change in ORDER]
    cards.sort(key=lambda card: ORDER.index(card.change))
    return Illustration(
        paint=partial(_paint, cards, palette, say),
        palette=palette,
        alt=fit_alt(_drafts(cards, say)),
    )


def _paint(cards: Sequence[_Card], palette: Callable[[], Palette], say: Words) -> Image.Image:
    """Each row is reduced to the palette as it is drawn: 100 cards in RGB would take 40 MB."""
    if len(cards) == 1:  # A card that is alone takes the whole width.
        row = _row(cards, say)
        half = row.crop((0, 0, CARD + 2 * GAP, row.height))
        return indexed(half.resize((WIDTH, row.height * WIDTH // half.width)), palette())
    starts = range(0, len(cards), COLUMNS)
    rows = [indexed(_row(cards[n : n + COLUMNS], say), palette()) for n in starts]
    rows.append(indexed(Canvas.blank(GAP, NIGHT).image, palette()))
    sheet, y = palette().resize((WIDTH, sum(row.height for row in rows))), 0
    for row in rows:
        sheet.paste(row, (0, y))
        y += row.height
    return sheet


def _row(cards: Sequence[_Card], say: Words) -> Image.Image:
    names = [name_lines(c.entry.name, _fallback(c, say), BODY.w - NUMBER) for c in cards]
    top = GAP + TAB if any(card.change in MARKS for card in cards) else GAP
    height = LINE * max(map(len, names)) + BODY.h + 2 * PADDING
    canvas = Canvas.blank(top + height, NIGHT)
    for column, (card, name) in enumerate(zip(cards, names, strict=True)):
        rect = Rect(GAP + column * (CARD + GAP), top, CARD, height)
        _draw_frame(canvas, rect, card.change, say)
        inside = rect.inset(PADDING)
        for index, line in enumerate(name):
            canvas.put(line, inside.x + 4, inside.y + 15 + index * LINE, "left")
        canvas.text(str(card.number), inside.right - 2, inside.y + 15, align="right")
        card.entry.draw(canvas, BODY._replace(x=inside.x, y=inside.bottom - BODY.h))
    return canvas.image


def _draw_frame(canvas: Canvas, rect: Rect, change: Change, say: Words) -> None:
    if change not in MARKS:
        canvas.box(rect, CREAM, 16)
        return
    colour, shape = MARKS[change]
    word = lettering(say(f"catalogue-mark.{change}"), 32)
    canvas.box(Rect(rect.x, rect.y - TAB, word.width + 68, 2 * TAB), colour, 16)
    canvas.panel(rect, WHITE, 16, colour, 8)
    y = rect.y - TAB // 2 + 3
    canvas.put(_shape(shape), rect.x + 30, y)
    canvas.put(word, rect.x + 52, y, "left")


@cache
def _shape(path: str) -> Image.Image:
    return rasterise(svg(30, 30, [f'<path d="{path}" fill="{INK}"/>'], stroke=2), 32)


def _fallback(card: _Card, say: Words) -> str:
    return say("catalogue-card", number=card.number)


def _drafts(cards: Sequence[_Card], say: Words) -> Iterator[str]:
    """Yields ever shorter texts. Unchanged cards lose their facts and names first."""
    names = [alt_name(card.entry.name, _fallback(card, say)) for card in cards]
    full = [f"{name} ({', '.join(c.entry.facts)})" for name, c in zip(names, cards, strict=True)]
    sizes = [sum(card.change == change for card in cards) for change in ORDER]
    marked = len(cards) - sizes[-1]

    def draft(items: list[str]) -> str:
        parts = [say("catalogue-alt")]
        for change, size in zip(ORDER, sizes, strict=True):
            told, items = items[:size], items[size:]
            if size:
                title = say(f"catalogue-alt-group.{change}", count=size)
                listing = ", ".join([*told, "…"] if len(told) < size else told)
                parts.append(f"{title} {listing}.")
        return " ".join(parts)

    yield draft(full)
    for count in range(len(cards), marked - 1, -1):
        yield draft(full[:marked] + names[marked:count])
    for count in range(marked, -1, -1):
        yield draft(names[:count])
