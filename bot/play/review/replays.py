"""/table replay: a finished game as an animation, for the whole channel."""

from functools import partial

from bot.play.answers import Public
from bot.play.context import Context
from bot.play.messages import Attachment
from bot.play.requests import Request
from bot.play.review.reviews import table_asked_for
from bot.play.views import verdicts
from bot.play.views.scenes import as_seated_at, scene_of
from bot.tables import undo
from bot.workers import Priority
from rendering.review.replay import animate_game, caption
from rendering.words import Words


async def replay(context: Context, request: Request) -> Public:
    snapshot = await table_asked_for(context, request)
    context.require_permissions()
    table, say = snapshot.table, Words(snapshot.table.locale)
    moves = undo.standing_moves(await context.store.revisions(table.id))
    *earlier, last = (move for move in moves if move.is_public or not move.number)
    scene = scene_of(snapshot, say)
    positions = [(move.position, as_seated_at(scene, table, move.number).names) for move in earlier]
    positions.append((last.position, scene.names))  # The result names those who are credited.
    animate = partial(
        animate_game,
        game=table.game,
        box=snapshot.box,
        positions=positions,
        locale=table.locale,
        ranking=verdicts.overruling(snapshot),
        limit=context.venue.upload_limit,
    )
    gif = await context.services.workers.run(
        animate, priority=Priority.FILE, owner=context.person.id
    )
    screen = caption(say, table.game)
    return Public(screen, Attachment("replay.gif", gif, screen.heading))
