"""What a tournament needs when its time comes: its beginning, its next round, or its end."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from bot.store import Change, Seat, Start
from bot.store.places import Channel
from bot.store.records import Match
from bot.store.tournaments import Finish, Fixture, Report, Round, Tournament
from bot.tables import NOBODY, Tables, Visit, opening, seating, timing
from bot.tables.ending import Ending
from bot.tables.saving import change_of
from bot.tables.tournaments import entries, keeping, pairing, points
from rules import GAMES, Refusal
from rules.saving import Unreadable

# A game may draw its first player, so it is dealt until that is the one whom the pairings chose.
MOST_DEALS = 50


@dataclass
class TournamentJobs:
    tables: Tables
    publish_table: Callable[[str], object]
    publish: Callable[[str], object]

    async def __call__(self, tournament_id: str, channel: int) -> None:
        store = self.tables.store
        if not (tournament := await store.tournaments.load(tournament_id)):
            return
        if tournament.game not in GAMES or await store.servers.has_left(tournament.guild):
            await store.tournaments.set_wake(tournament_id, self.tables.clock() + timing.HOUR)
            return
        for fixture in tournament.under_way:
            await self._attend_to(tournament, fixture)
        async with self.tables.locks[tournament_id]:
            if not (old := await store.tournaments.load(tournament_id)):
                return
            new, opened = await self._advanced(old)
            await keeping.save(self.tables, old, old if new == old else new.owing(), opened)
        self.publish(tournament_id)
        for change in opened:
            self.publish_table(change.snapshot.table.id)

    async def _attend_to(self, tournament: Tournament, fixture: Fixture) -> None:
        snapshot = None
        with suppress(Unreadable):
            snapshot = await self.tables.store.load(fixture.table_id)
        if not snapshot:
            await self._write_off(tournament, fixture)
        elif seats := keeping.seats_to_clear(tournament, fixture):
            # The table may have just ended or moved into its thread. The job then runs again.
            with suppress(Refusal):
                async with self.tables.revisit(snapshot.table) as visit:
                    await self._clear(visit, tournament, fixture, seats)
                self.publish_table(fixture.table_id)

    async def _clear(
        self, visit: Visit, tournament: Tournament, fixture: Fixture, seats: list[int]
    ) -> None:
        ending = await Ending.of(self.tables.store, visit)
        for seat in seats:
            person, how = (
                visit.table.seats[seat].person,
                tournament.players[fixture.players[seat]].exit,
            )
            if person and how and visit.table.status == "running":
                ending.concede_for(person, note="removed" if how == "removed" else "conceded")
        if tournament.is_over and visit.table.status == "running":
            visit.note("called-off")
            visit.close("ended")

    async def _write_off(self, tournament: Tournament, fixture: Fixture) -> None:
        """A table that is gone or unreadable must not hold its round up."""
        shared = Report(finishes=(Finish(1),) * len(fixture.players), is_undecided=True)
        where = len(tournament.rounds), tournament.rounds[-1].fixtures.index(fixture) + 1
        await keeping.amend(self.tables, tournament.id, lambda t: t.with_report(*where, shared))

    async def _advanced(self, tournament: Tournament) -> tuple[Tournament, list[Change]]:
        now = self.tables.clock()
        if tournament.is_signing_up and keeping.sign_up_ends_at(tournament) <= now + timing.EARLY:
            if tournament.status == "late":
                return entries.stop(tournament), []
            if len(tournament.players) < entries.FEWEST_PLAYERS:
                return replace(tournament, status="late"), []
            tournament = entries.begin(tournament, now)
        if tournament.status != "running" or tournament.under_way:
            return tournament, []
        if not (draw := await asyncio.to_thread(_next_draw, tournament)):
            return replace(tournament, status="finished"), []
        opened, fixtures = [], []
        for number, players in enumerate(draw.tables, 1):
            opened.append(table := await self._new_table(tournament, number, players))
            fixtures.append(Fixture(table.snapshot.table.id, tuple(players)))
        next_round = Round(tuple(fixtures), tuple(draw.byes))
        return replace(tournament, rounds=(*tournament.rounds, next_round)), opened

    async def _new_table(self, tournament: Tournament, number: int, players: list[int]) -> Change:
        store, now, game = self.tables.store, self.tables.clock(), GAMES[tournament.game]
        place = Channel(tournament.guild, tournament.channel)
        options = game.resolve_options({o.name: o.default for o in game.start_options})
        wish = Start(0, "", tournament.locale, game.name, len(players), options, hints=False)
        box = await opening.box_in_use(store, place.community, game.name)
        for _ in range(MOST_DEALS):
            state = game.start(len(players), opening.new_seed(), box=box, **options)
            if game.due(state)[0] == 0:
                break
        fresh = opening.new_table(place, replace(wish, clock=tournament.clock), state, now)
        seated = [tournament.players[player] for player in players]
        table = replace(
            fresh.table,
            starter=None,
            seats=tuple(Seat(player.person, player.name) for player in seated),
            match=Match(tournament.id, tournament.name, len(tournament.rounds) + 1, number),
            clock=replace(fresh.table.clock, ends_at=now + tournament.round_length),
        )
        fresh = opening.in_new_thread(fresh.with_table(table), place.guild, place.channel)
        visit = Visit(store, fresh, NOBODY, now, is_new=True)
        visit.note("seated", calls=seating.players(table))
        return await change_of(visit)


def _next_draw(tournament: Tournament) -> pairing.Draw | None:
    if len(tournament.rounds) >= tournament.round_count:
        return None
    standings = points.standings(tournament)
    playing = {s.player: s.points for s in standings if not tournament.players[s.player].exit}
    allowed = GAMES[tournament.game].seat_counts
    sizes = pairing.table_sizes(len(playing), tournament.table_size, allowed)
    seed = f"{tournament.id} {len(tournament.rounds)}"
    return pairing.draw(playing, tournament.rounds, sizes, seed)
