"""The one adapter from a Screen to a Components V2 message, and back from a control's id."""

import io
import re
from collections.abc import Iterator, Sequence
from typing import Any

import discord
from discord import ui

from bot.play.messages import Message
from bot.play.requests import Request
from cogs.commands import CommandLinks
from rendering.screen import MENU_LENGTH, Button, Menu, Row

LABEL_LENGTH, OPTION_LENGTH = 80, 100
PROMPT_LENGTH = 140  # Of 150, which leaves room to number the parts of a long menu.
STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "go": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}
# `<scope>:<table>:<stamp>:<payload>`, or `<scope>:<game>:<payload>` away from a table.
# After "~" comes only what makes an id unique: which part of a long menu it is.
_ID = re.compile(r"(\w+):(\w+)(?::(\w{1,17}))?:([^:~]+)(?:~[0-9]+)?", re.ASCII)


def read_press(interaction: discord.Interaction) -> Request:
    """An id is input like any other. One that cannot be read has no scope, and is refused."""
    data: Any = interaction.data
    if not (found := _ID.fullmatch(data["custom_id"])):
        return Request("", ())
    scope, subject, stamp, payload = found.groups()
    in_panel = interaction.message and interaction.message.flags.ephemeral
    return Request(
        scope=scope,
        payload=(*payload.split("."), *data.get("values", ())),
        subject=subject,
        stamp=stamp or "",
        source="panel" if in_panel else "board",
        beside_picture=bool(interaction.message and board_of(interaction.message)),
    )


def board_of(message: discord.Message) -> str | None:
    """Return whose board this is. No other public message has both a picture and controls."""
    parts = list(_walk(message.components))
    if not any(isinstance(part, discord.MediaGalleryComponent) for part in parts):
        return None
    ids = (_ID.fullmatch(getattr(part, "custom_id", None) or "") for part in parts)
    return next((found[2] for found in ids if found), None)


def _walk(components: Sequence[Any]) -> Iterator[Any]:
    for component in components:
        yield component
        yield from _walk(getattr(component, "children", ()))


def to_send(message: Message, links: CommandLinks) -> dict[str, Any]:
    """Views and files are single-use, so each try builds its own."""
    screen = message.screen
    called = [discord.Object(person) for person in screen.calls]
    mentions = discord.AllowedMentions(everyone=False, roles=False, users=called)
    if called:  # A notification shows a message's plain text, and nothing of its components.
        view = ui.View(timeout=None)
        for row in screen.rows:
            assert not isinstance(row, Menu)
            for button in row:
                view.add_item(_button(button, screen.address))
        view.stop()
        return {"content": links.apply(screen.text), "view": view, "allowed_mentions": mentions}
    return {"view": _layout(message, links), "files": _files(message), "allowed_mentions": mentions}


def to_edit(message: Message, links: CommandLinks) -> dict[str, Any]:
    nobody = discord.AllowedMentions.none()
    return {
        "view": _layout(message, links),
        "attachments": _files(message),
        "allowed_mentions": nobody,
    }


def _files(message: Message) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(file.content), file.name, description=file.alt)
        for file in (message.picture, message.document)
        if file
    ]


def _layout(message: Message, links: CommandLinks) -> ui.LayoutView:
    screen = message.screen
    items: list[ui.Item[Any]] = []
    if screen.heading:
        items.append(ui.TextDisplay(links.apply(screen.heading)))
    if picture := message.picture:
        shown = discord.MediaGalleryItem(f"attachment://{picture.name}", description=picture.alt)
        items.append(ui.MediaGallery(shown))
    if screen.text:
        items.append(ui.TextDisplay(links.apply(screen.text)))
    if message.document:
        items.append(ui.File(f"attachment://{message.document.name}"))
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
    parts = [control.scope, address, control.stamp, ".".join(control.payload)]
    return ":".join(part for part in parts if part)


def _button(button: Button, address: str) -> ui.Button[Any]:
    return ui.Button(
        custom_id=_custom_id(button, address),
        label=_cut(button.label, LABEL_LENGTH) or None,
        emoji=button.emoji or None,
        style=STYLES[button.style],
        disabled=not button.enabled,
    )


def _selects(menu: Menu, address: str) -> Iterator[ui.Select[Any]]:
    options = [
        discord.SelectOption(
            label=_cut(choice.label, OPTION_LENGTH),
            value=choice.word,
            description=_cut(choice.detail, OPTION_LENGTH) or None,
            emoji=choice.emoji or None,
        )
        for choice in menu.choices
    ] or [discord.SelectOption(label="—")]  # Discord wants an option even in a disabled select.
    starts = range(0, len(options), MENU_LENGTH)
    for part, start in enumerate(starts, 1):
        several = len(starts) > 1
        yield ui.Select(
            custom_id=_custom_id(menu, address) + (f"~{part}" if several else ""),
            placeholder=_cut(menu.prompt, PROMPT_LENGTH)
            + (f" ({part}/{len(starts)})" if several else ""),
            options=options[start : start + MENU_LENGTH],
            max_values=max(menu.most, 1),
            disabled=not menu.choices,
        )


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
