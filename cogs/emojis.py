"""The application's own emojis, as messages use them. `bot/emojis.py` uploads them."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from rendering import PRESENTERS
from rendering.screen import Button, Choice, Menu, Row
from rendering.signs import Sign, with_art

Control = TypeVar("Control", Button, Choice)


class Art:
    """These are the emojis that Discord has for one game."""

    def __init__(self, signs: Sequence[Sign] = (), by_name: Mapping[str, str] = {}) -> None:
        self._by_name = by_name
        first = {str(sign): sign.name for sign in reversed(signs) if sign}
        self._by_unicode = {sign: by_name[name] for sign, name in first.items() if name in by_name}

    def in_texts(self, texts: Sequence[str], limit: int) -> list[str]:
        return with_art(texts, self._by_unicode, limit)

    def in_row(self, row: Row) -> Row:
        if isinstance(row, Menu):
            return replace(row, choices=[self._on(choice) for choice in row.choices])
        # The table's own buttons look the same in every game.
        return [button if button.scope == "table" else self._on(button) for button in row]

    def _on(self, control: Control) -> Control:
        sign = control.emoji
        art = self._by_name.get(sign.name) if isinstance(sign, Sign) else self._by_unicode.get(sign)
        if not art:
            return control
        if isinstance(sign, Sign) and sign.stays:
            return replace(control, emoji=art, label=f"{sign} {control.label}".strip())
        return replace(control, emoji=art)


NO_ART = Art()


class Emojis:
    def __init__(self) -> None:
        self._art: dict[str, Art] = {}
        self.doubted = asyncio.Event()  # Discord has refused one, which may have been deleted.

    def of(self, game: str) -> Art:
        return self._art.get(game, NO_ART)

    def learn(self, game: str, by_name: Mapping[str, str]) -> None:
        self._art[game] = Art(PRESENTERS[game].signs, by_name)
