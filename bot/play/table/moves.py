"""A step towards a move: it plays, opens a panel, or takes the board to another step."""

from dataclasses import replace
from typing import Any

from bot.play.answers import AtTable, FollowingPanel, Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.views import history, panels, stamps
from bot.play.views.scenes import link_to, scene_of
from bot.tables import Outdated, Visit, seating
from rendering import PRESENTERS, notices
from rendering.presenter import Look, Panel, Play, Reaction
from rendering.scene import Scene
from rendering.screen import Payload, Screen
from rendering.table import panels as screens
from rendering.words import Words
from rules import Refusal

# Joining is the next step after these refusals.
NEEDS_A_SEAT = ("not-seated", "ask-the-computer", "players-and-moderators-only")


async def play(context: Context, request: Request) -> AtTable:
    async with context.visit(request.subject) as visit:
        result = attempt(visit, request)
    answer = answer_to(visit, request, result)
    has_just_sat = visit.seats and not seating.seats_of(visit.before.table, context.person.id)
    if has_just_sat and (private := answer.private):
        welcome = screens.with_welcome(private.screen, _scene(visit))
        answer = replace(answer, private=replace(private, screen=welcome))
    return replace(answer, missed=await history.welcome_back(context.store, visit))


def attempt(visit: Visit, request: Request) -> Reaction | Refusal:
    """A refusal is returned and not raised, so that a newcomer keeps the seat."""
    try:
        visit.require_running()
        if not visit.seats and (
            screen := panels.watching(
                visit.snapshot, _scene(visit), visit.person.id, request.payload
            )
        ):
            return Panel(screen)
        visit.sit()
        return _react(visit, request)
    except Refusal as refusal:
        return refusal


def _scene(visit: Visit) -> Scene[Any]:
    return scene_of(visit.snapshot, Words(visit.person.locale), visit.person.id)


def _react(visit: Visit, request: Request) -> Reaction:
    presenter, scene = PRESENTERS[visit.table.game], _scene(visit)
    origin = f"{request.source} {request.stamp} {'.'.join(request.payload)}"
    visit.refuse_double_click(origin)
    shown_in = scene if request.source == "panel" else replace(scene, mine=())
    if not stamps.holds(request.stamp, stamps.of_step(visit.snapshot, shown_in, request.payload)):
        raise Outdated("moved-on")
    reaction = presenter.react(scene, request.payload)
    if isinstance(reaction, Play):
        visit.play(reaction.moves, origin)
    return reaction


def answer_to(visit: Visit, request: Request, result: Reaction | Refusal) -> AtTable:
    snapshot, in_panel = visit.snapshot, request.source == "panel"
    match result:
        case Look(focus):
            return AtTable(snapshot, focus=focus)
        case Panel():
            return AtTable(snapshot, _following(visit, result, request.payload))
        case Play():
            return AtTable(snapshot, after_move(visit, request.payload) if in_panel else None)
        case Refusal() if visit.table.status != "running":
            return AtTable(snapshot, Private(panels.game_over(snapshot, _scene(visit).say)))
        case Refusal() if not visit.seats:
            return AtTable(snapshot, refusal_to_watcher(visit, result))
    reason = _refusal(visit, result)
    if in_panel:
        return AtTable(snapshot, next_panel(visit, request.payload, reason.text) or Private(reason))
    # An outdated button may mean that the board is not as the bot believes: show it again.
    return AtTable(snapshot, Private(reason), focus=() if isinstance(result, Outdated) else None)


def after_move(visit: Visit, pressed: Payload) -> Private:
    """Tell a move's author what it did, in the game's next panel if there is one."""
    scene = _scene(visit)
    told = history.last_move(visit.snapshot, scene)
    if pressed and visit.table.status != "running":
        return Private(panels.game_over(visit.snapshot, scene.say).under(told))
    panel = next_panel(visit, pressed, told) if pressed else None
    return panel or Private(screens.move_played(scene.say, told))


def refusal_to_watcher(visit: Visit, refusal: Refusal) -> Private:
    say = Words(visit.person.locale)
    screen = notices.refusal(say, refusal)
    if refusal.reason in NEEDS_A_SEAT:
        screen = stamps.addressed(panels.with_join(screen, visit.snapshot, say), visit.snapshot)
    return Private(screen, keeps_panel=True)


def next_panel(visit: Visit, pressed: Payload, note: str) -> FollowingPanel | None:
    """The game's own panel carries on after a press in it, with a word on that press."""
    if visit.seats and (found := panels.panel_after(visit.snapshot, _scene(visit), pressed)):
        return _following(visit, *found, note=note)
    return None


def _following(visit: Visit, panel: Panel, opened_by: Payload, note: str = "") -> FollowingPanel:
    screen = panels.panel_screen(panel, opened_by, visit.snapshot, _scene(visit))
    return FollowingPanel(
        screen.under(note), opened_by=opened_by, live=panel.live, without_note=screen
    )


def _refusal(visit: Visit, refusal: Refusal) -> Screen:
    scene = _scene(visit)
    reason = notices.refusal(scene.say, refusal, scene)
    if visit.table.place.board == "panel":  # It has no open seat, and no board to link to.
        return reason
    if isinstance(refusal, Outdated):
        return notices.with_link_to_board(reason, scene.say, link_to(visit.snapshot))
    if scene.mine[0] not in visit.due and scene.waits_for_open_seat(visit.due):
        return stamps.addressed(screens.with_stand_ins(reason, scene), visit.snapshot)
    return reason
