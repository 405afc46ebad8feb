"""What the first tab finds: the games of the last run, or else a new one."""

from contextlib import suppress

import discord
from simcord.backend.models import Channel

from bot.demo.commands import Commands
from bot.demo.world import World
from bot.store import Store, Table
from bot.store.places import Thread
from rendering.words import Words
from rules import Refusal
from rules.saving import Unreadable

OPENING_GAME = "/affames start players:2 computers:1"


class Opening:
    def __init__(self, world: World, commands: Commands, store: Store) -> None:
        self._world = world
        self._commands = commands
        self._store = store
        self._is_done = False

    async def restore_threads(self) -> None:
        """This must run before the bot connects, since it ends a table whose channel is gone."""
        world = self._world
        for table in await self._store.running_on(world.guild.id):
            if table.channel not in world.backend.channels:
                self._restore_thread(table)

    def _restore_thread(self, table: Table) -> None:
        """Recreates the table's thread, under a card that the bot will fill in."""
        backend, say = self._world.backend, Words(table.locale)
        place, bot = table.place, backend.bot_user.id
        parent = place.card_channel if isinstance(place, Thread) else self._world.channels[0].id
        name = say(f"{table.game}-title")
        if starter := self._world.players.get(table.starter or 0):
            name += f" · {starter}"
        text = {"type": discord.ComponentType.text_display.value, "content": f"🎲 {name}"}
        layout = discord.MessageFlags.components_v2.flag
        card = backend.prepare_message(parent, bot, None, components=[text], flags=layout)
        card.id = table.channel
        backend.commit_message(card, broadcast=False)
        backend.create_thread(parent, name, bot, message_id=card.id, broadcast=False)

    async def welcome(self, say: Words) -> None:
        """The first tab opens the game, so that it is in that browser's language."""
        if self._is_done:
            return
        self._is_done = True
        world = self._world
        for channel in list(world.backend.channels.values()):
            if table_id := await self._store.running_in(channel.id):
                await self._run(await self._first_player_at(table_id), channel, "/table board", say)
            elif channel is world.channels[0]:
                await self._run(world.manager, channel, OPENING_GAME, say)

    async def _first_player_at(self, table_id: str) -> int:
        try:
            snapshot = await self._store.load(table_id)
        except Unreadable:  # `/table board` will say why.
            return self._world.manager
        seated = [seat.person for seat in snapshot.table.seats] if snapshot else []
        return next(filter(None, seated), self._world.manager)

    async def _run(self, player: int, channel: Channel, line: str, say: Words) -> None:
        with suppress(Refusal):  # Too late for an answer: the bot posts the board all the same.
            await self._world.run(player, channel, say.locale, self._commands.read(line, say, {}))
