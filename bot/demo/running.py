"""The demo, from start to stop."""

import asyncio
import contextlib
import tempfile
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from bot.app import Tablee
from bot.demo.commands import Commands
from bot.demo.opening import Opening
from bot.demo.server import Server
from bot.demo.world import World
from bot.process import CannotRun
from bot.shards import EVERY_SERVER
from bot.store.sqlite import files
from bot.store.sqlite.serving import sole_bot_on
from rendering.emojis import draw_emojis
from rendering.words import Words

FIRST_SCHEMA = 1  # The demo of that release kept nothing.


async def run_demo(
    say: Words, port: int, database: Path | None, announce: Callable[[str], None]
) -> None:
    """Serve the page until cancelled."""
    async with contextlib.AsyncExitStack() as stack:
        if database is None:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="tablee-demo-"))
            database = Path(folder, "demo.db")
        server = await stack.enter_async_context(_started(say, database))
        try:
            address = await stack.enter_async_context(server.listening(port))
        except OSError:
            raise CannotRun(say("demo-busy-port", port=str(port))) from None
        announce(address)
        await asyncio.Event().wait()


@contextlib.asynccontextmanager
async def _started(say: Words, database: Path) -> AsyncIterator[Server]:
    # Here, a real bot's servers and channels would seem gone, and their games be ended.
    refusal = CannotRun(say("demo-real-database", database=str(database)))
    if files.version_of(database) == FIRST_SCHEMA:  # Before opening it, which would upgrade it.
        raise refusal
    with sole_bot_on(database, None):
        world, bot = World(), Tablee(database)
        try:
            await world.log_in(bot)
            if await bot.store.servers.present(EVERY_SERVER) - {world.guild.id}:
                raise refusal
            await bot.emoji_keeper.update(lambda game: asyncio.to_thread(draw_emojis, game))
            commands = Commands(world.commands(), world.players)
            opening = Opening(world, commands, bot.store)
            await opening.restore_threads()
            await world.connect(bot)
            commands.add(world.commands(world.guild.id))
            yield Server(world, commands, opening.welcome)
        finally:
            await bot.close()
