"""What has happened at a table, from its revisions and its notes."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.play.views.scenes import as_seated_at, holders_at, scene_of
from bot.play.views.stamps import addressed
from bot.store import Revision, Snapshot, Store
from bot.store.records import Note
from bot.tables import Visit
from rendering import PRESENTERS
from rendering.scene import Scene
from rendering.screen import Screen
from rendering.table import board, log
from rendering.table.history import Happening, Moved, Noted, Story, Undone, stories
from rendering.words import Words


def latest_first(snapshot: Snapshot, history: Sequence[Revision], say: Words) -> Iterator[Story]:
    """`history` runs from some revision to the last, in any order. Undone moves are left out."""
    happenings = _happenings(snapshot, scene_of(snapshot, say), history)
    return stories(PRESENTERS[snapshot.table.game], say, happenings)


def _happenings(
    snapshot: Snapshot, scene: Scene[Any], history: Sequence[Revision]
) -> Iterator[Happening]:
    public = sorted((r for r in history if r.is_public), key=lambda r: r.number, reverse=True)
    oldest = min((revision.number for revision in history), default=0)
    notes = [note for note in snapshot.table.notes if note.revision >= oldest]
    standing = snapshot.revision
    for revision in public:
        while notes and notes[-1].revision >= revision.number:
            yield noted(notes.pop())
        if revision.restores is not None:
            yield _undone(snapshot, scene, revision, public)
            standing = min(standing, revision.restores)
        elif revision.number <= standing:
            yield _moved(snapshot, scene, revision)
    yield from map(noted, reversed(notes))


def noted(note: Note) -> Noted:
    return Noted(note.kind, note.by.name, note.about.name, note.detail)


def _moved(snapshot: Snapshot, scene: Scene[Any], revision: Revision) -> Moved:
    seated = as_seated_at(scene, snapshot.table, revision.number)
    return Moved(seated, snapshot.events_of(revision), by_a_person=bool(revision.origin))


def _undone(
    snapshot: Snapshot, scene: Scene[Any], undo: Revision, latest_moves: Sequence[Revision]
) -> Undone:
    assert undo.restores is not None
    earlier = (m for m in latest_moves if undo.restores < m.number < undo.number)
    move = min((m for m in earlier if m.restores is None), key=lambda m: m.number, default=None)
    holders = holders_at(snapshot.table, undo.number)
    name = next((h.name for h in holders if undo.person and h.person == undo.person), "")
    return Undone(name, _moved(snapshot, scene, move) if move else None)


def recap(snapshot: Snapshot, say: Words) -> str:
    """Robots answer at once, and must not hide what came of a person's move."""
    presenter = PRESENTERS[snapshot.table.game]
    happenings = list(_happenings(snapshot, scene_of(snapshot, say), snapshot.shown_moves))
    moves = [happening for happening in happenings if isinstance(happening, Moved)]
    is_answered = moves and not moves[0].by_a_person and snapshot.table.status == "running"
    by_people = [move for move in moves if move.by_a_person] if is_answered else []
    kept = next(stories(presenter, say, by_people), [])
    # Those who share a phone have all seen each other's moves.
    is_shared = snapshot.table.family and len({seat.person for seat in snapshot.table.seats}) == 1
    most_lines = 1 if is_shared else presenter.recap_lines
    return board.recap(stories(presenter, say, happenings), most_lines, kept)


def last_move(snapshot: Snapshot, scene: Scene[Any]) -> str:
    """Tell a move to its author, who made it in a panel. A private step has nothing to tell."""
    events = snapshot.events_of(snapshot.recent[0])
    return board.recap([PRESENTERS[snapshot.table.game].tell(scene, events)], most_lines=0)


async def since_last_move(store: Store, snapshot: Snapshot, person: int, say: Words) -> list[Story]:
    last = await store.last_move_of(snapshot.table.id, person, up_to=snapshot.revision)
    history = await store.revisions(snapshot.table.id, last, limit=snapshot.revision - last + 1)
    history[0] = history[0]._replace(is_public=False)  # They know their own move.
    return list(latest_first(snapshot, history, say))


async def welcome_back(store: Store, visit: Visit) -> Screen | None:
    """Tell someone who was away what they missed, if that is more than the board's last move."""
    if not visit.is_a_return:
        return None
    say = Words(visit.person.locale)
    missed = await since_last_move(store, visit.before, visit.person.id, say)
    return addressed(log.missed_page(say, missed), visit.snapshot) if len(missed) > 1 else None
