"""Where an interaction comes from, and whether the bot can hold a table there."""

from functools import partial

import discord

from bot.play import (
    PRIVATE_ANSWERS,
    Chat,
    Conversation,
    StrangersMessage,
    ThreadAccess,
    Venue,
    chat_of,
)
from bot.play.outlets import Blocked, Undelivered
from cogs.commands import USER_INSTALL
from cogs.requests import Requests


def venue_of(interaction: discord.Interaction) -> Venue:
    if (place := _place(interaction)).is_tokens_only:
        lacking = _lacking_for_answers(interaction)
        can_write = lacking != PRIVATE_ANSWERS and _can_write(interaction)
        return Venue(place, lacking, interaction.filesize_limit, can_write=can_write)
    return Venue(
        place=place,
        lacking=_lacking(interaction),
        upload_limit=interaction.filesize_limit,
        threads=_threads(interaction),
        thread_state=partial(_thread_state, interaction),
        can_write_in_threads=interaction.permissions.send_messages_in_threads,
        can_see=partial(_can_see, interaction),
        can_write=_can_write(interaction),
    )


def _place(interaction: discord.Interaction) -> Chat:
    guild, channel, person = interaction.guild_id, interaction.channel_id, interaction.user.id
    assert channel
    if interaction.context.private_channel or (guild and not interaction.client.get_guild(guild)):
        return Conversation(channel, guild)
    # In a direct message, no public attribute of discord.py tells which installs were used.
    if not guild and set(interaction._integration_owners) == {USER_INSTALL}:
        return StrangersMessage(person, channel)
    return chat_of(guild, channel, person)


def _lacking_for_answers(interaction: discord.Interaction) -> str:
    """On a server, an app that someone has brought speaks with that person's rights."""
    if interaction.guild_id is None:
        return ""
    may_be_heard = interaction.permissions.use_external_apps and _can_write(interaction)
    if not (may_be_heard or interaction.is_guild_integration()):
        return PRIVATE_ANSWERS
    return "" if interaction.app_permissions.attach_files else "attach_files"


def _can_write(interaction: discord.Interaction) -> bool:
    rights = interaction.permissions
    if isinstance(interaction.channel, discord.Thread):
        return rights.send_messages_in_threads
    return rights.send_messages or interaction.guild_id is None


def _threads(interaction: discord.Interaction) -> str:
    if not isinstance(interaction.channel, discord.TextChannel):
        return "no"
    needed = ("create_public_threads", "send_messages_in_threads", "read_message_history")
    return next((name for name in needed if not getattr(interaction.app_permissions, name)), "yes")


def _thread_state(interaction: discord.Interaction, thread_id: int) -> ThreadAccess:
    if not (interaction.guild and (thread := interaction.guild.get_thread(thread_id))):
        return "unknown"
    return "locked" if thread.locked else "open"


def _can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Archived threads are not known, and private ones not to be shown."""
    guild, user = interaction.guild, interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if not (channel and isinstance(user, discord.Member)):
        return False
    if isinstance(channel, discord.Thread) and (channel.is_private() or not channel.parent):
        return False
    return channel.permissions_for(user).view_channel


def _lacking(interaction: discord.Interaction) -> str:
    """Name what keeps the bot from writing, as an attribute of the text `cannot-write`."""
    channel, allowed = interaction.channel, interaction.app_permissions
    if interaction.guild_id is None:
        return ""
    in_thread = isinstance(channel, discord.Thread)
    # In this order, because each is void without those before.
    needed = ["view_channel"]
    if channel and channel.type in (discord.ChannelType.voice, discord.ChannelType.stage_voice):
        needed.append("connect")
    needed += ["send_messages_in_threads" if in_thread else "send_messages", "attach_files"]
    if missing := [name for name in needed if not getattr(allowed, name)]:
        return missing[0]
    is_locked = isinstance(channel, discord.Thread) and channel.locked
    return "locked" if is_locked and not allowed.manage_threads else ""


async def is_shut_out(interaction: discord.Interaction, requests: Requests) -> bool:
    """A private thread's commands reach a bot that is not in it, so only Discord can tell."""
    channel = interaction.channel
    if not (isinstance(channel, discord.Thread) and channel.is_private()) or channel.me:
        return False
    try:
        await requests.send(interaction.client.fetch_channel(channel.id))
    except Undelivered as error:
        return isinstance(error, Blocked)
    return False
