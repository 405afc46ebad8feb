"""From a game that is over to its verdict: who is placed where, and who has won."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.store import Seat, Snapshot
from bot.store.records import Entrant, Exit, Placing, Verdict
from bot.tables.verdict import entrants
from bot.tables.verdict.authors import Authors

AWARDED, STAYED, CONCEDED, VANISHED = 3, 2, 1, 0  # These come before any score.

Merit = tuple[Any, ...]


def verdict_of(snapshot: Snapshot, authors: Authors, awarded: tuple[int, ...] = ()) -> Verdict:
    """A moderator has given the first places to the seats in `awarded`, in that order."""
    game, placings = snapshot.game, _unplaced(snapshot, authors)
    outcome, seats = game.outcome(snapshot.state), range(len(snapshot.table.seats))
    if game.cooperative:
        winners = outcome.winners if outcome else ()
    else:
        merits = _merits(snapshot, placings, awarded)
        placings = [
            replace(placing, place=1 + sum(merits[seat] > merit for seat in seats))
            for placing, merit in zip(placings, merits, strict=True)
        ]
        first = tuple(s for s in seats if placings[s].place == 1 and merits[s][0] >= STAYED)
        is_last_one_in = len(first) == 1 and not placings[first[0]].holder.is_open
        is_decided = (outcome and outcome.won) or is_last_one_in or _has_expired(snapshot)
        winners = first if is_decided else ()
    verdict = Verdict(
        "played-out",
        tuple(placings),
        winners,
        with_computers=authors.with_computers,
        level=authors.strongest_level,
        both_sides=authors.both_sides,
    )
    if awarded:
        return replace(verdict, ending="awarded", winners=awarded[:1], ruled=awarded)
    return verdict if outcome else replace(verdict, ending="given-up" if winners else "no-result")


def _has_expired(snapshot: Snapshot) -> bool:
    return bool(snapshot.table.match and snapshot.table.match.has_expired)


def void(verdict: Verdict) -> Verdict:
    placings = (Placing(p.seat, p.holder, 1, p.entrant) for p in verdict.placings)
    return Verdict("void", tuple(placings), winners=())


def _unplaced(snapshot: Snapshot, authors: Authors) -> list[Placing]:
    """Each seat has a placing, and so has anyone else who played two rounds in one."""
    everyone = snapshot.table.entrants or ()
    owners = [(seat, *authors.owner(seat)) for seat in range(len(snapshot.table.seats))]
    placed = [number for _, _, number in owners]
    owners += [
        (entrant.seat, Seat(entrant.person, entrant.name), number)
        for number, entrant in enumerate(everyone)
        if number not in placed and entrants.has_played_enough(entrant, snapshot)
    ]
    return [
        Placing(seat, holder, 1, number, None if number is None else _exit(snapshot, number))
        for seat, holder, number in owners
    ]


def has_an_exit(snapshot: Snapshot) -> bool:
    return any(_exit(snapshot, number) for number in range(len(snapshot.table.entrants or ())))


def _exit(snapshot: Snapshot, number: int) -> Exit | None:
    """Someone who left after a glance has given nothing up."""
    assert snapshot.table.entrants
    entrant = snapshot.table.entrants[number]
    is_a_glance = entrant.exit == "left" and not entrants.has_played_enough(entrant, snapshot)
    return None if is_a_glance else entrant.exit


def _merits(snapshot: Snapshot, placings: Sequence[Placing], awarded: Sequence[int]) -> list[Merit]:
    game, everyone = snapshot.game, snapshot.table.entrants or ()
    goes_by_score = game.outcome(snapshot.state) or _has_expired(snapshot)
    scores = game.merits(snapshot.state) if goes_by_score else None
    merits: list[Merit] = []
    for line, placing in enumerate(placings):
        if line in awarded:
            merits.append((AWARDED, -awarded.index(line)))
        elif placing.exit and placing.entrant is not None:
            how = CONCEDED if placing.exit == "conceded" else VANISHED
            merits.append((how, everyone[placing.entrant].exit_version))
        else:
            merits.append((STAYED, scores[placing.seat] if scores else (), 0))
    return _with_usurpers_put_back(placings, everyone, merits) if scores else merits


def _with_usurpers_put_back(
    placings: Sequence[Placing], everyone: Sequence[Entrant], merits: list[Merit]
) -> list[Merit]:
    """Whoever put a leader out of their seat cannot overtake them by having it played badly."""
    for line, placing in enumerate(placings):
        wrong = None if placing.entrant is None else everyone[placing.entrant].displacement
        if wrong and wrong.was_ahead and wrong.is_felt and merits[line][0] == STAYED:
            for other, rival in enumerate(placings):
                if rival.entrant == wrong.by and merits[other][0] == STAYED:
                    merits[other] = min(merits[other], (STAYED, merits[line][1], -1))
    return merits
