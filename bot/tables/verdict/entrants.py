"""Who has sat at a competitive table, and what they did that bears on its verdict."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from bot.store import Revision, Seat, Snapshot, Table
from bot.store.records import Aid, Displacement, Entrant, Exit
from bot.tables import undo
from rules.bags import put

FEWEST_ROUNDS = 2  # Whoever has played fewer is left out of the rating.


def are_kept(snapshot: Snapshot) -> bool:
    return not (snapshot.game.cooperative or snapshot.table.daily)


def number_of(table: Table, person: int | None) -> int | None:
    people = [entrant.person for entrant in table.entrants or ()]
    return people.index(person) if person and person in people else None


def of(table: Table, person: int | None) -> Entrant | None:
    return next((e for e in table.entrants or () if person and e.person == person), None)


def answering_for(table: Table, seat: int) -> int | None:
    """Return the entrant whom a seat's time counts against: its holder, or else who left it."""
    if not table.seats[seat].is_open:
        return number_of(table, table.seats[seat].person)
    sitters = ((n, e) for n, e in enumerate(table.entrants or ()) if e.seat == seat and e.person)
    return max((number for number, entrant in sitters if entrant.exit == "left"), default=None)


def is_displaced(table: Table, person: int) -> bool:
    """A rival has freed their seat before its time, and they have not sat down since."""
    entrant = of(table, person)
    is_seated = any(seat.person == person for seat in table.seats)
    if not entrant or entrant.exit or is_seated:
        return False
    return bool(entrant.displacement and entrant.displacement.by is not None)


def has_played_enough(entrant: Entrant, snapshot: Snapshot) -> bool:
    """Only whole rounds count. A game that is over in fewer asks for no more than it had."""
    game, state = snapshot.game, snapshot.state
    if game.outcome(state) and not entrant.exit:
        return len(entrant.rounds) >= min(FEWEST_ROUNDS, game.round(state) or FEWEST_ROUNDS)
    if entrant.exit:
        return not went_early(entrant)
    return len(set(entrant.rounds) - {game.round(state)}) >= FEWEST_ROUNDS


def went_early(entrant: Entrant) -> bool:
    return bool(entrant.exit) and len(set(entrant.rounds) - {entrant.exit_round}) < FEWEST_ROUNDS


def _amend(table: Table, number: int, **changes: object) -> Table:
    assert table.entrants
    amended = replace(table.entrants[number], **changes)
    return replace(table, entrants=put(table.entrants, number, amended))


# What happens to them


def follow_seats(table: Table, seats: Sequence[Seat] | None = None) -> Table:
    """Enter those who have sat down, and welcome back those who had gone."""
    for seat, holder in enumerate(seats or table.seats):
        if not holder.person:
            continue
        if (number := number_of(table, holder.person)) is None:
            newcomer = Entrant(holder.person, holder.name, seat)
            table = replace(table, entrants=(*(table.entrants or ()), newcomer))
        elif not holder.borrowed:
            table = _seat_again(table, number, seat)
    return table


def _seat_again(table: Table, number: int, seat: int) -> Table:
    assert table.entrants
    entrant = table.entrants[number]
    if entrant.seat != seat and entrant.rounds:
        return table  # They are in someone else's seat, which does not bring them back to theirs.
    is_harmed = entrant.displacement and entrant.displacement.is_felt
    return _amend(
        table,
        number,
        seat=seat,
        exit=None if entrant.exit == "left" else entrant.exit,
        displacement=entrant.displacement if is_harmed else None,
    )


def decide(table: Table, person: int | None, seat: int, round_number: int) -> Table:
    """Note a decision that was made in a seat, by a person or a computer."""
    for number, entrant in enumerate(table.entrants or ()):
        if person and entrant.person == person:
            if entrant.seat != seat:
                table = give_up_gain(table, person, "rival")
            elif round_number not in entrant.rounds:
                table = _amend(table, number, rounds=(*entrant.rounds, round_number))
        elif entrant.seat == seat and entrant.exit == "left":
            table = give_up_gain(table, entrant.person, "stand-in")
        elif entrant.seat == seat and entrant.displacement:
            table = _amend(table, number, displacement=replace(entrant.displacement, is_felt=True))
    return table


def note_head_start(snapshot: Snapshot, person: int) -> Table:
    """Someone who begins to play late has not earned the lead that they find in their seat."""
    table, game, state = snapshot.table, snapshot.game, snapshot.state
    number, entrant = number_of(table, person), of(table, person)
    if number is None or not entrant or entrant.rounds or (game.round(state) or 0) <= FEWEST_ROUNDS:
        return table
    return _amend(table, number, head_start=_seats_behind(snapshot, entrant.seat))


def _seats_behind(snapshot: Snapshot, seat: int) -> tuple[int, ...]:
    merits = snapshot.game.merits(snapshot.state)
    return tuple(other for other, merit in enumerate(merits) if merit < merits[seat])


def give_up_gain(table: Table, person: int | None, aid: Aid) -> Table:
    number, entrant = number_of(table, person), of(table, person)
    if number is None or not entrant or entrant.aid:
        return table
    return _amend(table, number, aid=aid, aid_version=table.version)


def go(snapshot: Snapshot, number: int | None, how: Exit) -> Table:
    """Someone who has left keeps the time of their leaving, whatever follows."""
    table = snapshot.table
    if number is None or not table.entrants:
        return table
    if earlier := table.entrants[number].exit:
        is_graver = earlier == "left" or how == "forfeited"
        return _amend(table, number, exit=how) if is_graver else table
    last_round = snapshot.game.round(snapshot.state)
    return _amend(table, number, exit=how, exit_version=table.version, exit_round=last_round)


def leave_without_game(table: Table, number: int | None) -> Table:
    """The game cannot be asked for its round, so each one that they played in counts as whole."""
    if number is None or not table.entrants or table.entrants[number].exit:
        return table
    return _amend(table, number, exit="left", exit_version=table.version, exit_round=None)


def displace(snapshot: Snapshot, person: int, by: int) -> Table:
    """Someone's seat is freed before its time is up."""
    table = snapshot.table
    number, entrant, rival = number_of(table, person), of(table, person), of(table, by)
    if number is None or not entrant:
        return table
    behind, earlier = _seats_behind(snapshot, entrant.seat), entrant.displacement
    spared = {entrant.seat, rival and rival.seat, *behind}
    displacement = Displacement(
        by=number_of(table, by),
        was_ahead=bool(rival and rival.seat in behind),
        had_to_catch=tuple(seat for seat in range(len(table.seats)) if seat not in spared),
    )
    if earlier and earlier.is_felt:  # A lead that they have now may be a stand-in's work.
        displacement = replace(displacement, is_felt=True, had_to_catch=earlier.had_to_catch)
    if not (earlier and earlier.was_ahead):
        table = _amend(table, number, displacement=displacement)
    return give_up_gain(table, by, "freed")


def round_of(snapshot: Snapshot, revision: Revision) -> int:
    """Return the round of a move that is made in this revision's position."""
    is_latest = revision is snapshot.recent[0]
    number = snapshot.game.round(snapshot.state if is_latest else snapshot.state_at(revision))
    return revision.number if number is None else number


def from_history(snapshot: Snapshot, history: Sequence[Revision]) -> Table:
    """Work the entrants out for a game that began under a release that kept none."""
    if not are_kept(snapshot):
        return replace(snapshot.table, entrants=())
    # All that cost anyone their gain is taken to have come before any concession.
    table, game = replace(snapshot.table, entrants=(), version=0), snapshot.game
    moves = undo.standing_moves(history)
    for earlier, revision in pairwise(moves):
        holders = [table.holder(seat, revision.number) for seat in range(len(table.seats))]
        table = follow_seats(table, holders)
        for move in filter(game.is_decision, game.codec.load_moves(revision.moves)):
            table = decide(table, revision.person, move.seat, round_of(snapshot, earlier))
            for entrant in table.entrants or ():
                # The first release kept no former holders, so a robot's seat looks like a person's.
                if entrant.seat == move.seat and not revision.origin:
                    table = give_up_gain(table, entrant.person, "stand-in")
    table = follow_seats(table)
    for entrant in (table.entrants or ()) if table.hinted else ():  # Nobody knows who took it.
        table = give_up_gain(table, entrant.person, "hint")
    table = replace(table, version=snapshot.table.version)
    seated = [seat.person for seat in table.seats]
    for number, entrant in enumerate(table.entrants or ()):
        if any(seat.conceded and seat.owner == entrant.person for seat in table.seats):
            table = go(snapshot.with_table(table), number, "conceded")
        elif entrant.person not in seated:  # Leaving cost nothing then.
            table = _amend(table, number, displacement=Displacement(None, False, is_felt=True))
    return table
