import asyncio
from datetime import UTC, datetime, timedelta

import aiohttp
import discord
import simcord

from bot.demo.live import LivePreview, run_live


class Reminder(discord.Client):
    """Posts an hour after someone wrote, with no click to prompt it."""

    delay = 3600

    async def on_message(self, message: discord.Message) -> None:
        if not message.author.bot:
            await asyncio.sleep(self.delay)
            await message.channel.send("Your turn!")


async def test_the_clock_catches_up_and_every_tab_shows_what_no_click_caused() -> None:
    async with simcord.run(Reminder(intents=discord.Intents.default())) as env:
        env.backend.clock._epoch = datetime.now(UTC) - timedelta(hours=2)
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        players = [guild.add_member(env.create_user(name)) for name in ("Ana", "Bo")]
        await players[0].send(channel, "Hello")
        async with env.preview(channel, viewers=players, layout="channel") as preview:
            origin, key = preview.url.split("#")
            async with aiohttp.ClientSession(origin, headers={"X-Simcord-Capability": key}) as web:
                tabs = [await open_tab(web, player) for player in players]
                live = LivePreview(preview)
                assert "Your turn!" not in await shown(web, tabs[0])

                await live.tick()

                for tab in tabs:
                    assert "Your turn!" in await shown(web, tab)


async def test_a_timer_of_some_seconds_does_not_hold_a_click() -> None:
    bot = Reminder(intents=discord.Intents.default())
    bot.delay = 20
    async with run_live(bot) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        await guild.add_member(env.create_user("Ana")).send(channel, "Hello")
        assert channel.last_message.content == "Hello"

        await env.advance_time(20)

        assert channel.last_message.content == "Your turn!"


async def open_tab(web: aiohttp.ClientSession, player: simcord.MemberActor) -> str:
    async with web.post("/api/pages", json={"viewer_id": str(player.id)}) as response:
        return str((await response.json())["context"]["id"])


async def shown(web: aiohttp.ClientSession, tab: str) -> str:
    async with web.get("/api/state", headers={"X-Simcord-Context": tab}) as response:
        response.raise_for_status()
        return await response.text()
