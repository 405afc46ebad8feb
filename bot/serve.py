"""The bot on the real Discord."""

import asyncio
import logging

import aiohttp
import discord
from discord.ext import commands

from bot import create_bot
from bot.process import CannotRun
from bot.settings import PORTAL, Settings
from bot.store import StoreError

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
AUTHENTICATION_FAILED = 4004  # The gateway's close code, once a token has been reset.

REFUSED = f"Discord refused DISCORD_TOKEN: get a new one at {PORTAL}."
UNREACHABLE = "Cannot reach Discord: check this machine's network and firewall, then try again."
TRY_LATER = "see https://discordstatus.com, then try again."


async def serve(settings: Settings) -> None:
    """Play until cancelled, or raise CannotRun."""
    try:
        async with create_bot(settings.database) as bot:
            await bot.login(settings.token)  # Also opens the store and syncs the commands.
            log.info("Logged in as %s. Games are kept in %s", bot.user, settings.database)
            log.info("Invite the bot to a server: %s", _invite_link(bot))
            await _stay_connected(bot)
    except StoreError as error:
        raise CannotRun(str(error)) from None
    except discord.LoginFailure:
        raise CannotRun(REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise CannotRun(REFUSED) from None
        raise CannotRun(f"Discord hung up with code {error.code}: {TRY_LATER}") from None
    except discord.HTTPException as error:
        raise CannotRun(f"Discord answered HTTP {error.status}: {TRY_LATER}") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError):
        raise CannotRun(UNREACHABLE) from None


def _invite_link(bot: commands.Bot) -> str:
    assert bot.application_id is not None
    return discord.utils.oauth_url(bot.application_id, permissions=PERMISSIONS)


async def _stay_connected(bot: commands.Bot) -> None:
    try:
        # Closing the bot ends this. Cancelling might not: on Python 3.11, the `wait_for` inside
        # swallows a cancellation that comes as the gateway answers.
        await asyncio.shield(bot.connect())
    except AttributeError:
        # discord.py 2.7 retries a failed first connection by resuming a socket it never had.
        if bot.ws is None:
            raise CannotRun(UNREACHABLE) from None
        raise
    finally:
        log.info("Stopping")
