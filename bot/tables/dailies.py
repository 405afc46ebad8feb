"""The daily deal: dealing it, and each person's private tables for it."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.locks import Locks
from bot.store import Snapshot, Start, StoreError, Unconfirmed
from bot.store.dailies import Deal
from bot.store.places import PrivatePanels, panels_of
from bot.store.records import Daily, Delivery, Named
from bot.tables import Person, Tables, Venue, opening, timing
from bot.workers import Priority, Workers
from rules import GAMES, daily
from rules.daily import DailyScore
from rules.saving import Unreadable

log = logging.getLogger(__name__)


class Dealer:
    """A deal's seed is secret chance, so neither the date nor the source tells it."""

    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self._locks = Locks()
        self._completing: dict[tuple[str, int], asyncio.Task[None]] = {}

    async def deal(self, game: str, day: int) -> Deal:
        """A cooperative game's is one that the expert wins, which can take a while to find."""
        store = self._tables.store.dailies
        async with self._locks[game, day]:
            while not ((deal := await store.deal(game, day)) and deal.state):
                is_new, seed = not deal, deal.seed if deal else opening.new_seed()
                deal = Deal(seed, None, GAMES[game].dump(daily.start(GAMES[game], day, seed)))
                if is_new and GAMES[game].cooperative:
                    deal = await self._with_expert(game, day, deal)
                if not deal.expert or deal.expert.won:
                    await store.save_deal(game, day, deal)
        return deal

    def complete_soon(self, game: str, day: int) -> None:
        """Deal, and work out the expert's result, in the background."""
        if (game, day) not in self._completing:
            self._completing[game, day] = asyncio.create_task(self._complete(game, day))

    async def _complete(self, game: str, day: int) -> None:
        try:
            if not (deal := await self.deal(game, day)).expert:
                deal = await self._with_expert(game, day, deal)
                await self._tables.store.dailies.save_deal(game, day, deal)
        except (StoreError, Unconfirmed) as error:
            log.error("%s", error)
        except Exception:
            log.exception("Could not prepare the daily deal of %s", game)
        finally:
            del self._completing[game, day]

    async def stop(self) -> None:
        for task in self._completing.values():
            task.cancel()
        await asyncio.gather(*self._completing.values(), return_exceptions=True)

    async def _with_expert(self, game: str, day: int, deal: Deal) -> Deal:
        work = partial(_expert_showing, game, day, deal)
        return deal._replace(
            expert=await self._workers.run(work, priority=Priority.FILE, owner="daily")
        )

    async def keep_ahead(self) -> None:
        """Until cancelled, have today's and tomorrow's deals ready, so that nobody waits."""
        await asyncio.sleep(timing.MINUTE)  # A start is busy enough.
        while True:
            today = timing.day_of(self._tables.clock())
            for day in (today, today + 1):
                for game in (name for name, game in GAMES.items() if game.daily):
                    self.complete_soon(game, day)
            await asyncio.sleep(timing.HOUR)


def _expert_showing(game: str, day: int, deal: Deal) -> DailyScore:
    return daily.expert_showing(GAMES[game], day, _first_state(game, deal))


def _first_state(game: str, deal: Deal) -> Any:
    assert deal.state
    return GAMES[game].load(deal.state)


async def running(tables: Tables, person: Person, game: str) -> list[Snapshot]:
    """The person's unfinished dailies of this game, the latest first."""
    snapshots = []
    for table_id in await tables.store.dailies.running(PrivatePanels(person.id)):
        with suppress(Unreadable):  # Nothing can end it, so it must not stand in the next's way.
            snapshot = await tables.store.load(table_id)
            if snapshot and snapshot.table.game == game and snapshot.state:
                snapshots.append(snapshot)
    return snapshots


async def play(
    tables: Tables, person: Person, venue: Venue, game: str, wanted: Daily, deal: Deal
) -> Snapshot:
    """Their unfinished table for that day, or else a new one. Only a first try can count."""
    place, day = panels_of(person.id, venue.place), wanted.day
    async with tables.lock(place.key, person) as locked:
        for snapshot in await running(tables, person, game):
            if snapshot.table.daily and snapshot.table.daily.day == day:
                visit = await locked.visit(snapshot.table.id)
                # Its computer is to be played by the process that has its panel.
                visit.table = replace(visit.table, place=place)
                break
        else:
            has_tried = await tables.store.dailies.has_tried(person.id, game, day, deal)
            counted = wanted.counted and not has_tried
            fresh = _new_table(person, place, game, Daily(day, counted), deal, locked.now)
            visit = locked.add(fresh)
    await enter(tables, person, venue, game, day)
    return visit.snapshot


async def enter(tables: Tables, person: Person, venue: Venue, game: str, day: int) -> None:
    who = Named(person.id, person.name)
    await tables.store.dailies.enter(venue.place.community, game, day, who)


def _new_table(
    person: Person, place: PrivatePanels, name: str, attempt: Daily, deal: Deal, now: float
) -> Snapshot:
    game = GAMES[name]
    setup, state = daily.setup_of(game, attempt.day), _first_state(name, deal)
    wish = Start(
        person=person.id,
        name=person.name,
        locale=person.locale,
        game=name,
        players=game.seats(state),
        options=dict(setup.options),
        computers=game.seats(state) - 1,
        level=daily.RIVAL,
        hints=False,
    )
    fresh = opening.new_table(place, wish, state, now)
    table = replace(fresh.table, daily=attempt, box_mark="", delivery=Delivery())
    return fresh.with_table(table)
