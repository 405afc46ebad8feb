"""Giving a game its verdict, and saving all that follows from it with the same change."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from bot.store import Change, Result, Revision, Snapshot, Store
from bot.store.records import Placing, Verdict
from bot.store.standings import ALL_TIME, Settlement, periods_of
from bot.tables.verdict import fairness, placing, ratings, untallied
from bot.tables.verdict.authors import Authors
from rules.saving import fingerprint

Ruling = tuple[int, ...] | Literal["void"]  # A moderator names the first seats, or voids a game.
NO_RESULT = Settlement((), sets_a_record=False, rerate={}, rated_pairs=())


async def settle(store: Store, change: Change, ruling: Ruling | None) -> Change:
    """A ruling on a game that was over takes its earlier verdict back."""
    snapshot = change.snapshot
    table, history = snapshot.table, await store.revisions(snapshot.table.id)
    history += change.new_revisions
    authors = Authors(snapshot, history)
    verdict = placing.verdict_of(snapshot, authors, ruling if isinstance(ruling, tuple) else ())
    if ruling == "void":
        verdict = placing.void(verdict)

    await store.standings.catch_up(table.place.community, untallied.judge)
    duels = fairness.duels_of(snapshot, verdict)
    verdict = await _with_ratings(store, snapshot, verdict, duels)
    results = _results(snapshot, verdict, authors, history[0])
    if results and not table.verdict:
        verdict = replace(verdict, beaten_record=await _beaten_record(store, results))
    settlement = Settlement(
        results,
        sets_a_record=bool(results) and untallied.sets_a_record(results),
        rerate={
            (new.holder.person, period): partial(
                ratings.moved, undoing=old.moves.get(period), by=new.moves.get(period)
            )
            for old, new in zip(_earlier(snapshot, verdict), verdict.placings, strict=True)
            for period in old.moves.keys() | new.moves.keys()
            if new.holder.person
        },
        rated_pairs=fairness.ratable_pairs(snapshot)
        if ruling
        else _rated_pairs(verdict.placings, duels),
    )
    if table.status in ("conceded", "ended"):
        table = replace(table, status="conceded" if verdict.winners else "ended")
    table = replace(table, verdict=verdict)
    return change._replace(snapshot=snapshot.with_table(table), settlement=settlement)


def _earlier(snapshot: Snapshot, verdict: Verdict) -> list[Placing]:
    """Match each placing with the same player's in the verdict that it replaces, if any."""
    old = snapshot.table.verdict
    rated = {p.entrant: p for p in old.placings if p.moves} if old else {}
    return [rated.get(new.entrant, replace(new, moves={})) for new in verdict.placings]


async def _with_ratings(
    store: Store, snapshot: Snapshot, verdict: Verdict, duels: Sequence[fairness.Duels]
) -> Verdict:
    table = snapshot.table
    assert table.over_at is not None
    placings = [
        replace(p, unrated=fairness.why_no_gain(snapshot, verdict, p)) for p in verdict.placings
    ]
    for period in periods_of(table.over_at) if any(duels) else ():
        before = []
        for old in _earlier(snapshot, verdict):
            person, community = old.holder.person or 0, table.place.community
            stored = await store.standings.rating_of(
                person, community, period, table.game, table.box_mark
            )
            before.append(ratings.moved(stored, undoing=old.moves.get(period)))
        for line, outcomes in enumerate(duels):
            if outcomes and placings[line].holder.person:
                met = [(before[rival], outcome) for rival, outcome in outcomes.items()]
                move = ratings.move_for(before[line], met)
                placings[line] = replace(
                    placings[line], moves=placings[line].moves | {period: move}
                )
                if period == ALL_TIME:
                    points = before[line].points, ratings.moved(before[line], by=move).points
                    placings[line] = replace(placings[line], points=points)
    return replace(verdict, placings=tuple(placings))


def _rated_pairs(placings: Sequence[Placing], duels: Sequence[fairness.Duels]) -> set[str]:
    """A game that did not count between two people leaves them their games of the day."""
    numbers = [placing.entrant or 0 for placing in placings]
    return {
        fairness.pair_name(numbers[line], numbers[rival])
        for line, outcomes in enumerate(duels)
        for rival in outcomes
    }


def _results(
    snapshot: Snapshot, verdict: Verdict, authors: Authors, first: Revision
) -> list[Result]:
    """A game that nobody won is a result only for those who gave it up, or gained by that."""
    table, game = snapshot.table, snapshot.game
    lines = list(enumerate(verdict.placings))
    if verdict.ending == "no-result":
        has_rivals = sum(not p.holder.is_open or bool(p.exit) for _, p in lines) > 1
        lines = [(line, p) for line, p in lines if p.points or (p.exit and has_rivals)]
    if table.known_deal or verdict.ending == "void":
        return []
    assert table.over_at is not None
    outcome, deal = game.outcome(snapshot.state), fingerprint(snapshot.state_at(first))
    return [
        Result(
            table_id=table.id,
            seat=line,
            guild=table.place.community,
            game=table.game,
            variant=game.variant(snapshot.state),
            box_mark=table.box_mark,
            hinted=int(table.hinted),
            with_computers=int(verdict.with_computers),
            at=table.over_at,
            person=placed.holder.person,
            name=placed.holder.name,
            computer=int(bool(placed.holder.computer)),
            score=outcome.scores[placed.seat] if outcome else 0,
            won=int(line in verdict.winners),
            deal=deal,
            level=verdict.level or "",
            conceded=int(bool(placed.exit) and line not in (*verdict.winners, *verdict.ruled)),
            both_sides=int(verdict.both_sides),
            stood_in=int(bool(placed.holder.person) and authors.had_a_stand_in(placed.seat)),
            played_out=int(bool(outcome) and not (placed.exit and line in verdict.ruled)),
            place=placed.place,
            awarded=int(verdict.ending == "awarded"),
            may_be_a_record=int(bool(outcome) and game.may_set_a_record(snapshot.state)),
        )
        for line, placed in lines
    ]


async def _beaten_record(store: Store, results: Sequence[Result]) -> int | None:
    scores = [r.score for r in results if r.may_be_a_record and not (r.computer or r.conceded)]
    if untallied.sets_a_record(results):  # Then it is not measured against games that had help.
        record = await store.standings.record_like(results[0])
    else:
        record = await store.results.best_like(results[0])
    return record if record is not None and scores and max(scores) > record else None
