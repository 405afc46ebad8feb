"""The private panels that show a seat's cards: My deck, and the wait after its turn."""

from rendering.screen import Screen
from rendering.tavernes import panel
from rendering.tavernes.seat_view import SeatView
from rules.tavernes import rounds


def deck_panel(view: SeatView) -> Screen:
    say = view.say
    told = [
        say("tavernes-deck-help"),
        say("tavernes-draws-kept") if view.seat in view.state.keep_draws else "",
        say("tavernes-your-turn") if view.seat in rounds.due(view.state) else "",
    ]
    return panel.screen(view, "cards", told, [[panel.back(view), panel.keep_order(view)]])


def turn_over_panel(view: SeatView) -> Screen:
    told = [panel.last_turn(view), panel.awaited(view)]
    rows = [
        panel.open_seat_buttons(view),
        [panel.keep_order(view)],
        [panel.refresh(view), panel.my_deck(view)],
    ]
    return panel.screen(view, "home", told, rows)
