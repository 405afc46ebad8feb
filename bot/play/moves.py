"""A press on a `play:` control: a move, a private panel, or another step of the board."""

from dataclasses import replace
from typing import Any

from bot.play import stamps, stories
from bot.play.requests import Answer, Following, Request
from bot.play.scenes import link_to, scene_of
from bot.play.screens import panel_after, panel_screen, watching, with_join
from bot.store import Origin
from bot.tables import Outdated, Person, Tables, Venue, Visit, seating
from rendering import PRESENTERS, board, notices
from rendering.presenter import Look, Panel, Play, Reaction
from rendering.scene import Scene
from rendering.screen import Payload, Screen, in_rows, lines
from rendering.words import Words
from rules import Refusal


async def play(tables: Tables, person: Person, venue: Venue, request: Request) -> Answer:
    result: Reaction | Refusal
    async with tables.visit(request.subject, venue.channel, person) as visit:
        try:
            if not visit.seats and (
                screen := watching(visit.snapshot, _scene(visit), request.payload)
            ):
                following = Following(request.payload, live=False, screen=screen)
                return Answer(screen, following=following, table=visit.snapshot)
            visit.sit()
            result = await _decide(visit, request)
        except Refusal as refusal:  # Caught here, so that a newcomer keeps the seat.
            result = refusal

    answer = _answer(visit, request, result)
    if answer.private and visit.seats and not seating.seats_of(visit.before.table, person.id):
        scene = _scene(visit)
        welcome = scene.say("seated-as", name=scene.name(scene.mine[0]))
        answer = replace(answer, private=answer.private.under(welcome))
    return replace(
        answer,
        table=visit.snapshot,
        played=isinstance(result, Play),
        aside=await stories.welcome_back(tables.store, visit),
    )


def _scene(visit: Visit) -> Scene[Any]:
    return scene_of(visit.snapshot, Words(visit.person.locale), visit.person.id)


async def _decide(visit: Visit, request: Request) -> Reaction:
    presenter, scene = PRESENTERS[visit.table.game], _scene(visit)
    in_panel = request.source == "panel"
    if request.stamp:
        origin = f"{request.source} {request.stamp} {'.'.join(request.payload)}"
        visit.refuse_double_click(origin)
        shown_in = scene if in_panel else replace(scene, mine=())
        if request.stamp != stamps.of_step(visit.snapshot, shown_in, request.payload):
            raise Outdated("moved-on")
    else:
        origin = str(shown_at := Origin(request.revision, private=in_panel))
        if (seat := presenter.seat_behind(scene, request.payload)) is not None:
            await visit.require_current(shown_at, seat)
    reaction = presenter.react(scene, request.payload)
    if isinstance(reaction, Play):
        visit.play(reaction.moves, origin)
    return reaction


def _answer(visit: Visit, request: Request, result: Reaction | Refusal) -> Answer:
    say, in_panel = Words(visit.person.locale), request.source == "panel"
    match result:
        case Look(focus):
            return Answer(focus=focus)
        case Panel():
            return _showing(visit, result, request.payload)
        case Play() if not in_panel:
            return Answer()
        case Play():
            note = Screen(stories.last_move(visit.snapshot, _scene(visit)))
        case Refusal() if visit.table.status != "running" or not visit.seats:
            return refusal_to_watcher(visit, result)
        case Refusal():
            note = _refusal(visit, result)

    if in_panel and (answer := panel_with_note(visit, request.payload, note.text)):
        return answer
    # An outdated button may mean that the board is not as the bot believes: show it again.
    focus_again = () if isinstance(result, Outdated) and not in_panel else None
    return Answer(note if note.text else Screen(say("done.move")), focus=focus_again)


def refusal_to_watcher(visit: Visit, refusal: Refusal) -> Answer:
    """With Join, where that is the next step."""
    say = Words(visit.person.locale)
    screen = Screen(notices.reason(refusal, say))
    if refusal.reason in ("not-seated", "ask-the-computer", "players-and-moderators-only"):
        screen = stamps.addressed(with_join(screen, visit.snapshot, say), visit.snapshot)
    return Answer(screen, apart=True)


def panel_with_note(visit: Visit, payload: Payload, note: str) -> Answer | None:
    """The game's own panel carries on after a press in it, with a word on that press."""
    if visit.seats and (next_panel := panel_after(visit.snapshot, _scene(visit), payload)):
        return _showing(visit, *next_panel, note=note)
    return None


def _showing(visit: Visit, panel: Panel, payload: Payload, note: str = "") -> Answer:
    screen = panel_screen(panel, payload, visit.snapshot, _scene(visit))
    return Answer(screen.under(note), following=Following(payload, panel.live, screen))


def _refusal(visit: Visit, refusal: Refusal) -> Screen:
    scene = _scene(visit)
    say = scene.say
    reason = notices.reason(refusal, say, scene)
    if visit.table.daily:  # It has no open seat, and its board is in the same message.
        return Screen(reason)
    if isinstance(refusal, Outdated):
        return Screen(lines([reason, say("see-board", link=link_to(visit.snapshot))]))
    if scene.mine[0] not in visit.due and scene.waits_for_open_seat(visit.due):
        rows = in_rows(board.stand_in_buttons(scene))
        return stamps.addressed(Screen(lines([reason, say("borrow-offer")]), rows), visit.snapshot)
    return Screen(reason)
