"""A Screen with its picture drawn, ready to be sent."""

import asyncio
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from rendering.screen import Screen

# Two, so that one slow picture holds up no other table. Each further thread only costs memory.
_THREADS = ThreadPoolExecutor(2, "painter")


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
    """Draws off the event loop."""

    def __init__(self) -> None:
        self.backlog = 0  # Pictures being drawn, or waiting to be.

    async def draw(self, screen: Screen, document: Attachment | None = None) -> Message:
        if not screen.picture:
            return Message(screen, document=document)
        self.backlog += 1
        try:
            png = await asyncio.get_running_loop().run_in_executor(_THREADS, screen.picture.png)
        finally:
            self.backlog -= 1
        name = f"board-{zlib.crc32(png):08x}.png"  # So that no client shows a cached picture.
        return Message(screen, Attachment(name, png, screen.picture.alt), document)
