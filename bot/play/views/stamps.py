"""Each control's id holds a stamp of what it means, and changes only when that does.

Discord drops a press whose id has left the message, so an id must outlive other people's moves.
A press whose stamp is no longer the right one is refused, so it never does something else.
"""

from collections.abc import Hashable
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from bot.store import Snapshot
from bot.tables import seating, undo
from rendering import PRESENTERS
from rendering.scene import Scene
from rendering.screen import Button, Menu, Payload, Row, Screen
from rendering.verbs import Verb

TIMELESS = "t"  # The stamp of a control whose meaning never changes.


def holds(stamp: str, current: str) -> bool:
    """Return whether a control that was shown with this stamp still means what it said."""
    return current in (TIMELESS, stamp)


def addressed(screen: Screen, snapshot: Snapshot, scene: Scene[Any] | None = None) -> Screen:
    """Tie a screen's controls to its table. Steps towards a move need their scene."""

    def stamp_of(control: Button | Menu) -> str:
        if control.scope == "play":
            assert scene
            return of_step(snapshot, scene, control.payload)
        return of_verb(snapshot, control.payload)

    rows: list[Row] = [
        replace(row, stamp=stamp_of(row))
        if isinstance(row, Menu)
        else [replace(button, stamp=stamp_of(button)) for button in row]
        for row in screen.rows
    ]
    return replace(screen, rows=rows, address=snapshot.table.id, game=snapshot.table.game)


def of_step(snapshot: Snapshot, scene: Scene[Any], payload: Payload) -> str:
    """The board's scene has no viewer: its controls must hold for every seat."""
    table, game, presenter = snapshot.table, snapshot.game, PRESENTERS[snapshot.table.game]
    everyone = range(len(table.seats))
    viewed = scene if scene.mine else replace(scene, mine=everyone)
    if (seat := presenter.seat_behind(viewed, payload)) is None:
        return TIMELESS
    meaning: Hashable
    if presenter.lasts_a_chapter(payload):
        meaning = game.chapter(snapshot.state)
    else:
        meaning = tuple(
            game.moment(snapshot.state, s) for s in ([seat] if scene.mine else everyone)
        )
    # Someone alone with several seats presses the same buttons for each in turn.
    people = {holder.person for holder in table.seats} - {None}
    if table.closed and len(people) == 1 and not scene.mine:
        meaning = meaning, _next_seats(snapshot)
    return digest(meaning)


def of_verb(snapshot: Snapshot, payload: Payload) -> str:
    """Most verbs say all that they do in their payload. These could act on something else."""
    seats = snapshot.table.seats
    match payload:
        case [Verb.ANYWAY, *confirmed]:
            return of_verb(snapshot, tuple(confirmed))
        case [Verb.UNDO]:
            return digest(undo.last_public_move(snapshot))
        case [Verb.COMPUTER, _]:
            return digest(sum(bool(seat.computer) for seat in seats))
        case [Verb.SWITCH]:
            return digest(_next_seats(snapshot))
        case [Verb.FREE, number]:
            holders = [(s.person, s.computer) for n, s in enumerate(seats) if str(n) == number]
            return digest(tuple(holders))
    return TIMELESS


def _next_seats(snapshot: Snapshot) -> Hashable:
    """Return, for each person with several seats, the one that moves next."""
    people = dict.fromkeys(seat.person for seat in snapshot.table.seats if seat.person)
    held = (seating.seats_of(snapshot.table, person, snapshot.due) for person in people)
    return tuple(seats[0] for seats in held if len(seats) > 1)


def digest(meaning: Hashable) -> str:
    return "m" + blake2b(repr(meaning).encode(), digest_size=4).hexdigest()
