"""The use cases on a real store, with no Discord at all."""

import asyncio
from itertools import count
from unittest.mock import Mock

import pytest

from bot.limits import Limits
from bot.play import Person, Venue
from bot.play.answers import AcrossTables, AtTable, Private
from bot.play.context import Services
from bot.play.dispatch import Dispatcher
from bot.play.requests import Request, StartRequest
from bot.play.views import stamps
from bot.play.views.scenes import scene_of
from bot.shards import EVERY_SERVER
from bot.store import Store
from bot.store.places import Channel
from bot.tables import Tables
from bot.tables.dailies import Dealer
from bot.tables.jobs import TableJobs
from bot.vitals import Vitals
from rendering.screen import Menu
from rendering.words import Words

ALICE, BRUNO, CHLOE = (Person(n, name) for n, name in enumerate(["Alice", "Bruno", "Chloé"], 1))
HERE = Venue(Channel(10, 20))


class Threads:
    """In place of the workers, which take a second to start."""

    async def run(self, work, *arguments, **_):
        return await asyncio.to_thread(work, *arguments)


class Answered:
    """An answer of any kind, with the private screen and the table that it may hold."""

    def __init__(self, answer):
        self.kind = answer
        private = answer.private if isinstance(answer, AtTable | AcrossTables) else answer
        self.private = private.screen if isinstance(private, Private) else None
        self.table = answer.snapshot if isinstance(answer, AtTable) else None


class Club:
    def __init__(self, store):
        self.now = 0.0
        self.store = store
        self.workers = Threads()
        self.restart()

    async def switch_off(self, seconds):
        """As the bot does, when it stops and starts again."""
        await self.store.servers.join([HERE.guild], self.now)
        await self.tables.uptime.begin(EVERY_SERVER)
        await self.tables.uptime.stop()
        self.now += seconds
        self.restart()
        await self.tables.uptime.begin(EVERY_SERVER)

    def restart(self):
        self.tables = Tables(self.store, lambda: self.now)
        self.dealer = Dealer(self.tables, self.workers)
        limits = Limits(lambda: self.now, int)
        services = Services(
            self.tables, self.workers, self.dealer, Vitals(self.tables, lambda: True)
        )
        self.dispatcher = Dispatcher(services, limits)

    async def ask(self, person, request, venue=HERE):
        self.now += 2
        return await self.answer(person, venue, request)

    async def answer(self, person, venue, request):
        return Answered(await self.dispatcher.answer(person, venue, request))

    async def start(self, person, game, players, venue=HERE, computers=0, **options):
        table = {key: options.pop(key) for key in ("names", "invited_only") if key in options}
        return await self.ask(
            person, StartRequest(game, players, options, computers, **table), venue
        )

    async def command(self, person, *payload, venue=HERE):
        return await self.ask(person, Request("table", payload), venue)

    async def insist(self, person, *payload):
        """Ask for something that costs one's rating, as if its warning had been read."""
        return await self.command(person, "anyway", *payload)

    async def press(self, person, payload, source="board", venue=HERE):
        """A step towards a move, on a screen that is up to date."""
        snapshot = await self.snapshot(venue)
        words = tuple(payload.split("."))
        scene = scene_of(snapshot, Words("en"), person.id if source == "panel" else None)
        stamp = stamps.of_step(snapshot, scene, words)
        request = Request("play", words, snapshot.table.id, stamp, source=source)
        return await self.ask(person, request, venue)

    async def run_jobs(self):
        jobs = TableJobs(self.tables, Mock(), self.workers)
        for table_id, channel in await self.store.claim(self.now, self.now + 30, most=8):
            await jobs(table_id, channel)

    async def snapshot(self, venue=HERE):
        latest = await self.store.latest_in(
            venue.channel, "running", "finished", "conceded", "ended"
        )
        return await self.store.load(latest)


def payloads(screen):
    controls = (c for row in screen.rows for c in ([row] if isinstance(row, Menu) else row))
    return [".".join(control.payload) for control in controls]


@pytest.fixture
async def club(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.tables.opening.new_seed", count(1).__next__)
    store = Store(tmp_path / "tablee.db")
    await store.open()
    yield Club(store)
    await store.close()
