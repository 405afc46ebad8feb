"""The one way to change a tournament, and when it next needs attention."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from msgspec.structs import replace

from bot.store import Change, Conflict
from bot.store.tournaments import Fixture, Tournament, TournamentChange
from bot.tables import Tables, timing
from bot.tables.tournaments import entries
from rules import Refusal

Amendment = Callable[[Tournament], Tournament]


async def create(tables: Tables, tournament: Tournament) -> None:
    change = TournamentChange(tournament, tables.clock(), has_new_people=True)
    try:
        await tables.store.save(tournament=change)
    except Conflict:
        raise Refusal("tournament-channel-busy") from None
    tables.tournament_scheduler.expect(change.wake)


async def amend(
    tables: Tables, tournament_id: str, amendment: Amendment, *, is_news: bool = True
) -> Tournament:
    """News wakes its job, which does what follows from it and has it shown.

    A table or another process may save it meanwhile, and then the amendment is made again.
    """
    async with tables.locks[tournament_id]:
        while True:
            if not (old := await tables.store.tournaments.load(tournament_id)):
                raise Refusal("tournament-none")
            new = amendment(old)
            with suppress(Conflict):
                return await save(tables, old, new.owing() if is_news else new, at_once=is_news)


async def save(
    tables: Tables,
    old: Tournament,
    new: Tournament,
    opened: Sequence[Change] = (),
    *,
    at_once: bool = False,
) -> Tournament:
    """A round is saved with all its tables, so that none is ever opened twice."""
    new, now = replace(new, version=old.version + 1), tables.clock()
    if new.is_over:  # One that never began must not stay the latest until its planned date.
        new = replace(new, begins_at=min(new.begins_at, now))
    wake = now if at_once else _next_wake(new, now)
    change = TournamentChange(new, wake, has_new_people=new.people != old.people)
    try:
        await tables.store.save(*opened, tournament=change)
    finally:  # A save that raises may have gone through.
        tables.tournament_scheduler.expect(change.wake)
        for table in opened:
            tables.scheduler.expect(table.wake)
    return new


def _next_wake(tournament: Tournament, now: float) -> float | None:
    times = []
    if tournament.delivery.owed:  # It is being shown. Waking later makes sure that it was.
        retry_at = tournament.delivery.retry_at
        times.append(retry_at if retry_at > now else now + timing.CATCH_UP)
    if tournament.is_signing_up:
        times.append(sign_up_ends_at(tournament))
    elif tournament.status == "running":  # A table that has been lost cannot report that.
        times.append(now + timing.HOUR if tournament.under_way else now)
    if any(seats_to_clear(tournament, fixture) for fixture in tournament.under_way):
        times.append(now)
    return min(times, default=None)


def sign_up_ends_at(tournament: Tournament) -> float:
    return tournament.begins_at + (timing.KEPT if tournament.status == "late" else 0)


def seats_to_clear(tournament: Tournament, fixture: Fixture) -> list[int]:
    """These seats still play, though their players have gone or the tournament is over."""
    return [
        seat
        for seat, number in enumerate(fixture.players)
        if tournament.is_over
        or (tournament.players[number].exit and seat not in fixture.report.out)
    ]


async def note_deleted(tables: Tables, channel: int, messages: Collection[int]) -> None:
    for tournament_id, message in await tables.store.tournaments.shown_in(channel):
        if message in messages:
            await amend(tables, tournament_id, lambda tournament: replace(tournament, shown=""))


async def close_channel(tables: Tables, channel: int) -> None:
    for tournament_id, _ in await tables.store.tournaments.shown_in(channel):
        await amend(tables, tournament_id, entries.stop)
