"""Looking back: the log, the replay and the statistics."""

from bot.store import Snapshot
from bot.tables import undo
from cogs.base import Services
from cogs.messages import Attachment, Message
from cogs.permissions import require_permissions
from cogs.reply import TROUBLE, Reply
from cogs.scenes import addressed, events_or_undo, scene_of
from rendering import PRESENTERS, board, stats
from rendering.log import log_page
from rendering.replay import animate_game
from rendering.screen import Screen
from rendering.words import Words
from rules import Refusal


async def _load(services: Services, reply: Reply, table_id: str) -> Snapshot:
    async with services.visit(reply, table_id) as visit:
        return visit.snapshot


async def log(
    services: Services, reply: Reply, table_id: str | None = None, page: int | None = None
) -> None:
    store = services.tables.store
    table_id = table_id or await store.latest_in(
        reply.venue.channel, "running", "finished", "ended"
    )
    if not table_id:
        raise Refusal("no-game-here")
    snapshot = await _load(services, reply, table_id)
    presenter, scene = PRESENTERS[snapshot.table.game], scene_of(snapshot, reply.say)
    told = [
        line
        for revision in await store.revisions(table_id)
        for line in board.tell(presenter, scene, events_or_undo(snapshot, revision))
    ]
    await reply.show_privately(addressed(log_page(reply.say, told, page), snapshot))


async def replay(services: Services, reply: Reply) -> None:
    store = services.tables.store
    if not (table_id := await store.latest_in(reply.venue.channel, "finished")):
        raise Refusal("nothing-to-replay")
    require_permissions(reply)
    snapshot = await _load(services, reply, table_id)
    table, say = snapshot.table, Words(snapshot.table.locale)
    moves = undo.standing_moves(await store.revisions(table_id))
    positions = [move.position for move in moves if move.is_public or not move.number]
    names, limit = scene_of(snapshot, say).names, reply.interaction.filesize_limit
    gif = await services.workers.run(
        animate_game, table.game, snapshot.box, positions, names, table.locale, limit
    )
    caption = say("replay-caption", title=say(f"{table.game}-title"))
    message = Message(Screen(heading=caption), Attachment("replay.gif", gif, caption))
    try:
        await services.boards.post(table, message, reply)
    except TROUBLE:
        raise Refusal("upload-failed") from None


async def statistics(services: Services, reply: Reply) -> None:
    results, say, guild = services.tables.store.results, reply.say, reply.venue.guild
    records = []
    for seats in await results.records(guild):
        best, names = seats[0], [seat.name for seat in seats]
        aid = {"hinted": bool(best.hinted), "computers": bool(best.with_computers)}
        told = stats.record(say, best.score, names, **aid)
        records.append(stats.Line(best.game, best.variant, best.box_mark, told))
    own = [
        stats.Line(game, variant, box, say("stats-tally", played=played, won=won, best=score))
        for game, variant, box, played, won, score in await results.of(reply.person.id, guild)
    ]
    await reply.whisper(stats.screen(say, records, own))
