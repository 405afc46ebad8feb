"""Takes a request to its handler, within the limits. A refusal or a failure is an answer too."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.limits import Limits
from bot.memo import Memo
from bot.play import failures
from bot.play.answers import Answer, Later, Private
from bot.play.context import Context, Services
from bot.play.requests import AnyRequest, Request
from bot.play.routes import Cost, Route, route_of
from bot.store.places import panels_of
from bot.tables import Person, Venue
from rendering.verbs import Verb

T = TypeVar("T", bound=Answer)

REMEMBERED = 5000  # Tables. Forgetting one costs a query.


class Dispatcher:
    def __init__(self, services: Services, limits: Limits) -> None:
        self.limits = limits
        self._services = services
        self._is_private: Memo[bool] = Memo(REMEMBERED)

    async def answer(self, person: Person, venue: Venue, request: AnyRequest) -> Answer:
        request = unwrapped(request)
        venue = venue._replace(count_thread=partial(self.limits.heavy_commands.spend, person.id))
        context, route = Context(self._services, person, venue, venue.place), route_of(request)
        handle = partial(self._handle, context, route, request)
        answer = await self._within_limits(context, route.cost, handle)
        if isinstance(answer, Later):
            work = partial(self._within_limits, context, Cost.HEAVY | Cost.SLOW, answer.work)
            return replace(answer, work=work)
        return answer

    async def _handle(self, context: Context, route: Route, request: AnyRequest) -> Answer:
        if await self._is_in_private_panels(request):
            panels = panels_of(context.person.id, context.venue.place)
            return await route.in_daily(replace(context, place=panels), request)
        return await route.handler(context, request)

    async def _is_in_private_panels(self, request: AnyRequest) -> bool:
        """A table never moves in or out of them, so the store is asked once."""
        if not (isinstance(request, Request) and request.source == "panel"):
            return False
        ask = partial(self._services.tables.store.is_in_private_panels, request.subject)
        return await self._is_private.get(request.subject, ask)

    async def _within_limits(
        self, context: Context, cost: Cost, work: Callable[[], Awaitable[T]]
    ) -> T | Private:
        try:
            with self._admit(context, cost):
                return await work()
        except Exception as error:
            return failures.explain(error, context.person, context.venue)

    def _admit(self, context: Context, cost: Cost) -> AbstractContextManager[None]:
        person = context.person.id
        self.limits.presses.spend(person)
        if Cost.HEAVY in cost:
            self.limits.heavy_commands.spend(person)
        if Cost.SLOW in cost:
            return self.limits.capacity.admit_slow(person)
        return self.limits.capacity.admit(person, context.venue.channel)


def unwrapped(request: AnyRequest) -> AnyRequest:
    """A confirmation's button carries the request that it confirms."""
    if isinstance(request, Request) and request.payload[:1] == (Verb.ANYWAY,):
        return request._replace(payload=request.payload[1:], is_confirmed=True)
    return request
