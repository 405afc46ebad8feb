"""The private panel before service: the round's bonus, the draw, the draft, and waiting."""

from dataclasses import replace

from rendering.board import stand_in_buttons
from rendering.screen import Choice, Screen, in_rows
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import EMOJI, PIPS, amounts, space_name
from rules.tavernes import draft, evening, placement, rounds, spaces
from rules.tavernes.moves import FreeUpgrade, Keep, TakeGift


def evening_panel(view: SeatView) -> Screen:
    say, moves = view.say, evening.moves(view.state, view.seat)
    if tiles := [move.tile for move in moves if isinstance(move, FreeUpgrade)]:
        choices = [
            Choice(
                tile,
                say(f"tavernes-tile.{tile}"),
                say(f"tavernes-upgrade-does.{tile}"),
                EMOJI[tile],
            )
            for tile in tiles
        ]
        menu = view.menu("free", say("tavernes-upgrade-menu"), choices)
        return view.screen([say("tavernes-ask-free-upgrade")], [menu])
    if gifts := [move.gift for move in moves if isinstance(move, TakeGift)]:
        told, buttons = [say("tavernes-ask-gift")], []
        for gift in gifts:
            label = say(f"tavernes-gift.{gift}")
            told.append(f"-# {EMOJI[gift]} {label} · {say(f'tavernes-does.{gift}')}")
            if evening.stock(view.state.offer, gift) == 0:
                label = say("tavernes-none-left", gift=label)
            buttons.append(view.button(f"gift.{gift}", label, EMOJI[gift], "main"))
        return view.screen(told, [buttons])
    if Keep(view.seat) in moves:
        keep = view.button("keep", say("tavernes-keep"), "👍", "go")
        redraw = view.button("redraw", say("tavernes-redraw"), "🔁")
        asked = say("tavernes-ask-keep", count=view.tavern.counter_guests)
        return view.screen([asked], [[keep, redraw]])
    return waiting_panel(view)


def draft_panel(view: SeatView) -> Screen:
    state, say, tavern = view.state, view.say, view.tavern
    if not (values := draft.choices(state, view.seat)):
        return waiting_panel(view)
    buttons = []
    for value in values:
        button = view.button(f"pick.{value}", _best_use(view, value), PIPS[value], "main")
        if value == tavern.held:
            button = replace(button, style="go", enabled=False)
        buttons.append(button)
    if tavern.held:
        asked = say("tavernes-pick-held", die=PIPS[tavern.held], name=view.scene.name(state.active))
    else:
        asked = say("tavernes-ask-pick", number=state.lap + 1)
    picks = []
    for seat in state.order[: state.done]:
        die = state.taverns[seat].dice[-1]
        picks.append(say("tavernes-picked", name=view.scene.name(seat), die=PIPS[die.value]))
    told = [asked, f"-# {' · '.join(picks)}" if picks else ""]
    refresh = [] if view.seat == state.active else [view.refresh()]
    return view.screen(told, [*in_rows(buttons, 2), refresh])


def _best_use(view: SeatView, value: int) -> str:
    """Where the die would go, and what it adds once the others have made room for it."""
    box, say = view.box, view.say
    without = placement.suggest(box, view.tavern)
    with_it = placement.suggest_with(box, view.tavern, value)
    before, after = spaces.pending(box, without), spaces.pending(box, with_it)
    added = spaces.Gain(
        coins=after.coins - before.coins,
        beer=after.beer - before.beer,
        steps=after.steps - before.steps,
    )
    space = with_it.dice[-1].space
    if not any(added):
        return say("tavernes-adds-nothing")
    if space is None or added != spaces.gain(box, with_it, space):
        return say("tavernes-adds", gain=amounts(added, say))
    return f"{space_name(space, say)}, {amounts(added, say)}"


def waiting_panel(view: SeatView) -> Screen:
    due = rounds.due(view.state)
    names = view.say.series([view.scene.name(seat) for seat in due])
    buttons = [view.refresh()]
    if view.scene.waits_for_open_seat(due):
        buttons += stand_in_buttons(view.scene)
    return view.screen([view.say("tavernes-waiting", names=names)], [buttons])
