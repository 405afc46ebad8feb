"""A press on a `play:` control: down to the rules and the store, then up to the screens."""

from dataclasses import replace
from typing import Any

from bot.store import Origin
from bot.tables import Outdated, Visit, seating
from cogs.base import Services
from cogs.boards import Focus
from cogs.messages import Press
from cogs.reply import Reply
from cogs.scenes import link_to, panel_after, scene_of, screen_of
from rendering import PRESENTERS, board, notices
from rendering.presenter import Look, Panel, Play, Reaction
from rendering.scene import Scene
from rendering.screen import Screen, in_rows, lines
from rules import Refusal


async def play(services: Services, reply: Reply, press: Press) -> None:
    result: Reaction | Refusal
    async with services.visit(reply, press.subject) as visit:
        try:
            visit.sit()
            result = await _decide(visit, press, reply)
        except Refusal as refusal:  # Caught here, so that a newcomer keeps the seat.
            result = refusal
    before, after = visit.before, visit.snapshot

    if panel := _private_answer(visit, result, press, reply):
        screen = screen_of(panel, after, reply.say)
        if visit.changed and not seating.seats_of(before.table, reply.person.id):
            scene = scene_of(after, reply.say, reply.person.id)
            screen = screen.under(reply.say("seated-as", name=scene.name(scene.mine[0])))
        await services.panels.show(screen, after, reply, press.payload if panel.live else None)

    # An old button on a board may mean that an edit was lost: showing it again mends that.
    old = press.revision < after.last_public or after.table.status != "running"
    focus = Focus(after.revision, result.focus) if isinstance(result, Look) else None
    if after.public != before.public or focus or (reply.pressed_board and old):
        await services.boards.show(press.subject, reply, focus=focus)
    await services.panels.refresh(press.subject)


async def _decide(visit: Visit, press: Press, reply: Reply) -> Reaction:
    presenter = PRESENTERS[visit.table.game]
    scene = scene_of(visit.snapshot, reply.say, reply.person.id)
    origin = Origin(press.revision, reply.in_panel)
    if (seat := presenter.seat_behind(scene, press.payload)) is not None:
        await visit.require_current(origin, seat)
    reaction = presenter.react(scene, press.payload)
    if isinstance(reaction, Play):
        visit.play(reaction.moves, origin)
    return reaction


def _private_answer(
    visit: Visit, result: Reaction | Refusal, press: Press, reply: Reply
) -> Panel | None:
    if isinstance(result, Panel):
        return result
    if isinstance(result, Look) or (isinstance(result, Play) and not reply.in_panel):
        return None
    snapshot, say = visit.snapshot, reply.say
    if isinstance(result, Refusal) and (visit.table.status != "running" or not visit.seats):
        return Panel(Screen(notices.reason(result, say)))

    scene = scene_of(snapshot, say, reply.person.id)
    if isinstance(result, Play):
        events = snapshot.events_of(snapshot.recent[0])
        note = Screen(board.recap(PRESENTERS[visit.table.game], scene, [events]))
    else:
        note = _refusal(visit, result, scene)
    if reply.in_panel and (panel := panel_after(snapshot, scene, press.payload)):
        return replace(panel, screen=panel.screen.under(note.text))
    return Panel(note if note.text else Screen(say("done.move")))


def _refusal(visit: Visit, refusal: Refusal, scene: Scene[Any]) -> Screen:
    say, posted = scene.say, visit.snapshot.board
    reason = notices.reason(refusal, say, scene)
    if isinstance(refusal, Outdated):
        link = say("see-board", link=link_to(visit.table, posted.message)) if posted else ""
        return Screen(lines([reason, link]))
    if scene.mine[0] not in visit.due and scene.waits_for_open_seat(visit.due):
        buttons = board.stand_in_buttons(scene)
        return Screen(lines([reason, say("borrow-offer")]), in_rows(buttons))
    return Screen(reason)
