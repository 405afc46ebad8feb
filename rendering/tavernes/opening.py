"""The private panel before service: the round's bonus, the draw, the draft, and waiting."""

from dataclasses import replace
from operator import sub

from rendering.board import stand_in_buttons
from rendering.screen import Choice, Screen, in_rows
from rendering.tavernes.desk import Desk
from rendering.tavernes.symbols import EMOJI, PIPS, amounts, space_name
from rules.tavernes import draft, evening, placement, rounds, spaces
from rules.tavernes.moves import FreeUpgrade, Keep, TakeGift


def evening_panel(desk: Desk) -> Screen:
    say, moves = desk.say, evening.moves(desk.state, desk.seat)
    if tiles := [move.tile for move in moves if isinstance(move, FreeUpgrade)]:
        choices = [
            Choice(t, say(f"tavernes-tile.{t}"), say(f"tavernes-upgrade-does.{t}"), EMOJI[t])
            for t in tiles
        ]
        menu = desk.menu("free", say("tavernes-upgrade-menu"), choices)
        return desk.screen([say("tavernes-ask-free-upgrade")], [menu])
    if gifts := [move.gift for move in moves if isinstance(move, TakeGift)]:
        told, buttons = [say("tavernes-ask-gift")], []
        for gift in gifts:
            label = say(f"tavernes-gift.{gift}")
            told.append(f"-# {EMOJI[gift]} {label} · {say(f'tavernes-does.{gift}')}")
            if evening.stock(desk.state.offer, gift) == 0:
                label = say("tavernes-none-left", gift=label)
            buttons.append(desk.button(f"gift.{gift}", label, EMOJI[gift], "main"))
        return desk.screen(told, [buttons])
    if Keep(desk.seat) in moves:
        keep = desk.button("keep", say("tavernes-keep"), "👍", "go")
        redraw = desk.button("redraw", say("tavernes-redraw"), "🔁")
        asked = say("tavernes-ask-keep", count=desk.tavern.counter_guests)
        return desk.screen([asked], [[keep, redraw]])
    return waiting_panel(desk)


def draft_panel(desk: Desk) -> Screen:
    state, say, tavern = desk.state, desk.say, desk.tavern
    if not (values := draft.choices(state, desk.seat)):
        return waiting_panel(desk)
    buttons = []
    for value in values:
        button = desk.button(f"pick.{value}", _best_use(desk, value), PIPS[value], "main")
        buttons.append(
            replace(button, style="go", enabled=False) if value == tavern.held else button
        )
    told = [say("tavernes-ask-pick", number=state.lap + 1)]
    if tavern.held:
        told = [
            say("tavernes-pick-held", die=PIPS[tavern.held], name=desk.scene.name(state.active))
        ]
    earlier = [(seat, state.taverns[seat].dice[-1].value) for seat in state.order[: state.done]]
    picks = [say("tavernes-picked", name=desk.scene.name(s), die=PIPS[v]) for s, v in earlier]
    told.append(f"-# {' · '.join(picks)}" if picks else "")
    refresh = [] if desk.seat == state.active else [desk.refresh()]
    return desk.screen(told, [*in_rows(buttons, 2), refresh])


def _best_use(desk: Desk, value: int) -> str:
    """Where the die would go, and what it adds once the others have made room for it."""
    box, say = desk.box, desk.say
    without = placement.suggest(box, desk.tavern)
    with_it = placement.suggest_with(box, desk.tavern, value)
    added = spaces.Gain(*map(sub, spaces.pending(box, with_it), spaces.pending(box, without)))
    space = with_it.dice[-1].space
    if not any(added):
        return say("tavernes-adds-nothing")
    if space is None or added != spaces.gain(box, with_it, space):
        return say("tavernes-adds", gain=amounts(added, say))
    return f"{space_name(space, say)}, {amounts(added, say)}"


def waiting_panel(desk: Desk) -> Screen:
    due = rounds.due(desk.state)
    names = desk.say.series([desk.scene.name(seat) for seat in due])
    buttons = [desk.refresh()]
    if desk.scene.waits_for_open_seat(due):
        buttons += stand_in_buttons(desk.scene)
    return desk.screen([desk.say("tavernes-waiting", names=names)], [buttons])
