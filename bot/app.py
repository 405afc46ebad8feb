"""The Discord client, and the wiring of its parts."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.emojis import EmojiKeeper
from bot.limits import Limits
from bot.painting import PainterPool
from bot.play.context import Services
from bot.play.dispatch import Dispatcher
from bot.play.messages import Painter
from bot.play.publisher import Publisher
from bot.shards import EVERY_SERVER, Shards
from bot.store import Store, StoreError, Unconfirmed
from bot.store.address import Address
from bot.tables import Tables
from bot.tables.dailies import Dealer
from bot.tables.housekeeping import Housekeeping
from bot.tables.jobs import TableJobs
from bot.tables.tournaments import keeping
from bot.tables.tournaments.jobs import TournamentJobs
from bot.vitals import Vitals
from bot.workers import Workers
from cogs.channels import DiscordChannels
from cogs.commands import CommandSync
from cogs.emojis import Emojis
from cogs.game import game_commands
from cogs.messages import Markup
from cogs.requests import Requests
from cogs.router import PressCog, Router
from cogs.table import TableCog
from cogs.tournaments import TournamentCog
from cogs.translator import Translator
from rendering.completeness import leave_out_incomplete_games
from rendering.teaching.host import Host
from rules import GAMES

log = logging.getLogger(__name__)

# Seconds that a stop leaves to the presses under way, then to the boards and panels that follow.
PRESSES_GRACE, PUBLISHING_GRACE = 4, 2


class Tablee(commands.Bot):
    """The whole bot, on one connection to Discord."""

    share = EVERY_SERVER
    contact = ""  # Players can reach the host there.

    def __init__(self, database: Address | str, **options: Any) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Messages are only counted, to notice a buried board. No intent is privileged.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            **options,
        )
        self.store = Store(database)
        self.tables = Tables(self.store, _now)
        self.workers = Workers()
        self.housekeeping = Housekeeping(self.tables)
        self.painters = PainterPool()
        painter, requests = Painter(self.painters), Requests()
        self.limits = Limits(_now, pictures=lambda: self.painters.backlog)
        self._command_sync = CommandSync(self.tree, requests)
        markup = Markup(self._command_sync.links, Emojis())
        self.emoji_keeper = EmojiKeeper(self, self.store, markup.emojis, requests)
        channels = DiscordChannels(self, requests, markup)
        self.publisher = Publisher(self.tables, channels, painter)
        self.vitals = Vitals(self.tables, self.is_connected)
        self.dealer = Dealer(self.tables, self.workers)
        dispatcher = Dispatcher(
            Services(self.tables, self.workers, self.dealer, self.vitals, self._host), self.limits
        )
        self.router = Router(dispatcher, self.publisher, requests, markup)

    async def setup_hook(self) -> None:
        await self.store.open()
        for name, fault in leave_out_incomplete_games().items():
            log.error("The game %s is left out: %s", name, fault)
        await self.tables.finish_forgetting()
        for game in GAMES.values():
            self.tree.add_command(game_commands(game, self.router))
        for cog in (TableCog, TournamentCog, PressCog):
            await self.add_cog(cog(self.router))
        await self.tree.set_translator(Translator())
        # Commands belong to the application: one process sends them.
        await self._command_sync.sync(send=self.share.first == 0)
        await self.publisher.panels.resume(self.share)

    def _host(self) -> Host:
        assert self.application
        team = self.application.team
        owner = (team and team.owner) or self.application.owner
        return Host(owner.name, self.contact, self.application.privacy_policy_url or "")

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # Stopped while it connects, discord.py would still call listeners, and fail.
        if not self.is_closed():
            super().dispatch(event, *args, **kwargs)

    async def on_connect(self) -> None:
        await self._take_up(self.share)

    async def _take_up(self, shards: Shards) -> None:
        """Discord has just listed these shards' servers. No job runs before it has."""
        guilds = [guild.id for guild in self.guilds if shards.serves(guild.id)]
        await self.housekeeping.listed(guilds, shards)
        jobs = TableJobs(self.tables, self.publisher, self.workers)
        await self.tables.scheduler.start(jobs, self.share)
        rounds = TournamentJobs(
            self.tables, self.publisher.publish, self.publisher.tournaments.request
        )
        await self.tables.tournament_scheduler.start(rounds, self.share)

    async def on_ready(self) -> None:
        self.housekeeping.start(self.share)
        for guild in self.guilds:
            await self._send_own_commands(guild)

    def is_connected(self) -> bool:
        return self.is_ready() and self.ws.open

    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:  # In a direct message, Discord echoes private replies.
            self.publisher.boards.count_message(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.publisher.boards.note_deleted(event.channel_id, [event.message_id])
        await keeping.note_deleted(self.tables, event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.publisher.boards.note_deleted(event.channel_id, event.message_ids)
        await keeping.note_deleted(self.tables, event.channel_id, event.message_ids)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """Without the privileged intent, Discord tells of the bot's own roles alone."""
        await self.publisher.channel.permissions_changed(member.guild.id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self.publisher.channel.permissions_changed(channel.guild.id)

    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        await self.publisher.channel.permissions_changed(thread.guild_id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self.publisher.channel.permissions_changed(role.guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await keeping.close_channel(self.tables, channel.id)
        await self.tables.close_channel(channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        if snapshot := await self.tables.close_channel(thread.thread_id):
            await self.publisher.channel.cards.remove(snapshot)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.housekeeping.joined(guild.id)
        if self.is_ready():
            await self._send_own_commands(guild)

    async def _send_own_commands(self, guild: discord.Guild) -> None:
        if guild.unavailable or self._command_sync.was_refused:
            return
        servers, digest = self.store.servers, self._command_sync.digest_for(guild)
        try:
            is_outdated = digest != await servers.commands_of(guild.id)
            if is_outdated and await self._command_sync.send_to(guild.id):
                await servers.note_commands(guild.id, digest)
        except (StoreError, Unconfirmed) as error:  # The next start tries again.
            log.error("%s", error)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.housekeeping.left(guild.id)

    async def close(self) -> None:
        try:
            await self.tables.scheduler.stop()
            await self.tables.tournament_scheduler.stop()
            await self.tables.uptime.stop()
            await self.router.stop(PRESSES_GRACE)
            await self.publisher.stop(PUBLISHING_GRACE)
            await self.router.cancel_all()
            await self.dealer.stop()
            await super().close()
        finally:
            await self.housekeeping.stop()
            await self.workers.close()
            await self.store.close()


class ShardedTablee(Tablee, discord.AutoShardedClient):
    """It connects once a shard: for its share, or else for as many as Discord recommends."""

    def __init__(self, database: Address | str, share: Shards | None = None) -> None:
        super().__init__(database, shard_ids=share and share.ids, shard_count=share and share.total)
        self.share = share or EVERY_SERVER

    async def on_connect(self) -> None:
        """Each shard lists its own servers."""

    async def on_shard_connect(self, shard: int) -> None:
        assert self.shard_count
        await self._take_up(Shards(shard, shard, self.shard_count))

    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())


def _now() -> float:
    return discord.utils.utcnow().timestamp()  # Unlike time.time(), a simulator can move it.
