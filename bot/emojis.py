"""The games' signs become the application's emojis, in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.play.outlets import Blocked, TimedOut, Undelivered
from bot.store import Store, StoreError, Unconfirmed
from bot.store.emojis import EmojiSet
from cogs.emojis import Emojis
from cogs.requests import Requests
from rendering import PRESENTERS
from rendering.emojis import OUR_NAME, EmojiFile, source_of

log = logging.getLogger(__name__)

T = TypeVar("T")
Draw = Callable[[str], Awaitable[dict[str, EmojiFile]]]

MOST_EMOJIS = 2000  # Discord allows an application this many.
MOST_REFUSALS = 3  # After this many, the rest of a game's emojis wait for the next try.
# These are in seconds. Discord warns that the rate that it announces for emojis may be wrong.
UPLOAD_PAUSE = 1.0
FIRST_RETRY, LAST_RETRY = 15, 3600


class EmojiKeeper:
    """Only the process that is given a way to `draw` uploads. The others read what it has done."""

    def __init__(
        self, client: discord.Client, store: Store, emojis: Emojis, requests: Requests
    ) -> None:
        self._client = client
        self._store = store
        self._emojis = emojis
        self._requests = requests
        self._listed: dict[str, discord.Emoji] = {}

    async def keep(self, draw: Draw | None) -> None:
        delay = FIRST_RETRY
        while True:
            self._emojis.doubted.clear()
            if await self.update(draw, UPLOAD_PAUSE):
                delay = FIRST_RETRY
                await self._emojis.doubted.wait()
            await asyncio.sleep(delay)
            delay = min(2 * delay, LAST_RETRY)

    async def update(self, draw: Draw | None, pause: float = 0) -> bool:
        """Return whether every sign now has its emoji."""
        games = [game for game, presenter in PRESENTERS.items() if presenter.signs]
        try:
            listed = await self._ask(self._client.fetch_application_emojis())
            self._listed = {emoji.name: emoji for emoji in listed}
            sources = {game: await asyncio.to_thread(source_of, game) for game in games}
            lacking = [game for game in games if not await self._learn(game, sources[game])]
            if draw:
                for game in lacking:
                    await self._upload(game, sources[game], draw, pause)
            return all([await self._learn(game, sources[game]) for game in lacking])
        except (Undelivered, StoreError, Unconfirmed, OSError) as error:
            log.warning("Ordinary emojis stand in for ours until the next try: %r", error)
            return False

    async def _learn(self, game: str, source: str) -> bool:
        """Messages use those that Discord has. Return whether these are all, and up to date."""
        drawn = await self._store.emojis.of(game)
        listed = self._listed
        known = {sign: str(listed[name]) for sign, name in drawn.names.items() if name in listed}
        self._emojis.learn(game, known)
        return drawn.source == source and len(known) == len(drawn.names)

    async def _upload(self, game: str, source: str, draw: Draw, pause: float) -> None:
        try:
            files = await draw(game)
        except Exception as error:  # Another package's code can fail in any way.
            log.warning("Cannot draw the emojis of %s: %r", game, error)
            return
        names = {sign: file.name for sign, file in files.items()}
        await self._store.emojis.save(game, EmojiSet(source, names))
        if lacking := [file for file in files.values() if file.name not in self._listed]:
            log.info("Uploading %d emojis for %s", len(lacking), game)
        refusals = 0
        for name, png in lacking:
            if len(self._listed) >= MOST_EMOJIS:
                await self._make_room()
            try:
                creating = self._client.create_application_emoji(name=name, image=png)
                self._listed[name] = await self._ask(creating)
            except Blocked as error:  # The next may be accepted.
                log.warning("Discord refused the emoji %s: %r", name, error)
                if (refusals := refusals + 1) == MOST_REFUSALS:
                    break
            await asyncio.sleep(pause)
        await self._learn(game, source)

    async def _make_room(self) -> None:
        """Replaced art goes only now, the oldest first, since earlier messages still show it."""
        sets = [await self._store.emojis.of(game) for game in PRESENTERS]
        in_use = {name for drawn in sets for name in drawn.names.values()}
        replaced = [
            emoji
            for name, emoji in self._listed.items()
            if emoji.user == self._client.user and OUR_NAME.fullmatch(name) and name not in in_use
        ]
        if not replaced:
            raise Undelivered("the application has no room for more emojis")
        oldest = min(replaced, key=lambda emoji: emoji.id)
        await self._ask(oldest.delete())
        del self._listed[oldest.name]

    async def _ask(self, request: Awaitable[T]) -> T:
        """discord.py sits out a long rate limit, and a second request would upload twice."""
        while True:
            try:
                return await self._requests.send(request)
            except TimedOut as late:
                request = late.request
