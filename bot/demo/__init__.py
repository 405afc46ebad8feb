"""The real bot on a simulated Discord, played in a browser."""

import contextlib
import tempfile
from collections.abc import AsyncIterator, Callable
from pathlib import Path

import simcord

from bot import create_bot
from bot.demo.live import LivePreview, run_live, speak, start_clock_now
from bot.process import CannotRun
from rendering.words import Words
from rules import GAMES

PLAYERS = ("Alice", "Bruno", "Chloé", "David")
OPENING_GAME, OPENING_SEATS = "affames", 3


async def run_demo(say: Words, port: int, announce: Callable[[str], None]) -> None:
    """Serve the page until cancelled, or until it is closed from its own menu."""
    async with _simulated_discord() as env, contextlib.AsyncExitStack() as stack:
        locale = "fr" if say.locale == "fr" else "en-US"
        speak(env, locale)
        start_clock_now(env)
        channel, players = await _set_the_table(env, say)
        preview = env.preview(channel, viewers=players, layout="channel", locale=locale, port=port)
        live = LivePreview(preview)
        try:
            await stack.enter_async_context(preview)  # It only ever binds 127.0.0.1.
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise CannotRun(say("demo-busy-port", port=str(port))) from None
            raise
        announce(preview.url)
        await live.run()


@contextlib.asynccontextmanager
async def _simulated_discord() -> AsyncIterator[simcord.Env]:
    with tempfile.TemporaryDirectory(prefix="tablee-demo-") as folder:
        bot = create_bot(Path(folder, "demo.db"))
        try:
            async with run_live(bot) as env:
                yield env
        finally:
            await bot.close()  # simcord never does, and an open store would block the exit.


async def _set_the_table(
    env: simcord.Env, say: Words
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """A server whose one channel holds the instructions, then a game under way."""
    env.backend.edit_bot_profile("Tablée")
    guild = env.create_guild("Tablée")
    channel = guild.create_text_channel(say("demo-channel"), topic=say("demo-topic"))
    players = [guild.add_member(env.create_user(name)) for name in PLAYERS]
    guide = guild.add_member(env.create_user("Guide"))
    await env.settle()
    games = say.series([f"`/{name}`" for name in GAMES])
    await guide.send(channel, say("demo-welcome", games=games))
    await players[0].slash(channel, f"{OPENING_GAME} start", players=OPENING_SEATS)
    return channel, players
