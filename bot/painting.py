"""Turning pictures into PNG files, off the event loop."""

import asyncio
import logging
import multiprocessing
import pickle
import signal
import socket
import struct
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from itertools import count

from bot.process import keep_memory_low, spare_the_collector
from rendering.kit import Illustration

log = logging.getLogger(__name__)

HEADER = struct.Struct(">QI")  # A picture's number, and how many bytes follow.
RESTART_AFTER = 10  # Seconds.
PATIENCE = 20  # Seconds for a picture, queue included, after which the process is taken for stuck.
# Two, so that one slow picture holds up no other table. Each further thread only costs memory.
_THREADS = ThreadPoolExecutor(2, "painter")


class Studio:
    """Paints in threads, or in a process of its own while that is open.

    Threads take turns with the event loop, so only the process gains a second core.
    """

    def __init__(self) -> None:
        self.backlog = 0  # Pictures being painted, or waiting to be.
        self._writer: asyncio.StreamWriter | None = None
        self._awaited: dict[int, asyncio.Future[bytes]] = {}
        self._numbers = count()

    async def png(self, picture: Illustration) -> bytes:
        """What the process fails to paint is tried here, where a fault has its traceback."""
        self.backlog += 1
        try:
            if png := await self._from_the_process(picture):
                return png
            return await asyncio.get_running_loop().run_in_executor(_THREADS, picture.png)
        finally:
            self.backlog -= 1

    async def _from_the_process(self, picture: Illustration) -> bytes:
        if not (writer := self._writer):
            return b""
        try:
            order = pickle.dumps(picture)
        except (pickle.PicklingError, AttributeError, TypeError):  # A game may paint by a lambda.
            return b""
        number = next(self._numbers)
        self._awaited[number] = asyncio.get_running_loop().create_future()
        try:
            writer.write(HEADER.pack(number, len(order)) + order)
            async with asyncio.timeout(PATIENCE):
                return await self._awaited[number]
        except TimeoutError:
            writer.transport.abort()
            return b""
        finally:
            del self._awaited[number]

    @asynccontextmanager
    async def own_process(self) -> AsyncIterator[None]:
        tried = asyncio.Event()
        keeper = asyncio.create_task(self._keep_a_process(tried))
        try:
            await tried.wait()
            yield
        finally:
            keeper.cancel()
            await asyncio.wait([keeper])

    async def _keep_a_process(self, tried: asyncio.Event) -> None:
        while True:
            with suppress(OSError, asyncio.IncompleteReadError):
                async with _painting_process() as (reader, writer):
                    tried.set()
                    await self._receive(reader, writer)
            tried.set()
            log.warning("The painting process has stopped. Another starts in %d s.", RESTART_AFTER)
            await asyncio.sleep(RESTART_AFTER)

    async def _receive(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        try:
            while True:
                number, size = HEADER.unpack(await reader.readexactly(HEADER.size))
                self._deliver(number, await reader.readexactly(size))
        finally:
            self._writer = None
            for number in self._awaited:
                self._deliver(number, b"")

    def _deliver(self, number: int, png: bytes) -> None:
        if (awaited := self._awaited.get(number)) and not awaited.done():
            awaited.set_result(png)


@asynccontextmanager
async def _painting_process() -> AsyncIterator[tuple[asyncio.StreamReader, asyncio.StreamWriter]]:
    ours, theirs = socket.socketpair()
    context = multiprocessing.get_context("spawn")
    process = context.Process(target=_paint_orders, args=[theirs], name="painter", daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            reader, writer = await asyncio.open_connection(sock=ours)
            with closing(writer):
                yield reader, writer
        finally:
            process.kill()
            process.join()


def _paint_orders(link: socket.socket) -> None:
    """In the painting process, until the bot closes its end."""
    for stop in (signal.SIGINT, signal.SIGTERM):  # The bot still has presses to finish.
        signal.signal(stop, signal.SIG_IGN)
    keep_memory_low()
    spare_the_collector()
    sending = threading.Lock()

    def paint(number: int, order: bytes) -> None:
        try:
            png = pickle.loads(order).png()
        except Exception:  # The bot tries it again, and tells why.
            png = b""
        with sending:
            link.sendall(HEADER.pack(number, len(png)) + png)

    with link.makefile("rb") as orders, suppress(OSError):
        while len(header := orders.read(HEADER.size)) == HEADER.size:
            number, size = HEADER.unpack(header)
            _THREADS.submit(paint, number, orders.read(size))
