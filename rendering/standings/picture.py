"""A server's leaderboard, as one picture."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from PIL import Image

from rendering.kit import (
    WIDTH,
    Canvas,
    Illustration,
    Palette,
    Rect,
    alt_name,
    build_palette,
    fit_alt,
    lettering,
    name_tag,
    sprite,
)
from rendering.kit.colours import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS, WHITE
from rendering.words import Words

MARGIN, GAP = 24, 20
TITLE_HEIGHT, HEADER_HEIGHT, ROW_HEIGHT = 120, 66, 58
DETAIL_HEIGHT = 30  # Of a second line.
TEXT_SIZE = 36
MEDALS = (GOLD, "#d5dbe8", "#e0a06a")
STRIPE, OWN, FAINT = "#f6e8c8", "#ffe08a", "#7a6785"


class Entry(NamedTuple):
    rank: int  # 0 in a list that is no ranking.
    names: str
    figure: str
    detail: str = ""
    is_own: bool = False  # It is the line of whoever asked.


class Section(NamedTuple):
    title: str
    entries: Sequence[Entry]
    if_empty: str
    is_wide: bool = False  # Otherwise it shares its width with the next.
    note: str = ""  # It says what is left out.


def illustrate(title: str, sections: Sequence[Section], say: Words) -> Illustration:
    paint = partial(_paint, title, sections, say("somebody"))
    return Illustration(paint, _palette, fit_alt(_drafts(title, sections, say)))


def _drafts(title: str, sections: Sequence[Section], say: Words) -> Iterator[str]:
    """Each section loses entries until the text fits, but never the reader's own."""
    most = max(len(section.entries) for section in sections)
    for count in range(most, -1, -1):
        told = [f"{title}."]
        for section in sections:
            kept = [e for index, e in enumerate(section.entries) if index < count or e.is_own]
            cut = "…" if len(kept) < len(section.entries) else ""
            entries = filter(
                None, [*(_in_words(entry, say) for entry in kept), cut or section.note]
            )
            told.append(f"{section.title}. {' / '.join(entries) or section.if_empty}.")
        yield " ".join(told)


def _in_words(entry: Entry, say: Words) -> str:
    who = alt_name(entry.names, say("somebody")) if entry.rank else " ".join(entry.names.split())
    label = say("leaderboard-rank", rank=entry.rank) if entry.rank else entry.detail
    return ", ".join(filter(None, (label, who or say("somebody"), entry.figure)))


def _paint(title: str, sections: Sequence[Section], nobody: str) -> Image.Image:
    bands = _bands(sections)
    heights = [max(_height(section) for section in band) for band in bands]
    canvas = Canvas.blank(TITLE_HEIGHT + sum(heights) + GAP * (len(bands) - 1) + MARGIN, NIGHT)
    heading = lettering(title, 60, GOLD, outline=4)
    canvas.put(heading, WIDTH // 2, TITLE_HEIGHT // 2)
    for side in (-1, 1):
        x = WIDTH // 2 + side * (heading.width // 2 + 44)
        canvas.put(sprite("common/star", width=52), x, TITLE_HEIGHT // 2)
    top = TITLE_HEIGHT
    for number, (band, height) in enumerate(zip(bands, heights, strict=True)):
        width = (WIDTH - 2 * MARGIN - GAP * (len(band) - 1)) // len(band)
        for column, section in enumerate(band):
            frame = Rect(MARGIN + column * (width + GAP), top, width, height)
            _draw_section(canvas, frame, section, SEAT_COLOURS[number % len(SEAT_COLOURS)], nobody)
        top += height + GAP
    return canvas.image


def _bands(sections: Sequence[Section]) -> list[list[Section]]:
    bands: list[list[Section]] = []
    for section in sections:
        if bands and len(bands[-1]) == 1 and not (section.is_wide or bands[-1][0].is_wide):
            bands[-1].append(section)
        else:
            bands.append([section])
    return bands


def _height(section: Section) -> int:
    rows = sum(map(_row_height, section.entries)) or ROW_HEIGHT
    return HEADER_HEIGHT + rows + ROW_HEIGHT * bool(section.note) + GAP


def _row_height(entry: Entry) -> int:
    return ROW_HEIGHT + DETAIL_HEIGHT * bool(entry.detail)


def _draw_section(canvas: Canvas, frame: Rect, section: Section, colour: str, nobody: str) -> None:
    canvas.panel(frame, CREAM, 22)
    header = Rect(frame.x, frame.y, frame.w, HEADER_HEIGHT)
    canvas.panel(header, colour, 22)
    canvas.put(name_tag(section.title, "", frame.w - GAP, INK, TEXT_SIZE), header.cx, header.cy)
    row = Rect(frame.x + 10, header.bottom + GAP // 2, frame.w - 20, ROW_HEIGHT)
    if not section.entries:
        canvas.put(name_tag(section.if_empty, "", row.w, FAINT), row.cx, row.cy)
    for number, entry in enumerate(section.entries):
        row = row._replace(h=_row_height(entry))
        if entry.is_own:
            canvas.panel(row, OWN, 14)
        elif number % 2:
            canvas.box(row, STRIPE, 14)
        _draw_entry(canvas, row, entry, nobody)
        row = row._replace(y=row.bottom)
    if section.note:
        canvas.put(name_tag(section.note, "", row.w, FAINT), row.cx, row.y + ROW_HEIGHT // 2)


def _draw_entry(canvas: Canvas, row: Rect, entry: Entry, nobody: str) -> None:
    left = row.x + 10
    if entry.rank:
        rank = lettering(str(entry.rank), 32)
        width = max(rank.width, 46)
        if entry.rank < 100:
            medal = (*MEDALS, WHITE)[min(entry.rank - 1, len(MEDALS))]
            canvas.disc(left + width // 2, row.cy, 46, medal)
        canvas.put(rank, left + width // 2, row.cy)
        left += width + 10
    figure = lettering(entry.figure, TEXT_SIZE)
    canvas.put(figure, row.right - 10, row.cy, "right")
    room, first_line = row.right - figure.width - GAP - left, row.y + ROW_HEIGHT // 2
    canvas.put(name_tag(entry.names, nobody, room, INK, TEXT_SIZE), left, first_line, "left")
    if entry.detail:
        canvas.put(name_tag(entry.detail, "", room, FAINT), left, row.bottom - GAP, "left")


@cache
def _palette() -> Palette:
    entries = [Entry(rank, "Zoé", "12", "Face A", is_own=rank == 4) for rank in range(1, 5)]
    sections = [Section("Tablée", entries, "", is_wide=True)] * len(SEAT_COLOURS)
    return build_palette([_paint("Tablée", sections, "")])
