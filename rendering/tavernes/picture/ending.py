"""The celebration: a toast, then each tavern as it was built, under its points."""

from collections.abc import Sequence

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, name_tag, pawn, sprite, sunburst
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS, WHITE
from rendering.tavernes.picture import house
from rendering.tavernes.picture.colours import CANDLE, DUSK, TIMBER
from rendering.tavernes.picture.icons import icon, token
from rendering.tavernes.picture.room import BEAM
from rendering.tavernes.score_sheet import ScoreLine
from rendering.words import Words
from rules.tavernes.state import State

CROWD = ("supplier", "dishwasher", "waitress", "noble", "merchant", "monk")
CROWD_HEIGHT = 124
TOAST = 116
HOUSE = house.Layout(1, house.LOW.bay._replace(h=153), 0.9)  # Four of them fit a phone.
STOREY = BEAM + HOUSE.height + 2
COLUMNS = {"nobles": 586, "guests": 706, "cards": 826, "total": 940}
SIGNS = {"nobles": "noble", "guests": "guest", "cards": "waitress", "total": "points"}


def paint(
    state: State, lines: Sequence[ScoreLine], names: Sequence[str], say: Words
) -> Image.Image:
    winners = sum(line.won for line in lines)
    # Four taverns leave a phone no room for the crowd.
    top = CROWD_HEIGHT if winners and len(lines) < 4 else 0
    canvas = sunburst(top + TOAST + STOREY * len(lines), top, DUSK, (*SEAT_COLOURS, WHITE))
    for place, role in enumerate(CROWD if top else ()):
        canvas.put(icon(role, 128), WIDTH // 2 + (2 * place + 1 - len(CROWD)) * 74, top - 58)
    canvas.fill(Rect(0, top, WIDTH, canvas.image.height - top), NIGHT)
    _draw_toast(canvas.below(top), winners, say)
    totals = [line.total for line in lines]
    for rank, line in enumerate(lines):
        storey = canvas.below(top + TOAST + rank * STOREY)
        house.draw(storey.below(BEAM - 2), HOUSE, state.box, state.taverns[line.seat])
        _draw_line(storey, line, names[line.seat], say, is_tied=totals.count(line.total) > 1)
    return canvas.image


def _draw_toast(canvas: Canvas, winners: int, say: Words) -> None:
    canvas.panel(Rect(6, 2, WIDTH - 12, TOAST - 6), NIGHT, 18, GOLD, 4)
    title = say("tavernes-picture-cheers" if winners else "tavernes-picture-phase.over")
    canvas.put(icon("beer", 84), 62, TOAST // 2)
    canvas.text(title, 116, 42, 58, GOLD, outline=4, align="left")
    canvas.text(say("tavernes-picture-toast", count=winners), 118, 90, fill=CREAM, align="left")
    for column, x in COLUMNS.items():
        canvas.put(icon(SIGNS[column], 58), x, 42)
        canvas.text(say(f"tavernes-picture-sheet.{column}"), x, 90, fill=CREAM)


def _draw_line(canvas: Canvas, line: ScoreLine, name: str, say: Words, *, is_tied: bool) -> None:
    """The stock is shown only where it breaks a tie."""
    y, ink = BEAM // 2, INK if line.won else CREAM
    beam = Rect(6, 0, WIDTH - 12, BEAM)
    canvas.panel(beam, CANDLE if line.won else TIMBER, 14, SEAT_COLOURS[line.seat], 5)
    canvas.put(pawn(line.seat, 40), 40, y)
    tag = name_tag(name, say.seat(line.seat), 230 if is_tied else 380, ink, 36)
    canvas.put(tag, 70, y, "left")
    if line.won:
        canvas.put(sprite("common/star", 50), 102 + tag.width, y)
    if is_tied:
        canvas.text(say("tavernes-picture-stock", count=line.stock), 520, y, 29, ink, align="right")
    parts = {"nobles": line.nobles, "guests": line.guests, "cards": line.cards}
    for (column, points), sign in zip(parts.items(), "++=", strict=True):
        canvas.text(str(points), COLUMNS[column], y, 40, ink)
        canvas.text(sign, COLUMNS[column] + 58, y, 32, ink)
    canvas.put(token("points", line.total, 72), COLUMNS["total"], y + 4)
