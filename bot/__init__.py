"""The program: command line, settings, Discord client, tables, store and demo."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discord.ext import commands


def create_bot(database: Path | str) -> "commands.Bot":
    """The whole bot, not yet connected, on a SQLite file or a `postgresql://` address."""
    from bot.app import Tablee  # Late, so that the store and the tables load without discord.py.

    return Tablee(database)
