"""Who is credited with a finished game."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from bot.store import Change, Result, Revision, Seat, Snapshot, Store, Table
from bot.store.records import Credit
from bot.tables import ratings, undo
from rules import daily
from rules.computer import LEVELS
from rules.saving import Unreadable, fingerprint

Movers = list[list[Seat]]  # For each seat, who held it at each of its moves.
# The first release kept no former holders: only a move's empty origin tells of this one.
UNKNOWN_COMPUTER = Seat(computer="steady")


async def with_results(store: Store, change: Change, now: float) -> Change:
    """The change that ends a game, with all that follows from that."""
    snapshot = change.snapshot
    table = snapshot.table
    if table.daily:
        if not table.daily.counted:
            return change
        showing = daily.showing(snapshot.game, snapshot.state)
        streaks = await _streaks(store, table, table.daily.day)
        return change._replace(showing=showing, streaks=streaks)
    history = await store.revisions(table.id)
    history += snapshot.recent[:1] if change.moved else ()
    movers = _movers(snapshot, history)
    credit = _credit(snapshot, movers)
    results = [] if table.known_deal else _results(snapshot, credit, movers, history[0], now)
    if results:
        await store.standings.catch_up(table.place.community, ratings.judge)
        credit = replace(
            credit,
            ratings=await ratings.changes(store, results),
            beaten_record=await _beaten_record(store, results),
        )
    snapshot = snapshot.with_table(replace(table, credit=credit))
    return change._replace(snapshot=snapshot, results=results, judge=ratings.judge)


async def _streaks(store: Store, table: Table, day: int) -> dict[int, int]:
    """Count the streaks again from this day on, since a later day may have ended first."""
    stored = await store.dailies.streaks(table.starter, table.game, since=day - 1)
    streaks = {day: stored.get(day - 1, 0) + 1}
    while (day := day + 1) in stored:
        streaks[day] = streaks[day - 1] + 1
    return streaks


async def _beaten_record(store: Store, results: Sequence[Result]) -> int | None:
    scores = [r.score for r in results if r.played_out and not (r.computer or r.conceded)]
    if ratings.sets_a_record(results):  # Then it is not measured against games that had help.
        record = await store.standings.record_like(results[0])
    else:
        record = await store.results.best_like(results[0])
    return record if record is not None and scores and max(scores) > record else None


async def main_authors(store: Store, snapshot: Snapshot) -> tuple[Seat, ...]:
    """Of each seat, so far. A game that cannot be read must still be possible to end."""
    try:
        return _authors(snapshot.table, _movers(snapshot, await store.revisions(snapshot.table.id)))
    except Unreadable:
        return snapshot.table.seats


def _authors(table: Table, movers: Movers) -> tuple[Seat, ...]:
    authors = []
    for seat, holders in zip(table.seats, movers, strict=True):
        author = Seat(seat.owner, seat.name) if seat.conceded else _main_author(holders) or seat
        name = author.name if author.person else ""
        authors.append(Seat(author.person, name, computer=author.computer))
    return tuple(authors)


def _credit(snapshot: Snapshot, movers: Movers) -> Credit:
    known = [holder for holders in movers for holder in holders if holder is not UNKNOWN_COMPUTER]
    levels = [holder.computer for holder in known if holder.computer]
    sides = Counter(
        person for holders in movers for person in {h.person for h in holders} if person
    )
    return Credit(
        authors=_authors(snapshot.table, movers),
        winners=_winners(snapshot),
        level=max(levels, key=LEVELS.index) if levels else None,
        both_sides=not snapshot.game.cooperative and any(count > 1 for count in sides.values()),
        unknown_computer=len(known) < sum(map(len, movers)),
    )


def _winners(snapshot: Snapshot) -> tuple[int, ...]:
    """Never a seat that was conceded, however well its computer then played."""
    rivals = [number for number, seat in enumerate(snapshot.table.seats) if not seat.conceded]
    if not (outcome := snapshot.game.outcome(snapshot.state)):
        return tuple(rivals) if len(rivals) == 1 else ()
    winners = tuple(seat for seat in outcome.winners if seat in rivals)
    if winners or not outcome.winners:
        return winners
    best = max(outcome.scores[seat] for seat in rivals)
    return tuple(seat for seat in rivals if outcome.scores[seat] == best)


def _results(
    snapshot: Snapshot, credit: Credit, movers: Movers, first: Revision, now: float
) -> list[Result]:
    table, game = snapshot.table, snapshot.game
    outcome, deal = game.outcome(snapshot.state), fingerprint(snapshot.state_at(first))
    return [
        Result(
            table_id=table.id,
            seat=seat,
            guild=table.place.community,
            game=table.game,
            variant=game.variant(snapshot.state),
            box_mark=table.box_mark,
            hinted=int(table.hinted),
            with_computers=int(credit.with_computers),
            at=now,
            person=author.person,
            name=author.name,
            computer=int(bool(author.computer)),
            score=outcome.scores[seat] if outcome else 0,
            won=int(seat in credit.winners),
            deal=deal,
            level=credit.level or "",
            conceded=int(table.seats[seat].conceded),
            both_sides=int(credit.both_sides),
            stood_in=int(bool(author.person) and any(mover.computer for mover in movers[seat])),
            played_out=int(bool(outcome)),
        )
        for seat, author in enumerate(credit.authors)
    ]


def _movers(snapshot: Snapshot, history: Sequence[Revision]) -> Movers:
    table = snapshot.table
    movers: Movers = [[] for _ in table.seats]
    for revision in undo.standing_moves(history):
        for move in snapshot.game.codec.load_moves(revision.moves):
            holder = table.holder(move.seat, revision.number)
            is_known = revision.origin or holder.computer
            movers[move.seat].append(holder if is_known else UNKNOWN_COMPUTER)
    return movers


def _main_author(holders: Sequence[Seat]) -> Seat | None:
    """Of two who made as many moves, the earlier. Computers of all levels count as one."""

    def identity(holder: Seat) -> tuple[int | None, bool]:
        return holder.person, bool(holder.computer)

    moves = Counter(map(identity, holders))
    return max(holders, key=lambda holder: moves[identity(holder)], default=None)
