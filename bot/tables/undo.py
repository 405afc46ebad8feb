"""Taking a move back. Revisions only grow: an undo appends a copy of an earlier one."""

from collections.abc import Sequence

from bot.store import Revision, Snapshot, Store
from rules import Refusal


def obstacle(snapshot: Snapshot, move: Revision) -> str | None:
    """Return what makes a move final, whoever asks."""
    if not move.number:
        return "undo-nothing"
    if move.number == snapshot.table.carried_on:
        return "undo-carried-on"
    revealed = next((event.reveals for event in snapshot.events_of(move) if event.reveals), None)
    return revealed and f"undo-revealed.{revealed}"


def last_public_move(snapshot: Snapshot) -> int:
    """Undone moves are skipped. After many undos in a row, this may give a private one."""
    number = snapshot.revision
    for revision in snapshot.recent:
        if revision.number > number:
            continue
        if revision.restores is None and revision.is_public:
            return revision.number
        number = revision.number - 1 if revision.restores is None else revision.restores
    return max(number, 0)


def may_be_possible(snapshot: Snapshot) -> bool:
    """This is judged from the last public move alone, so that it gives nothing away."""
    number = last_public_move(snapshot)
    if not (last := next((r for r in snapshot.recent if r.number == number), None)):
        return bool(number)  # It is too far back to tell.
    return bool(last.person and not obstacle(snapshot, last))


async def last_move(store: Store, snapshot: Snapshot, person: int) -> tuple[Revision, Revision]:
    """Return the last move and the revision before it, if this person may take it back.

    Steps that the game's own undo has taken back are passed over, or they would be played again.
    """

    async def standing(number: int) -> Revision:
        [revision] = await store.revisions(snapshot.table.id, number, limit=1)
        return revision if revision.restores is None else await standing(revision.restores)

    async def returned_to(take_back: Revision) -> Revision:
        step = await standing(take_back.number - 1)
        while step.position != take_back.position:
            if step.person != person or step.is_public:
                raise Refusal("undo-in-panel")
            step = await standing(step.number - 1)
        return step

    game, move = snapshot.game, await standing(snapshot.revision)
    while move.person == person and any(map(game.takes_back, game.codec.load_moves(move.moves))):
        move = await returned_to(move)
    if move.number and move.person != person:
        raise Refusal("undo-not-yours" if move.origin else "undo-after-computer")
    if reason := obstacle(snapshot, move):
        raise Refusal(reason)
    return move, await standing(move.number - 1)


def standing_moves(history: Sequence[Revision]) -> list[Revision]:
    """Leave out of a whole history what was taken back."""
    kept: list[Revision] = []
    for revision in history:
        if revision.restores is None:
            kept.append(revision)
        else:
            kept = [move for move in kept if move.number <= revision.restores]
    return kept
