"""A Screen with its picture drawn, ready to be sent."""

import zlib
from dataclasses import dataclass
from typing import NamedTuple

from bot.painting import Studio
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


class Painter:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self.backlog = 0  # Pictures being drawn, or waiting to be.

    async def draw(self, screen: Screen, document: Attachment | None = None) -> Message:
        if not screen.picture:
            return Message(screen, document=document)
        self.backlog += 1
        try:
            png = await self._studio.png(screen.picture)
        finally:
            self.backlog -= 1
        name = f"board-{zlib.crc32(png):08x}.png"  # So that no client shows a cached picture.
        return Message(screen, Attachment(name, png, screen.picture.alt), document)
