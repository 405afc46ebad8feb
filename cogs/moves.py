"""A press on a `play:` control: down to the rules and the store, then up to the screens."""

from dataclasses import dataclass

from bot.store import Origin
from bot.tables import Outdated, Tables, Visit, seating
from cogs.boards import Boards, Focus
from cogs.messages import Press
from cogs.reply import Reply
from cogs.scenes import addressed, link_to, scene_of
from rendering import PRESENTERS, board, notices
from rendering.presenter import Look, Panel, Play, Reaction
from rendering.screen import Screen, in_rows, lines
from rules import Refusal


@dataclass
class Moves:
    tables: Tables
    boards: Boards

    async def handle(self, press: Press, reply: Reply) -> None:
        result: Reaction | Refusal
        async with self.tables.visit(press.subject, reply.venue, reply.person) as visit:
            newcomer = not seating.seats_of(visit.table, reply.person.id)
            try:
                visit.sit()
                result = await _decide(visit, press, reply)
            except Refusal as refusal:  # Caught here, so that a newcomer keeps the seat.
                result = refusal

        if private := _private_answer(visit, result, reply):
            if newcomer and visit.changed:
                scene = scene_of(visit.snapshot, reply.say, reply.person.id)
                private = private.under(reply.say("seated-as", name=scene.name(scene.mine[0])))
            await reply.show_privately(addressed(private, visit.snapshot))
        # An old button on a board may mean that an edit was lost: this mends it.
        old = press.revision != visit.snapshot.revision or visit.table.status != "running"
        focus = Focus(visit.snapshot.revision, result.focus) if isinstance(result, Look) else None
        if visit.changed or focus or (reply.pressed_board and old):
            await self.boards.show(press.subject, reply, focus=focus)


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


def _private_answer(visit: Visit, result: Reaction | Refusal, reply: Reply) -> Screen | None:
    if isinstance(result, Panel):
        return result.screen
    if isinstance(result, Refusal):
        return _refusal(visit, result, reply)
    if isinstance(result, Look) or not (result.then or reply.in_panel):
        return None
    snapshot, presenter = visit.snapshot, PRESENTERS[visit.table.game]
    scene = scene_of(snapshot, reply.say, reply.person.id)
    told = board.recap(presenter, scene, [snapshot.events_of(snapshot.recent[0])])
    if result.then and isinstance(following := presenter.react(scene, result.then), Panel):
        return following.screen.under(told)
    return Screen(told or reply.say("done.move"))


def _refusal(visit: Visit, refusal: Refusal, reply: Reply) -> Screen:
    snapshot, say = visit.snapshot, reply.say
    if visit.table.status != "running" or not visit.seats:
        return Screen(notices.reason(refusal, say))
    scene = scene_of(snapshot, say, reply.person.id)
    told = [notices.reason(refusal, say, scene)]
    if isinstance(refusal, Outdated):
        if snapshot.board:
            told.append(say("see-board", link=link_to(visit.table, snapshot.board.message)))
        return Screen(lines(told))
    people = [chair.person for chair in scene.chairs]
    if scene.mine[0] not in visit.due and any(people[seat] is None for seat in visit.due):
        buttons = board.borrow_buttons(say, people.count(None))
        return Screen(lines([*told, say("borrow-offer")]), in_rows(buttons))
    return Screen(lines(told))
