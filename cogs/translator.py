"""Command names and descriptions, from `data/texts`."""

import discord
from discord import app_commands

from rendering.words import Words


def text(key: str) -> app_commands.locale_str:
    """Gives a description or a label in English, with the key by which French is found."""
    return app_commands.locale_str(Words("en")(key), key=key)


def choices(key: str, *values: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=text(f"{key}-{value}"), value=value) for value in values]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale is not discord.Locale.french:
            return None
        say = Words("fr")
        if key := string.extras.get("key"):
            return say(key)
        name = say.command(string.message)
        return None if name == string.message else name
