"""Every interaction comes here, and leaves answered."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from typing import Any

import discord
from discord import InteractionType
from discord.ext import commands

from bot.play import Person, Venue, failures
from bot.play.dispatch import Dispatcher, unwrapped
from bot.play.publisher import Publisher
from bot.play.requests import AnyRequest, Request
from bot.play.routes import route_of
from cogs import messages, venues
from cogs.messages import Markup
from cogs.reply import InteractionReply, LinkSpeed
from cogs.requests import Requests
from cogs.taps import Taps
from rules import Refusal


class Router:
    def __init__(
        self,
        dispatcher: Dispatcher,
        publisher: Publisher,
        requests: Requests,
        markup: Markup,
    ) -> None:
        self.requests = requests
        self._dispatcher = dispatcher
        self._publisher = publisher
        self._markup = markup
        self._link = LinkSpeed()
        self._taps = Taps()
        self._stopping = False
        self._presses: dict[Hashable, InteractionReply] = {}  # To know a double click by.
        self._under_way: set[asyncio.Task[Any]] = set()

    async def answer(self, interaction: discord.Interaction, request: AnyRequest) -> None:
        task = asyncio.current_task()
        assert task
        self._under_way.add(task)
        route = route_of(unwrapped(request))
        try:
            async with InteractionReply(
                interaction,
                self.requests,
                self._markup,
                self._link,
                self._taps,
                opens_form=route.opens_form,
                meanwhile=route.meanwhile(interaction.locale.value),
            ) as reply:
                await self._answer(interaction, request, reply)
        finally:
            self._under_way.remove(task)

    async def _answer(
        self, interaction: discord.Interaction, request: AnyRequest, reply: InteractionReply
    ) -> None:
        is_second_tap = self._taps.is_second(interaction)
        person, venue = person_of(interaction), await self._venue(interaction, request)
        press = (person.id, venue.channel, repr(request)) if interaction.message else None
        first_click = self._presses.get(press)
        is_double_click = first_click and not first_click.has_answered
        if self._stopping or is_double_click or is_second_tap:
            reason = "already-played" if is_double_click else "second-tap"
            await self._turn_away(reason, request, reply, person, venue)
            return
        if press:
            self._presses[press] = reply
        try:
            answer = await self._dispatcher.answer(person, venue, request)
            await self._publisher.answer(answer, reply, person, venue)
        finally:
            if self._presses.get(press) is reply:
                del self._presses[press]
        await self._publisher.follow_up(answer, reply, person, venue)

    async def _venue(self, interaction: discord.Interaction, request: AnyRequest) -> Venue:
        venue = venues.venue_of(interaction)
        if venue.place.is_tokens_only or _is_a_step(request):
            return venue
        if await venues.is_shut_out(interaction, self.requests):
            return venue._replace(lacking=venue.lacking or "private_thread")
        return venue

    async def _turn_away(
        self,
        reason: str,
        request: AnyRequest,
        reply: InteractionReply,
        person: Person,
        venue: Venue,
    ) -> None:
        """The bot is stopping, or this is the second half of a double tap."""
        if self._stopping or _is_a_step(request):
            refusal = Refusal("restarting" if self._stopping else reason)
            answer = failures.explain(refusal, person, venue)
            await self._publisher.answer(answer, reply, person, venue)

    async def stop(self, timeout: float) -> None:  # noqa: ASYNC109
        """Turn new interactions away, and let those under way finish."""
        self._stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while self._under_way:
                    await asyncio.wait(self._under_way)

    async def cancel_all(self) -> None:
        for task in self._under_way:
            task.cancel()
        await asyncio.gather(*self._under_way, return_exceptions=True)
        await self.requests.cancel_all()


def _is_a_step(request: AnyRequest) -> bool:
    return isinstance(request, Request) and request.scope == "play"


class TableeCog(commands.Cog):
    def __init__(self, router: Router) -> None:
        self.router = router


class PressCog(TableeCog):
    """All that a press needs is in its id and in the store, so buttons survive a restart."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            await self.router.answer(interaction, messages.read_press(interaction))


def person_of(interaction: discord.Interaction) -> Person:
    rights = interaction.permissions
    return Person(
        id=interaction.user.id,
        name=interaction.user.display_name,
        moderator=rights.manage_messages or rights.manage_guild,
        manager=rights.manage_guild or interaction.guild_id is None,
        locale=interaction.locale.value,
        runs_events=rights.manage_events,
        is_host=interaction.user.id in _hosts(interaction.client.application),
    )


def _hosts(application: discord.AppInfo | None) -> list[int]:
    if not application:
        return []
    if not application.team:
        return [application.owner.id]
    members = (
        m for m in application.team.members if m.role is not discord.TeamMemberRole.read_only
    )
    return [m.id for m in members if m.membership_state is discord.TeamMembershipState.accepted]
