"""The review of a finished game. Its buttons name only a step, and so survive a restart."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from bot.play.answers import Later, Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.views.scenes import scene_of
from bot.play.views.stamps import addressed
from bot.store import Revision, Seat, Snapshot
from bot.tables import undo
from bot.workers import Priority
from rendering import PRESENTERS
from rendering import review as screens
from rendering.presenter import number
from rendering.screen import Payload, Screen
from rendering.words import Words
from rules import GAMES, Refusal, chance
from rules.review import Review, ReviewedGame, Step, review
from rules.search import SEEDS


async def table_asked_for(context: Context, request: Request) -> Snapshot:
    """A command means the channel's last game that is over, however it ended."""
    statuses = "finished", "conceded", "ended"
    table_id = request.subject or await context.store.latest_in(context.place.key, *statuses)
    snapshot = await context.look_at(table_id) if table_id else None
    if snapshot and snapshot.table.status == "running":
        raise Refusal("review-unfinished")
    if not (snapshot and snapshot.last_public):
        raise Refusal("nothing-to-replay")
    return snapshot


async def show(context: Context, request: Request) -> Private | Later:
    snapshot, say, page = await table_asked_for(context, request), context.say, request.payload[1:]
    table, person, known = snapshot.table, context.person.id, context.services.reviews
    if not isinstance(snapshot.game, ReviewedGame):
        return Private(screens.none_for(say, table.game), keeps_panel=True)
    # Rivals look at their own choices. A team looks at everyone's, as does an onlooker.
    plays = any(seat.person == person for seat in (*table.seats, *_formers(snapshot)))
    judged = person if plays and not snapshot.game.cooperative else None
    key = table.id, snapshot.revision, judged  # A lost game may be carried on.

    async def answer() -> Private:
        found = await known.get(key, partial(_work, context, snapshot, judged))
        return Private(addressed(_page(found, snapshot, say, page), snapshot), keeps_panel=not page)

    if key in known:
        return await answer()
    return Later(Private(addressed(screens.working(say), snapshot), keeps_panel=not page), answer)


async def _work(context: Context, snapshot: Snapshot, judged: int | None) -> Review:
    table = snapshot.table
    history = undo.standing_moves(await context.store.revisions(table.id))
    question = table.game, snapshot.box, history, judged, chance.below(SEEDS, 0, table.id, 0)
    # It has an owner of its own, or the asker's hints would wait for it.
    owner = "review", context.person.id
    return await context.services.workers.run(
        _review, *question, priority=Priority.FILE, owner=owner
    )


def _formers(snapshot: Snapshot) -> list[Seat]:
    return [former.holder for former in snapshot.table.former]


def _review(
    name: str, box: bytes, history: Sequence[Revision], judged: int | None, seed: int
) -> Review:
    game = GAMES[name]
    assert isinstance(game, ReviewedGame)
    states = [game.codec.load_position(revision.position, box) for revision in history]
    steps = [
        Step(
            number=revision.number,
            before=before,
            moves=tuple(game.codec.load_moves(revision.moves)),
            events=game.codec.load_events(revision.events),
            after=after,
            is_judged=bool(revision.origin) and judged in (None, revision.person),
        )
        for revision, (before, after) in zip(history[1:], pairwise(states), strict=True)
        if not game.outcome(before)  # Carrying on is neither a choice to judge nor luck.
    ]
    return review(game, steps, seed)


def _page(found: Review, snapshot: Snapshot, say: Words, page: Payload) -> Screen:
    table, scene = snapshot.table, scene_of(snapshot, say)
    pages = screens.Pages(found, PRESENTERS[table.game], scene, table.game)
    points = {str(point.decision.number): point for point in pages.points}
    if page == (screens.MORE,):
        return pages.more()
    # Another release may have found other turning points.
    if not (page and (point := points.get(page[0]))):
        return pages.overview()
    if not page[1:]:
        return pages.question(point)
    options = pages.quiz(point).options
    return pages.answer(point, options[number(page[1], len(options))])
