"""The bot on the real Discord."""

import asyncio
import logging
import ssl
from functools import partial
from pathlib import Path

import aiohttp
import discord

from bot import backups
from bot.app import ShardedTablee, Tablee
from bot.health import WELL, HealthFile
from bot.logs import log_to_file_too
from bot.process import CannotRun, spare_the_collector
from bot.settings import PORTAL, BadToken, Settings, log_file
from bot.shards import Shards
from bot.store.sqlite.serving import sole_bot_on
from bot.warming import renew_when_idle, warm_up
from bot.workers import Priority
from rendering.emojis import draw_emojis

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    read_message_history=True,  # It finds a board whose reply was lost, and threads a message.
)
PULSE = 10  # Seconds between two looks at the bot's health.
# The gateway's close codes.
AUTHENTICATION_FAILED, INVALID_SHARD, SHARDING_REQUIRED = 4004, 4010, 4011

REFUSED = f"Discord refused DISCORD_TOKEN: get a new one at {PORTAL}."
UNREACHABLE = "Cannot reach Discord: check this machine's network and firewall, then try again."
NO_TLS = (
    "Cannot secure the connection to Discord ({}). On macOS, run Install Certificates.command, in "
    "Python's folder under Applications; on Linux, install ca-certificates. Then check this "
    "machine's date, and any proxy or antivirus that inspects connections."
)
WRONG_SHARDS = "Discord wants another number of shards: change --shards in every process."
TRY_LATER = "see https://discordstatus.com, then try again."


async def serve(settings: Settings, share: Shards | None = None) -> None:
    """Play until cancelled, or raise CannotRun."""
    try:
        with sole_bot_on(settings.database, share):
            log_to_file_too(log_file(settings.database, share.first if share else 0))
            if isinstance(settings.database, Path):
                await backups.before_migration(settings.database)
            if share:
                log.info("Serving shards %d to %d, of %d", *share)
                await _play(ShardedTablee(settings.database, share), settings)
            else:
                await _play_everywhere(settings)
    except discord.LoginFailure:
        raise BadToken(REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise BadToken(REFUSED) from None
        if error.code in (INVALID_SHARD, SHARDING_REQUIRED):
            raise CannotRun(WRONG_SHARDS) from None
        raise CannotRun(f"Discord hung up with code {error.code}: {TRY_LATER}") from None
    except discord.HTTPException as error:
        raise CannotRun(f"Discord answered HTTP {error.status}: {TRY_LATER}") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError, discord.GatewayNotFound) as error:
        raise CannotRun(_why_unreachable(error)) from None


def _why_unreachable(error: BaseException | None) -> str:
    """discord.py wraps the cause, or fails anew while it handles it."""
    while error:
        if isinstance(error, ssl.SSLError):
            cause = getattr(error, "verify_message", None) or getattr(error, "reason", None)
            if cause:  # aiohttp's wrappers are SSLErrors too, but say nothing.
                return NO_TLS.format(cause)
        error = error.__cause__ or error.__context__
    return UNREACHABLE


async def _play_everywhere(settings: Settings) -> None:
    try:
        await _play(Tablee(settings.database), settings)
    except discord.ConnectionClosed as error:
        if error.code != SHARDING_REQUIRED:
            raise
        log.info("The bot has outgrown one connection: starting again with shards")
        await _play(ShardedTablee(settings.database), settings)


async def _play(bot: Tablee, settings: Settings) -> None:
    bot.contact = settings.contact
    async with bot.painters.own_process(), bot:
        await bot.login(settings.token)  # This also opens the store and syncs the commands.
        log.info("Logged in as %s. Games are kept in %s", bot.user, settings.database)
        log.info("Invite the bot to a server: %s", _invite_link(bot))
        await warm_up(bot.painters)  # Before connecting, so that no press waits for it.
        spare_the_collector()
        background = [
            asyncio.create_task(_report_health(bot, HealthFile(settings.health))),
            asyncio.create_task(bot.tables.scheduler.keep_looking()),
            asyncio.create_task(bot.tables.tournament_scheduler.keep_looking()),
            asyncio.create_task(bot.tables.uptime.keep_pulsing(bot.is_connected)),
            asyncio.create_task(bot.dealer.keep_ahead()),
            asyncio.create_task(_keep_emojis(bot)),
            asyncio.create_task(renew_when_idle(bot.painters)),
        ]
        if isinstance(settings.database, Path) and bot.share.first == 0:
            background.append(asyncio.create_task(backups.every_night(settings.database)))
        try:
            await _stay_connected(bot)
        finally:
            for task in background:
                task.cancel()
            await asyncio.wait(background)


async def _keep_emojis(bot: Tablee) -> None:
    """Emojis belong to the application, so one process uploads them."""
    draw = partial(bot.workers.run, draw_emojis, priority=Priority.FILE, owner="emojis")
    await bot.emoji_keeper.keep(draw if bot.share.first == 0 else None)


async def _report_health(bot: Tablee, file: HealthFile) -> None:
    try:
        while True:
            file.write(" ".join(await bot.vitals.faults()) or WELL)
            await asyncio.sleep(PULSE)
    finally:
        file.remove()


def _invite_link(bot: Tablee) -> str:
    assert bot.application_id is not None
    return discord.utils.oauth_url(bot.application_id, permissions=PERMISSIONS)


async def _stay_connected(bot: Tablee) -> None:
    try:
        # Closing the bot ends this. Cancelling might not: on Python 3.11, the `wait_for` inside
        # swallows a cancellation that comes as the gateway answers.
        await asyncio.shield(bot.connect())
    except AttributeError as error:
        # discord.py 2.7 retries a failed first connection by resuming a socket it never had.
        if bot.ws is None:
            raise CannotRun(_why_unreachable(error)) from None
        raise
    finally:
        log.info("Stopping")
