"""The celebration: a toast to the winners, above the score sheet."""

from collections.abc import Sequence

from PIL import Image

from rendering.kit import WIDTH, Canvas, Rect, draw_banner, name_tag, pawn, sprite, sunburst
from rendering.kit.colours import CREAM, GOLD, SEAT_COLOURS, WHITE
from rendering.tavernes.picture.colours import CANDLE, DUSK, HAZE, PARCHMENT, TIMBER
from rendering.tavernes.picture.icons import icon, token
from rendering.tavernes.picture.people import ROLES, bust, guest_appearance
from rendering.tavernes.score_sheet import ScoreLine
from rendering.words import Words
from rules.tavernes.state import State

HEIGHT = 616  # Without the rows of the score sheet.
MIDDLE = WIDTH // 2
CROWD = ("supplier", "dishwasher", "waitress", "noble", "merchant", "monk")
HEADINGS = 124
ROW = 96
COLUMNS = {"nobles": 400, "guests": 518, "cards": 636, "total": 754, "stock": 892}


def paint(
    state: State, lines: Sequence[ScoreLine], names: Sequence[str], say: Words
) -> Image.Image:
    winners = [line.seat for line in lines if line.won]
    banner = Rect(40, 164, WIDTH - 80, 262)
    canvas = sunburst(HEIGHT + ROW * len(lines), banner.cy, DUSK, (*SEAT_COLOURS, WHITE))
    for place, role in enumerate(CROWD):
        x = MIDDLE + (2 * place + 1 - len(CROWD)) * 74
        canvas.put(bust(ROLES[role], 156), x, banner.y - 70)
    draw_banner(canvas, banner, say("tavernes-picture-cheers"), GOLD, GOLD)
    for side in (-1, 1):
        tankard = icon("beer", 124).rotate(side * 14, Image.Resampling.BICUBIC, expand=True)
        canvas.put(tankard, MIDDLE + side * 340, banner.y + 84)
    _draw_winners(canvas, winners, names, say, banner.bottom - 66)

    sheet = Rect(20, banner.bottom + 22, WIDTH - 40, HEADINGS + ROW * len(lines) + 18)
    canvas.panel(sheet, TIMBER, 28, line=4)
    _draw_headings(canvas.below(sheet.y), state, say)
    for rank, line in enumerate(lines):
        row = Rect(sheet.x + 12, sheet.y + HEADINGS + 10 + rank * ROW, sheet.w - 24, ROW - 6)
        _draw_line(canvas, row, line, names[line.seat], say)
    return canvas.image


def _draw_winners(
    canvas: Canvas, winners: Sequence[int], names: Sequence[str], say: Words, y: int
) -> None:
    width, size = 860 // max(len(winners), 1), 56 if len(winners) < 3 else 32
    for place, seat in enumerate(winners):
        tag = name_tag(names[seat], say.seat(seat), width - 80, CREAM, size)
        x = MIDDLE + (2 * place + 1 - len(winners)) * width // 2 - tag.width // 2 + 34
        canvas.put(pawn(seat, 60), x - 38, y)
        canvas.put(tag, x, y, "left")


def _draw_headings(canvas: Canvas, state: State, say: Words) -> None:
    pictures = {
        "nobles": [icon("noble", 70)],
        "guests": [bust(guest_appearance(state.box, 0), 70)],
        "cards": [icon("waitress", 70)],
        "total": [icon("points", 62)],
        "stock": [icon("coin", 50), icon("beer", 50)],
    }
    for column, x in COLUMNS.items():
        canvas.box(Rect(x - 54, 14, 108, 76), HAZE, 14)
        for place, picture in enumerate(pictures[column]):
            canvas.put(picture, x + (2 * place + 1 - len(pictures[column])) * 24, 54)
        canvas.text(say(f"tavernes-picture-sheet.{column}"), x, 111, fill=CREAM)


def _draw_line(canvas: Canvas, row: Rect, line: ScoreLine, name: str, say: Words) -> None:
    canvas.panel(row, CANDLE if line.won else PARCHMENT, 18, SEAT_COLOURS[line.seat], 5)
    canvas.put(pawn(line.seat, 56), row.x + 46, row.cy)
    if line.won:
        canvas.put(sprite("common/star", 56), row.x + 6, row.y + 10)
    tag = name_tag(name, say.seat(line.seat), 236, size=32)
    canvas.put(tag, row.x + 82, row.cy, "left")
    for column, points in (("nobles", line.nobles), ("guests", line.guests), ("cards", line.cards)):
        canvas.text(say("tavernes-short-points", count=points), COLUMNS[column], row.cy, 34)
    canvas.put(token("points", line.total, 84), COLUMNS["total"], row.cy)
    canvas.text(str(line.stock), COLUMNS["stock"], row.cy, 36, TIMBER)
