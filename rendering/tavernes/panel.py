"""What a seat's panels have in common: the heading, a few lines and a few buttons."""

from collections.abc import Sequence

from rendering.screen import Button, Menu, Row, Screen, lines
from rendering.table.board import stand_in_buttons
from rendering.tavernes import picture, story
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import card_name
from rules.tavernes import rounds
from rules.tavernes.box import ROUNDS
from rules.tavernes.moves import Buy, Invite, Recruit, Upgrade


def screen(
    view: SeatView, subject: picture.Subject, told: Sequence[str], rows: Sequence[Row]
) -> Screen:
    """A menu with nothing to choose is left out."""
    name, number = view.scene.name(view.seat), view.state.round
    return Screen(
        heading=view.say("tavernes-panel-heading", name=name, round=number, rounds=ROUNDS),
        picture=picture.illustrate_panel(view, subject),
        text=lines([_dropped_warning(view), *told]),
        rows=[row for row in rows if (row.choices if isinstance(row, Menu) else row)],
    )


def _dropped_warning(view: SeatView) -> str:
    """Says what a rival's turn undid of a prepared one, until the seat's next step."""
    if not (view.turn and view.turn.dropped):
        return ""
    say, lost = view.say, []
    for step in view.turn.dropped:
        match step:
            case Buy(_, card) | Recruit(_, card):
                lost.append(card_name(view.box, card, say))
            case Upgrade(_, tile):
                lost.append(say(f"tavernes-tile.{tile}"))
            case Invite(_, count):
                lost.append(say("tavernes-nobles", count=count))
    return say("tavernes-interrupted", lost=say.series(lost), count=len(lost))


def whose_turn(view: SeatView) -> str:
    if view.seat == view.state.active:
        return view.say("tavernes-your-turn")
    return view.say("tavernes-prepare")


def awaited(view: SeatView) -> str:
    """Only the board names several rivals, or each of their moves would redraw every panel."""
    if len(view.scene.chairs) == 2:
        return view.say("tavernes-waiting", name=view.scene.name(1 - view.seat))
    is_open = view.scene.waits_for_open_seat(rounds.due(view.state))
    return view.say(f"tavernes-waiting.{'seat' if is_open else 'others'}")


def last_turn(view: SeatView) -> str:
    """Tells the seat's last turn, which may have played itself while its player was away."""
    for turn in view.state.last_turns:
        if turn.seat == view.seat:
            return view.say("tavernes-last-turn", summary=story.summary(view.scene, turn))
    return ""


def refresh(view: SeatView) -> Button:
    return view.button("tavern", view.say("tavernes-refresh"), "🔄")


def back(view: SeatView) -> Button:
    return view.button("tavern", view.say("back"), "↩️")


def my_deck(view: SeatView) -> Button:
    return view.button("deck", view.say("tavernes-my-deck"), "🃏")


def undo(view: SeatView) -> list[Button]:
    has_steps = view.turn and view.turn.steps
    return [view.button("undo", view.say("tavernes-undo"), "⏪")] if has_steps else []


def open_seat_buttons(view: SeatView) -> list[Button]:
    is_open = view.scene.waits_for_open_seat(rounds.due(view.state))
    return stand_in_buttons(view.scene) if is_open else []


def keep_order(view: SeatView) -> Button:
    """The button gives the standing order to keep every draw, or takes it back."""
    switch = "off" if view.seat in view.state.keep_draws else "on"
    return view.button(f"order.keep.{switch}", view.say(f"tavernes-order-keep.{switch}"), "📌")


def draft_order(view: SeatView) -> Button:
    """The button gives the order to draft, or takes it back. It holds for one round only."""
    switch = "off" if view.seat in view.state.draft_for else "on"
    label = view.say(f"tavernes-order-draft.{switch}")
    return view.button(f"order.draft.{switch}.{view.state.round}", label, "🤖")
