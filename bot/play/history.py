"""Looking back: the log, the replay and the statistics."""

from bot.play.failures import require_permissions
from bot.play.messages import Attachment, Message
from bot.play.requests import Answer, Request
from bot.play.screens import events_or_undo, scene_of
from bot.play.stamps import addressed
from bot.store import Snapshot, Store
from bot.tables import Person, Tables, Venue, undo
from bot.workers import Kind, Workers
from rendering import PRESENTERS, board, stats
from rendering.log import log_page
from rendering.presenter import number
from rendering.replay import animate_game
from rendering.screen import Screen
from rendering.words import Words
from rules import Refusal

MOST_PAGES = 999


async def _load(tables: Tables, person: Person, venue: Venue, table_id: str) -> Snapshot:
    async with tables.visit(table_id, venue.channel, person) as visit:
        return visit.snapshot


async def log(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    store, say = tables.store, Words(person.locale)
    page = number(request.payload[1], MOST_PAGES) if request.payload[1:] else None
    table_id = request.subject or await store.latest_in(
        venue.channel, "running", "finished", "ended"
    )
    if not table_id:
        raise Refusal("no-game-here")
    snapshot = await _load(tables, person, venue, table_id)
    presenter, scene = PRESENTERS[snapshot.table.game], scene_of(snapshot, say)
    told = [
        line
        for revision in await store.revisions(table_id)
        for line in board.tell(presenter, scene, events_or_undo(snapshot, revision))
    ]
    return Answer(addressed(log_page(say, told, page), snapshot))


async def replay(tables: Tables, workers: Workers, person: Person, venue: Venue) -> Answer:
    if not (table_id := await tables.store.latest_in(venue.channel, "finished")):
        raise Refusal("nothing-to-replay")
    require_permissions(venue)
    snapshot = await _load(tables, person, venue, table_id)
    table, say = snapshot.table, Words(snapshot.table.locale)
    moves = undo.standing_moves(await tables.store.revisions(table_id))
    positions = [move.position for move in moves if move.is_public or not move.number]
    names = scene_of(snapshot, say).names
    film = table.game, snapshot.box, positions, names, table.locale, venue.upload_limit
    gif = await workers.run(animate_game, *film, kind=Kind.FILE, owner=person.id)
    caption = say("replay-caption", title=say(f"{table.game}-title"))
    return Answer(public=Message(Screen(heading=caption), Attachment("replay.gif", gif, caption)))


async def statistics(store: Store, person: Person, venue: Venue) -> Answer:
    say, records, own = Words(person.locale), [], []
    for seats in await store.results.records(venue.community):
        best, names = seats[0], [seat.name for seat in seats]
        told = stats.record(
            say, best.score, names, hinted=bool(best.hinted), computers=bool(best.with_computers)
        )
        records.append(stats.Line(best.game, best.variant, best.box_mark, told))
    for tally in await store.results.of(person.id, venue.community):
        told = say("stats-tally", played=tally.played, won=tally.won, best=tally.best)
        own.append(stats.Line(tally.game, tally.variant, tally.box_mark, told))
    return Answer(stats.screen(say, records, own))
