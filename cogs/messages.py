"""The one adapter from a Screen to a Components V2 message, and back from a control's id."""

import io
import re
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ui

from bot.play.messages import Message
from bot.play.requests import Request
from cogs.commands import CommandLinks
from cogs.emojis import NO_ART, Art, Emojis
from rendering.form import Filled
from rendering.scene import VERBATIM
from rendering.screen import MENU_LENGTH, Button, Menu, Row, Screen, cut

T = TypeVar("T")

INVALID_FORM = 50035
TEXT_LENGTH, LABEL_LENGTH, OPTION_LENGTH = 4000, 80, 100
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


class Markup(NamedTuple):
    """Messages hold these ids, which only Discord can give."""

    commands: CommandLinks
    emojis: Emojis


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
        filled=_filled(data.get("components", ())),
        source="panel" if in_panel else "board",
        beside_picture=bool(interaction.message and board_of(interaction.message)),
    )


def _filled(labels: Sequence[Any]) -> Filled:
    inputs = (label["component"] for label in labels)
    return {
        i["custom_id"]: [i["value"]] if i.get("value") else i.get("values") or [] for i in inputs
    }


def board_of(message: discord.Message) -> str | None:
    """Return whose board this is. Other messages with a picture and controls name no table."""
    has_picture = any(
        isinstance(p, discord.MediaGalleryComponent) for p in _walk(message.components)
    )
    return table_of(message) if has_picture else None


def table_of(message: discord.Message) -> str | None:
    ids = (_ID.fullmatch(getattr(p, "custom_id", None) or "") for p in _walk(message.components))
    return next((found[2] for found in ids if found), None)


def _walk(components: Sequence[Any]) -> Iterator[Any]:
    for component in components:
        yield component
        yield from _walk(getattr(component, "children", ()))


async def send(
    request: Callable[..., Awaitable[T]], message: Message, markup: Markup, **more: Any
) -> T:
    return await _with_fallback(lambda shown: request(**to_send(shown), **more), message, markup)


async def edit(request: Callable[..., Awaitable[T]], message: Message, markup: Markup) -> T:
    return await _with_fallback(lambda shown: request(**to_edit(shown)), message, markup)


async def _with_fallback(
    request: Callable[[Message], Awaitable[T]], message: Message, markup: Markup
) -> T:
    """Discord refuses a whole message for one emoji that it does not know."""
    screen = message.screen
    # A notification would spell an emoji's code out.
    art = NO_ART if screen.calls else markup.emojis.of(screen.game)
    try:
        return await request(replace(message, screen=marked_up(screen, markup.commands, art)))
    except discord.HTTPException as error:
        if art is NO_ART or error.code != INVALID_FORM or "emoji" not in error.text:
            raise
    markup.emojis.doubted.set()
    return await request(replace(message, screen=marked_up(screen, markup.commands, NO_ART)))


def marked_up(screen: Screen, links: CommandLinks, art: Art) -> Screen:
    texts = art.in_texts([links.apply(screen.heading), links.apply(screen.text)], TEXT_LENGTH)
    heading, text = (text.replace(VERBATIM, "") for text in texts)
    return replace(screen, heading=heading, text=text, rows=list(map(art.in_row, screen.rows)))


def to_send(message: Message) -> dict[str, Any]:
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
        return {"content": screen.text, "view": view, "allowed_mentions": mentions}
    return {
        "view": _layout(message),
        "files": _files(message),
        "allowed_mentions": mentions,
        "silent": message.is_silent,
    }


def to_edit(message: Message) -> dict[str, Any]:
    nobody = discord.AllowedMentions.none()
    return {
        "view": _layout(message),
        "attachments": _files(message),
        "allowed_mentions": nobody,
    }


def _files(message: Message) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(file.content), file.name, description=file.alt)
        for file in (message.picture, message.document)
        if file
    ]


def _layout(message: Message) -> ui.LayoutView:
    screen = message.screen
    items: list[ui.Item[Any]] = []
    if screen.heading:
        items.append(ui.TextDisplay(screen.heading))
    if picture := message.picture:
        shown = discord.MediaGalleryItem(f"attachment://{picture.name}", description=picture.alt)
        items.append(ui.MediaGallery(shown))
    if screen.text:
        items.append(ui.TextDisplay(screen.text))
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
        label=cut(button.label, LABEL_LENGTH) or None,
        emoji=button.emoji or None,
        style=STYLES[button.style],
        disabled=not button.enabled,
    )


def _selects(menu: Menu, address: str) -> Iterator[ui.Select[Any]]:
    options = [
        discord.SelectOption(
            label=cut(choice.label, OPTION_LENGTH),
            value=choice.word,
            description=cut(choice.detail, OPTION_LENGTH) or None,
            emoji=choice.emoji or None,
        )
        for choice in menu.choices
    ] or [discord.SelectOption(label="—")]  # Discord wants an option even in a disabled select.
    starts = range(0, len(options), MENU_LENGTH)
    for part, start in enumerate(starts, 1):
        several = len(starts) > 1
        yield ui.Select(
            custom_id=_custom_id(menu, address) + (f"~{part}" if several else ""),
            placeholder=cut(menu.prompt, PROMPT_LENGTH)
            + (f" ({part}/{len(starts)})" if several else ""),
            options=options[start : start + MENU_LENGTH],
            max_values=max(menu.most, 1),
            disabled=not menu.choices,
        )
