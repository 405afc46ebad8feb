"""A start in a busy channel: a card is posted there, and the table opens in its thread."""

from contextlib import suppress
from functools import partial

from bot.locks import Locks
from bot.play import AnyRequest, UseCases
from bot.play.messages import Message
from bot.play.outlets import Channels, Reply, Undelivered
from bot.play.publisher import Publisher
from bot.play.requests import Answer, told
from bot.tables import Person, Venue
from rendering.screen import Screen
from rendering.words import Words
from rules import Refusal


class Threads:
    def __init__(self, use_cases: UseCases, publisher: Publisher, channels: Channels) -> None:
        self._use_cases = use_cases
        self._publisher = publisher
        self._channels = channels
        self._locks = Locks()  # By channel: two friends who press Rematch get one thread.

    async def open(self, person: Person, venue: Venue, request: AnyRequest, reply: Reply) -> Answer:
        """For a request whose answer was that it needs a thread."""
        async with self._locks[venue.channel]:
            answer = await self._use_cases.answer(person, venue, request)
            if not (name := answer.thread_name):
                return answer
            try:
                self._use_cases.limits.heavy_commands.spend(person.id)
            except Refusal as refusal:
                return told(person.locale, refusal.reason, **refusal.details)
            placeholder = Message(Screen(Words(person.locale)("card-opening")))
            card = None
            try:
                # A pressed panel keeps the answer for itself.
                as_answer = not reply.pressed_panel
                card = await self._publisher.post(placeholder, reply, venue, as_answer=as_answer)
                open_thread = partial(self._channels.open_thread, venue.channel, card, name)
                await self._publisher.paced(venue.channel, open_thread)
            except Undelivered:
                answer = told(person.locale, "thread-failed")
            else:
                # A thread has the id of the message that it starts from.
                in_thread = venue._replace(new_thread=card)
                answer = await self._use_cases.answer(person, in_thread, request)
            if card and not answer.table:
                with suppress(Undelivered):
                    delete = partial(self._channels.delete, venue.channel, card)
                    await self._publisher.paced(venue.channel, delete)
            return answer
