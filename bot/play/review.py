"""The review of a finished game. Its buttons name only a step, and so survive a restart."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from bot.play.memo import Memo
from bot.play.requests import Answer, Request
from bot.play.scenes import scene_of
from bot.play.stamps import addressed
from bot.store import Revision, Seat, Snapshot
from bot.tables import Person, Tables, Venue, undo
from bot.workers import Priority, Workers
from rendering import PRESENTERS
from rendering import review as screens
from rendering.presenter import number
from rendering.screen import Payload, Screen
from rendering.words import Words
from rules import GAMES, Refusal, chance
from rules.review import Review, ReviewedGame, Step, review
from rules.search import SEEDS

REMEMBERED = 32


class Reviews:
    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self._recent: Memo[Review] = Memo(REMEMBERED)

    async def answer(self, person: Person, venue: Venue, request: Request) -> Answer:
        """Of the table that the request names, or else of the channel's last finished game."""
        snapshot, say = await self._finished(person, venue, request.subject), Words(person.locale)
        table, page = snapshot.table, request.payload[1:]
        # Rivals look at their own choices. A team looks at everyone's, as does an onlooker.
        plays = any(seat.person == person.id for seat in (*table.seats, *_formers(snapshot)))
        judged = person.id if plays and not snapshot.game.cooperative else None
        if (table.id, judged) not in self._recent and not request.waits:
            return Answer(
                addressed(screens.working(say), snapshot),
                apart=not page,
                sequel=request._replace(subject=table.id, waits=True),
            )
        found = await self._recent.get(
            (table.id, judged), partial(self._work, snapshot, judged, person)
        )
        return Answer(addressed(_page(found, snapshot, say, page), snapshot), apart=not page)

    async def _finished(self, person: Person, venue: Venue, table_id: str | None) -> Snapshot:
        if not (
            table_id := table_id or await self._tables.store.latest_in(venue.channel, "finished")
        ):
            raise Refusal("nothing-to-replay")
        async with self._tables.visit(table_id, venue.channel, person) as visit:
            snapshot = visit.snapshot
        if not isinstance(snapshot.game, ReviewedGame):
            raise Refusal("review-none", title=Words(person.locale)(f"{snapshot.table.game}-title"))
        if snapshot.table.status != "finished":
            raise Refusal("review-unfinished")
        return snapshot

    async def _work(self, snapshot: Snapshot, judged: int | None, asker: Person) -> Review:
        table = snapshot.table
        history = undo.standing_moves(await self._tables.store.revisions(table.id))
        question = table.game, snapshot.box, history, judged, chance.below(SEEDS, 0, table.id, 0)
        # Under an owner of its own, or the asker's hints would wait for it.
        return await self._workers.run(
            _review, *question, priority=Priority.FILE, owner=("review", asker.id)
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
    ]
    return review(game, steps, seed)


def _page(found: Review, snapshot: Snapshot, say: Words, page: Payload) -> Screen:
    table, scene = snapshot.table, scene_of(snapshot, say)
    pages = screens.Pages(found, PRESENTERS[table.game], scene, say(f"{table.game}-title"))
    points = {str(point.decision.number): point for point in found.turning_points}
    # Another release may have found other turning points.
    if not (page and (point := points.get(page[0]))):
        return pages.overview()
    if not page[1:]:
        return pages.question(point)
    options = pages.quiz(point).options
    return pages.answer(point, options[number(page[1], len(options))])
