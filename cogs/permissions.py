"""What the bot must be allowed to do in a channel."""

import discord

from cogs.reply import Reply
from rules import Refusal


def require_permissions(reply: Reply) -> None:
    interaction = reply.interaction
    in_thread = isinstance(interaction.channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    # In this order, because each is void without the one before.
    for name in ("view_channel", sending, "attach_files"):
        if not getattr(interaction.app_permissions, name):
            raise Refusal("missing-permission", permission=reply.say(f"permission.{name}"))
