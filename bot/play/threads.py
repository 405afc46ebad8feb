"""A start in a busy channel: a card is posted there, and the table opens in its thread."""

from contextlib import suppress
from functools import partial

from bot.locks import Locks
from bot.play import failures
from bot.play.answers import Answer, NeedsThread, NewBoard
from bot.play.dispatch import Dispatcher
from bot.play.messages import Message
from bot.play.outlets import Channels, Reply, Undelivered
from bot.play.publisher import Publisher
from bot.play.requests import AnyRequest
from bot.store.places import Thread
from bot.tables import Person, Venue
from rendering import notices
from rendering.words import Words
from rules import Refusal


class Threads:
    def __init__(self, dispatcher: Dispatcher, publisher: Publisher, channels: Channels) -> None:
        self._dispatcher = dispatcher
        self._publisher = publisher
        self._channels = channels
        self._locks = Locks()  # By channel: two friends who press Rematch get one thread.

    async def open(self, person: Person, venue: Venue, request: AnyRequest, reply: Reply) -> Answer:
        """Answer a request that has been found to need a thread."""
        assert venue.guild
        async with self._locks[venue.channel]:
            answer = await self._dispatcher.answer(person, venue, request)
            if not isinstance(answer, NeedsThread):
                return answer
            try:
                self._dispatcher.limits.heavy_commands.spend(person.id)
            except Refusal as refusal:
                return failures.explain(refusal, person, venue)
            placeholder = Message(notices.sentence(Words(person.locale), "card-opening"))
            card = None
            try:
                # A pressed panel keeps the answer for itself.
                as_answer = not reply.pressed_panel
                card = await self._publisher.post(placeholder, reply, venue, as_answer=as_answer)
                open_thread = partial(self._channels.open_thread, venue.channel, card, answer.name)
                await self._publisher.paced(venue.channel, open_thread)
            except Undelivered:
                answer = failures.explain(Refusal("thread-failed"), person, venue)
            else:
                # A thread has the id of the message that it starts from.
                in_thread = venue._replace(new_thread=Thread(venue.guild, card, venue.channel))
                answer = await self._dispatcher.answer(person, in_thread, request)
            if card and not isinstance(answer, NewBoard):
                with suppress(Undelivered):
                    delete = partial(self._channels.delete, venue.channel, card)
                    await self._publisher.paced(venue.channel, delete)
            return answer
