"""A game's slash commands, generated from what the game declares."""

from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands

from bot.play.requests import DailyRequest, Request, Upload, start_request
from cogs.router import Router
from cogs.translator import text
from rendering.start_options import start_fields
from rendering.teaching.lessons import lessons_of
from rules.game import AnyGame
from rules.options import Number, OneOf, StartOption, Switch, Text


def game_commands(game: AnyGame, router: Router) -> app_commands.Group:
    """A command that the game cannot serve is not offered."""
    group = app_commands.Group(name=game.name, description=text(f"{game.name}-command"))

    @group.command(description=text("command-rules"))
    async def rules(interaction: discord.Interaction) -> None:
        await router.answer(interaction, Request("rules", ("1",), game.name))

    if lessons_of(game.name):

        @group.command(description=text("command-learn"))
        async def learn(interaction: discord.Interaction) -> None:
            await router.answer(interaction, Request("learn", (), game.name))

    if game.form:

        @group.command(description=text("command-box"))
        @app_commands.describe(file=text("command-box.file"))
        async def box(
            interaction: discord.Interaction, file: discord.Attachment | None = None
        ) -> None:
            if file:
                upload = Upload(game.name, file.size, lambda: router.requests.send(file.read()))
                await router.answer(interaction, upload)
            else:
                await router.answer(interaction, Request("box", (), game.name))

    if game.album:

        @group.command(name=game.album, description=text(f"{game.name}-album"))
        async def album(interaction: discord.Interaction) -> None:
            await router.answer(interaction, Request("me", ("album", game.name, "0")))

    if game.daily:

        @group.command(description=text("command-daily"))
        async def daily(interaction: discord.Interaction) -> None:
            await router.answer(interaction, DailyRequest(game.name))

    group.add_command(_start_command(game, router))
    return group


def _start_command(game: AnyGame, router: Router) -> app_commands.Command[Any, ..., None]:
    async def start(interaction: discord.Interaction, **given: Any) -> None:
        await router.answer(interaction, start_request(game, given))

    fields = start_fields(game)
    # discord.py reads a command's options from its callback's signature, and from nowhere else.
    parameters = [_parameter(field.option) for field in fields]
    interaction = Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)
    start.__signature__ = Signature([interaction, *parameters])  # type: ignore[attr-defined]
    choices = {
        option.name: [app_commands.Choice(name=text(key), value=v) for v, key in labels.items()]
        for option, _, labels in fields
        if labels
    }
    app_commands.choices(**choices)(start)
    app_commands.describe(**{field.option.name: text(field.description) for field in fields})(start)
    return app_commands.command(description=text(f"{game.name}-start"))(start)


def _parameter(option: StartOption) -> Parameter:
    kind: Any
    bounded: Any = app_commands.Range
    default: object = option.default
    match option:
        case OneOf():
            kind = str
        case Switch():
            kind = bool
        case Text(longest=longest):
            kind = bounded[str, None, longest]
        case Number(values=values):
            kind = bounded[int, values[0], values[-1]]
            default = Parameter.empty if default is None else default
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)
