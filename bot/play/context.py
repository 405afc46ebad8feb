"""What every handler is given: who asks, where, and the parts of the bot that it may use."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any

from bot.memo import Memo
from bot.play.answers import Private
from bot.store import Snapshot, Store
from bot.store.places import Place
from bot.tables import Person, Tables, Venue, Visit
from bot.tables.dailies import Dealer
from bot.tables.people import PRIVATE_ANSWERS
from bot.vitals import Vitals
from bot.workers import Workers
from rendering import notices
from rendering.anywhere import played_alone
from rendering.teaching.host import Host
from rendering.words import Words
from rules import Refusal
from rules.computer import Advice
from rules.review import Review


@dataclass(frozen=True)
class Services:
    """They last as long as the bot. The memos spare a button the wait for a worker."""

    tables: Tables
    workers: Workers
    dealer: Dealer
    vitals: Vitals
    host: Callable[[], Host] = Host
    hints: Memo[Advice[Any] | None] = field(default_factory=lambda: Memo(256))
    reviews: Memo[Review] = field(default_factory=lambda: Memo(32))


@dataclass(frozen=True)
class Context:
    services: Services
    person: Person
    venue: Venue
    place: Place  # The request's table is there: in the venue, or in the person's own panels.

    @property
    def tables(self) -> Tables:
        return self.services.tables

    @property
    def store(self) -> Store:
        return self.services.tables.store

    @property
    def say(self) -> Words:
        """The asker's own language, for what only they read."""
        return Words(self.person.locale)

    async def public_words(self) -> Words:
        """What the whole channel reads is in the server's language, if it has one."""
        setup = await self.store.settings.of(self.venue.guild)
        return Words(setup.locale or self.person.locale)

    def visit(self, table_id: str | None = None) -> AbstractAsyncContextManager[Visit]:
        """Lock a table: without an id, the one that is running here."""
        return self.tables.visit(table_id, self.place.key, self.person)

    async def last_table(self) -> str | None:
        """Name the latest table here, running or over, that no other start replaced."""
        statuses = "running", "finished", "conceded", "ended"
        return await self.store.latest_in(self.place.key, *statuses)

    async def look_at(self, table_id: str | None) -> Snapshot:
        async with self.visit(table_id) as visit:
            return visit.snapshot

    def tell(self, key: str, **details: str | int) -> Private:
        """Answer with one of the texts."""
        return Private(notices.sentence(self.say, key, **details))

    def require_permissions(self) -> None:
        """Refuse unless the bot can post in the channel."""
        if self.venue.lacking == PRIVATE_ANSWERS:
            raise Refusal("private-answers", commands=played_alone(self.say))
        if self.venue.lacking:
            raise Refusal(f"cannot-write.{self.venue.lacking}")

    def require_company(self) -> None:
        if self.venue.place.is_personal:
            raise Refusal("servers-only")

    def require_server(self) -> int:
        if self.venue.guild is None:
            raise Refusal("needs-the-bot" if self.venue.place.server else "servers-only")
        return self.venue.guild
