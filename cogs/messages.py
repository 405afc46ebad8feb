"""The one adapter from a Screen to a Components V2 message, and back from a control's id."""

import asyncio
import io
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord
from discord import ui

from rendering.presenter import UnknownControl
from rendering.screen import MENU_LENGTH, Button, Menu, Payload, Row, Screen

STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "go": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}
# After "~" comes only what makes an id unique: which part of a long menu it is.
_ID = re.compile(r"(\w+):(\w+)(?::([0-9]{1,9}))?:([^:~]+)(?:~[0-9]+)?", re.ASCII)
# Two, so that one slow picture holds up no other table. Each further thread only costs memory.
_PAINTERS = ThreadPoolExecutor(2, "painter")


class Press(NamedTuple):
    """`<scope>:<table>:<revision>:<payload>`, or away from a table without a revision."""

    scope: str
    subject: str
    revision: int
    payload: Payload

    @classmethod
    def read(cls, custom_id: str, chosen: Sequence[str]) -> "Press":
        if not (found := _ID.fullmatch(custom_id)):
            raise UnknownControl
        return cls(found[1], found[2], int(found[3] or 0), (*found[4].split("."), *chosen))


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt: str | None = None


@dataclass(frozen=True)
class Message:
    """A Screen with its picture drawn. Views and files are single-use, so each try builds them."""

    screen: Screen
    picture: Attachment | None = None
    document: Attachment | None = None

    @classmethod
    async def draw(cls, screen: Screen) -> "Message":
        if not screen.picture:
            return cls(screen)
        # A new name for each revision, so that no client shows a cached picture.
        name = f"board-{screen.address.replace(':', '-')}.png"
        png = await asyncio.get_running_loop().run_in_executor(_PAINTERS, screen.picture.png)
        return cls(screen, Attachment(name, png, screen.picture.alt))

    def to_send(self, *, sparing: int | None = None) -> dict[str, Any]:
        called = [discord.Object(person) for person in self.screen.calls if person != sparing]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=called)
        return {"view": self._view(), "files": self._files(), "allowed_mentions": mentions}

    def to_edit(self) -> dict[str, Any]:
        nobody = discord.AllowedMentions.none()
        return {"view": self._view(), "attachments": self._files(), "allowed_mentions": nobody}

    def _files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(file.content), file.name, description=file.alt)
            for file in (self.picture, self.document)
            if file
        ]

    def _view(self) -> ui.LayoutView:
        screen = self.screen
        items: list[ui.Item[Any]] = []
        if screen.heading:
            items.append(ui.TextDisplay(screen.heading))
        if picture := self.picture:
            shown = discord.MediaGalleryItem(
                f"attachment://{picture.name}", description=picture.alt
            )
            items.append(ui.MediaGallery(shown))
        if screen.text:
            items.append(ui.TextDisplay(screen.text))
        if self.document:
            items.append(ui.File(f"attachment://{self.document.name}"))
        for row in screen.rows:
            items += _action_rows(row, screen.address)
        view = ui.LayoutView(timeout=None)
        for item in [ui.Container(*items, accent_colour=screen.accent)] if screen.accent else items:
            view.add_item(item)
        view.stop()  # Keeps it out of discord.py's view store: the router handles its presses.
        return view


def _action_rows(row: Row, address: str) -> Iterator[ui.ActionRow[Any]]:
    if isinstance(row, Menu):
        yield from map(ui.ActionRow, _selects(row, address))
    elif row:
        yield ui.ActionRow(*(_button(button, address) for button in row))


def _custom_id(control: Button | Menu, address: str) -> str:
    return f"{control.scope}:{address}:{'.'.join(control.payload)}"


def _button(button: Button, address: str) -> ui.Button[Any]:
    return ui.Button(
        custom_id=_custom_id(button, address),
        label=_cut(button.label, 80) or None,
        emoji=button.emoji or None,
        style=STYLES[button.style],
        disabled=not button.enabled,
    )


def _selects(menu: Menu, address: str) -> Iterator[ui.Select[Any]]:
    options = [
        discord.SelectOption(
            label=_cut(choice.label, 100),
            value=choice.word,
            description=_cut(choice.detail, 100) or None,
            emoji=choice.emoji or None,
        )
        for choice in menu.choices
    ] or [discord.SelectOption(label="—")]  # Discord wants an option even in a disabled select.
    starts = range(0, len(options), MENU_LENGTH)
    for part, start in enumerate(starts, 1):
        several = len(starts) > 1
        yield ui.Select(
            custom_id=_custom_id(menu, address) + (f"~{part}" if several else ""),
            placeholder=_cut(menu.prompt, 140) + (f" ({part}/{len(starts)})" if several else ""),
            options=options[start : start + MENU_LENGTH],
            max_values=max(menu.most, 1),
            disabled=not menu.choices,
        )


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
