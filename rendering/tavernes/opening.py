"""The private panel before service: the round's bonus, the draw, the draft, and waiting."""

from dataclasses import replace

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
        space = placement.best_use(desk.box, tavern, value)
        use = space_name(space, say)
        if space is not None:
            use += f", {amounts(spaces.gain(desk.box, tavern, space), say)}"
        button = desk.button(f"pick.{value}", use, PIPS[value], "main")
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


def waiting_panel(desk: Desk) -> Screen:
    names = desk.say.series([desk.scene.name(seat) for seat in rounds.due(desk.state)])
    return desk.screen([desk.say("tavernes-waiting", names=names)], [[desk.refresh()]])
