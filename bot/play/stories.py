"""A table's history in words: moves under their authors' names, undos, and comings and goings."""

from collections.abc import Iterator, Sequence

from bot.play.scenes import as_seated_at, holders_at, scene_of
from bot.play.stamps import addressed
from bot.store import Revision, Snapshot, Store
from bot.store.records import Note
from bot.tables import Visit
from rendering import PRESENTERS, board, log
from rendering.scene import Scene, bold
from rendering.screen import Screen
from rendering.words import Words

Story = list[str]  # The lines that tell one thing.


def latest_first(snapshot: Snapshot, history: Sequence[Revision], say: Words) -> Iterator[Story]:
    """`history` runs from some revision to the last, in any order. Undone moves are left out."""
    scene = scene_of(snapshot, say)
    public = sorted((r for r in history if r.is_public), key=lambda r: r.number, reverse=True)
    oldest = min((revision.number for revision in history), default=0)
    notes = [note for note in snapshot.table.notes if note.revision >= oldest]
    standing = snapshot.revision
    for revision in public:
        while notes and notes[-1].revision >= revision.number:
            yield [tell_note(notes.pop(), say)]
        if revision.restores is not None:
            yield [_tell_undo(snapshot, scene, revision, public)]
            standing = min(standing, revision.restores)
        elif revision.number <= standing and (story := _tell_move(snapshot, scene, revision)):
            yield story
    yield from ([tell_note(note, say)] for note in reversed(notes))


def recap(snapshot: Snapshot, say: Words) -> str:
    stories = latest_first(snapshot, snapshot.shown_moves, say)
    return board.recap(stories, PRESENTERS[snapshot.table.game].recap_lines)


def last_move(snapshot: Snapshot, scene: Scene[object]) -> str:
    """For its author, who made it in a panel. Nothing, for a private step."""
    events = snapshot.events_of(snapshot.recent[0])
    return board.recap([PRESENTERS[snapshot.table.game].tell(scene, events)], most_lines=0)


def tell_note(note: Note, say: Words) -> str:
    by, about = (bold(who.name or say("somebody")) for who in (note.by, note.about))
    return say(f"note.{note.kind}", by=by, about=about, detail=note.detail)


def _tell_move(snapshot: Snapshot, scene: Scene[object], revision: Revision) -> Story:
    then = as_seated_at(scene, snapshot.table, revision.number)
    return PRESENTERS[snapshot.table.game].tell(then, snapshot.events_of(revision))


def _tell_undo(
    snapshot: Snapshot, scene: Scene[object], undo: Revision, latest_moves: Sequence[Revision]
) -> str:
    assert undo.restores is not None
    earlier = (m for m in latest_moves if undo.restores < m.number < undo.number)
    move = min((m for m in earlier if m.restores is None), key=lambda m: m.number, default=None)
    holders, say = holders_at(snapshot.table, undo.number), scene.say
    name = next((h.name for h in holders if undo.person and h.person == undo.person), "")
    who = bold(name or say("somebody"))
    story = _tell_move(snapshot, scene, move) if move else []
    return say("undone-move", by=who, move=story[0]) if story else say("undone", by=who)


async def since_last_move(store: Store, snapshot: Snapshot, person: int, say: Words) -> list[Story]:
    last = await store.last_move_of(snapshot.table.id, person, up_to=snapshot.revision)
    history = await store.revisions(snapshot.table.id, last, limit=snapshot.revision - last + 1)
    history[0] = history[0]._replace(is_public=False)  # Their own, which they know.
    return list(latest_first(snapshot, history, say))


async def welcome_back(store: Store, visit: Visit) -> Screen | None:
    """For someone who has been away, if they have missed more than the board's last move."""
    if not visit.is_a_return:
        return None
    say = Words(visit.person.locale)
    missed = await since_last_move(store, visit.before, visit.person.id, say)
    return addressed(log.missed_page(say, missed), visit.snapshot) if len(missed) > 1 else None
