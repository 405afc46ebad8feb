"""A message is a screen whose picture has been drawn, so that it is ready to be sent."""

import zlib
from dataclasses import dataclass
from typing import NamedTuple

from bot.painting import PainterPool
from rendering.screen import Screen


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt: str | None = None


@dataclass(frozen=True)
class Message:
    screen: Screen
    picture: Attachment | None = None
    document: Attachment | None = None
    is_silent: bool = False  # It notifies nobody, even those who follow the whole channel.


class Painter:
    def __init__(self, painters: PainterPool) -> None:
        self._painters = painters

    async def draw(self, screen: Screen, document: Attachment | None = None) -> Message:
        if not (picture := screen.picture):
            return Message(screen, document=document)
        png = await self._painters.png(picture)
        name = f"board-{zlib.crc32(png):08x}.png"  # So that no client shows a cached picture.
        return Message(screen, Attachment(name, png, picture.alt), document)
