"""A message, described without Discord: text, a picture and controls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal

from rendering.kit import Illustration

Payload = tuple[str, ...]
Style = Literal["plain", "main", "go", "danger"]
# "play" is any step towards a move, "table" the rest of a table's life, "rules" a page to read,
# "learn" a step of a lesson, "box" a server's components, "setup" its settings, "ranks" a page
# of its leaderboard, "me" a person's own, "new" a game's start form, and "tournament" all that is
# asked of one.
Scope = Literal[
    "play", "table", "rules", "learn", "box", "setup", "ranks", "me", "new", "tournament"
]

MENU_LENGTH = 25
# With their rows. Discord allows 40 parts, and a frame, texts and picture take 4.
MOST_CONTROLS = 36
PHONE_ROW = 4  # Buttons with words that fit side by side on a phone.
LONGEST_ROW = 5  # Discord's limit.
# Rough sizes on a phone, in pixels. A button's include the gap that follows it.
PHONE_LINE, NARROWEST, MARGINS, EMOJI, LETTER = 358, 56, 32, 22, 7


@dataclass(frozen=True)
class Button:
    payload: Payload
    label: str = ""
    emoji: str = ""
    style: Style = "plain"
    enabled: bool = True
    scope: Scope = "play"
    stamp: str = ""  # Of what it means at its table. The bot adds it.


@dataclass(frozen=True)
class Choice:
    word: str  # Added to the menu's payload when chosen.
    label: str
    detail: str = ""
    emoji: str = ""


@dataclass(frozen=True)
class Menu:
    """A select, of any length. With no choice, it is shown disabled."""

    payload: Payload
    prompt: str
    choices: Sequence[Choice]
    most: int = 1  # That can be chosen together.
    scope: Scope = "play"
    stamp: str = ""


Row = Sequence[Button] | Menu


@dataclass(frozen=True)
class Screen:
    text: str = ""
    rows: Sequence[Row] = ()
    heading: str = ""
    picture: Illustration | None = None
    accent: int | None = None
    address: str = ""  # What its controls belong to: a table, a game, or a lesson's step.
    game: str = ""  # Its signs are shown as this game's art.
    calls: Sequence[int] = ()  # The people to notify. It is then sent as plain text.

    def under(self, note: str) -> "Screen":
        return replace(self, text=lines([note, self.text]))


def in_rows(buttons: Sequence[Button], width: int = PHONE_ROW) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def is_one_line(buttons: Sequence[Button]) -> bool:
    """Guess whether a phone shows these buttons side by side."""
    widths = (MARGINS + LETTER * len(b.label) + (EMOJI if b.emoji else 0) for b in buttons)
    width = sum(max(width, NARROWEST) for width in widths)
    return len(buttons) <= LONGEST_ROW and width <= PHONE_LINE


def in_lines(buttons: Sequence[Button]) -> list[list[Button]]:
    """Put the buttons, in order, in rows that a phone does not wrap."""
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and is_one_line([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def without_signs(buttons: Sequence[Button]) -> list[Button]:
    return [replace(button, emoji="") for button in buttons]


def fits(rows: Sequence[Row]) -> bool:
    parts = (
        2 * max(ceil(len(row.choices) / MENU_LENGTH), 1) if isinstance(row, Menu) else 1 + len(row)
        for row in rows
    )
    return sum(parts) <= MOST_CONTROLS


def lines(parts: Iterable[str]) -> str:
    return "\n".join(part for part in parts if part)


def cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
