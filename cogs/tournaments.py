"""/tournament"""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.play.requests import Request, TournamentRequest
from bot.play.tournaments.organising import ROUND_LENGTHS, sizes_by_game
from cogs.router import Router, TableeCog
from cogs.translator import choices, text

MOST_ROUNDS = 12


@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
class TournamentCog(
    TableeCog,
    commands.GroupCog,
    group_name="tournament",
    group_description=text("command-tournament"),
):
    def __init__(self, router: Router) -> None:
        super().__init__(router)
        games = [app_commands.Choice(name=text(f"{g}-title"), value=g) for g in sizes_by_game()]
        app_commands.choices(game=games)(self.create)

    @app_commands.command(description=text("command-tournament.create"))
    @app_commands.describe(
        **{option: text(f"tournament-option.{option}") for option in TournamentRequest._fields}
    )
    @app_commands.choices(clock=choices("clock", *ROUND_LENGTHS))
    async def create(
        self,
        interaction: discord.Interaction,
        name: Range[str, 1, 50] = "",
        begins: Range[str, 1, 50] = "",
        rounds: Range[int, 1, MOST_ROUNDS] = 3,
        table_size: Range[int, 2, 4] | None = None,
        clock: str = "1d",
        deadline: Range[str, 1, 50] = "",
        game: str = "",
    ) -> None:
        request = TournamentRequest(name, begins, rounds, table_size, clock, deadline, game)
        await self.router.answer(interaction, request)

    @app_commands.command(description=text("command-tournament.begin"))
    async def begin(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, "begin")

    @app_commands.command(description=text("command-tournament.standings"))
    async def standings(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, "standings")

    @app_commands.command(description=text("command-tournament.withdraw"))
    async def withdraw(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, "leave")

    @app_commands.command(description=text("command-tournament.remove"))
    @app_commands.describe(player=text("tournament-option.player"))
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._ask(interaction, "remove", str(player.id))

    @app_commands.command(description=text("command-tournament.correct"))
    @app_commands.describe(
        **{
            option: text(f"tournament-option.{option}")
            for option in ("winner", "round", "second_place", "third_place")
        }
    )
    async def correct(
        self,
        interaction: discord.Interaction,
        winner: discord.User,
        round: Range[int, 1, MOST_ROUNDS],
        second_place: discord.User | None = None,
        third_place: discord.User | None = None,
    ) -> None:
        # A third place with no second leaves a gap, which is refused.
        named = [second_place, third_place] if third_place else filter(None, [second_place])
        runners_up = (str(user.id if user else 0) for user in named)
        await self._ask(interaction, "correcting", str(winner.id), str(round), *runners_up)

    @app_commands.command(description=text("command-tournament.end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, "ending")

    @app_commands.command(name="list", description=text("command-tournament.list"))
    async def list_all(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, "list")

    @app_commands.command(description=text("command-tournament.export"))
    async def export(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, "export")

    async def _ask(self, interaction: discord.Interaction, *payload: str) -> None:
        await self.router.answer(interaction, Request("tournament", payload))
