"""The private panel before service: the round's bonus, the draw and the draft."""

from dataclasses import replace

from rendering.screen import Button, Choice, Screen
from rendering.tavernes import panel
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import EMOJI, PIPS, amounts, changes, space_name
from rules.tavernes import draft, evening, spaces
from rules.tavernes.box import Tile
from rules.tavernes.moves import FreeUpgrade, Gift, TakeGift


def evening_panel(view: SeatView) -> Screen:
    moves = evening.moves(view.state, view.seat)
    if tiles := [move.tile for move in moves if isinstance(move, FreeUpgrade)]:
        return _free_upgrade_panel(view, tiles)
    if gifts := [move.gift for move in moves if isinstance(move, TakeGift)]:
        return _gift_panel(view, gifts)
    return _keep_panel(view) if moves else _waiting_panel(view)


def _free_upgrade_panel(view: SeatView, tiles: list[Tile]) -> Screen:
    say = view.say
    choices = [
        Choice(
            tile, say(f"tavernes-tile.{tile}"), say(f"tavernes-upgrade-does.{tile}"), EMOJI[tile]
        )
        for tile in tiles
    ]
    menu = view.menu("free", say("tavernes-upgrade-menu"), choices)
    told = [panel.last_turn(view), say("tavernes-ask-free-upgrade")]
    return panel.screen(view, "bonus", told, [menu, [panel.my_deck(view), *_ask_again(view)]])


def _gift_panel(view: SeatView, gifts: list[Gift]) -> Screen:
    say, buttons = view.say, []
    for gift in gifts:
        label = say(f"tavernes-gift.{gift}")
        if evening.stock(view.state.offer, gift) == 0:
            label = say("tavernes-none-left", gift=label)
        buttons.append(view.button(f"gift.{gift}", label, EMOJI[gift], "main"))
    told = [panel.last_turn(view), say("tavernes-ask-gift")]
    return panel.screen(view, "bonus", told, [buttons, [panel.my_deck(view), *_ask_again(view)]])


def _ask_again(view: SeatView) -> list[Button]:
    return [panel.keep_order(view)] if view.seat in view.state.keep_draws else []


def _keep_panel(view: SeatView) -> Screen:
    say = view.say
    keep = view.button("keep", say("tavernes-keep"), "👍", "go")
    redraw = view.button("redraw", say("tavernes-redraw"), "🔁")
    told = [_news(view), say("tavernes-ask-keep", count=view.tavern.counter_guests)]
    rows = [[keep, redraw], [panel.keep_order(view), panel.my_deck(view)]]
    return panel.screen(view, "draw", told, rows)


def _news(view: SeatView) -> str:
    """The last turn, unless the panel of a bonus to choose has told it already."""
    return panel.last_turn(view) if view.state.round in evening.COUNTER_GUEST_ROUNDS else ""


def _waiting_panel(view: SeatView) -> Screen:
    has_drawn = view.tavern.stage != "bonus"
    ordered = view.seat in view.state.draft_for
    away = view.say("tavernes-drafting-for-you" if ordered else "tavernes-offer-to-draft")
    rows = [
        [panel.draft_order(view), *_ask_again(view)],
        panel.stand_ins(view),
        [panel.refresh(view), panel.my_deck(view)],
    ]
    told = [_news(view), panel.awaited(view), away]
    return panel.screen(view, "draw" if has_drawn else "bonus", told, rows)


def draft_panel(view: SeatView) -> Screen:
    state, say, held = view.state, view.say, view.tavern.held
    values = draft.choices(state, view.seat)
    is_ordered = view.seat in state.draft_for
    if is_ordered or not values:
        told = [panel.awaited(view), say("tavernes-drafting-for-you") if is_ordered else ""]
        rows = [
            [panel.draft_order(view)],
            panel.stand_ins(view),
            [panel.refresh(view), panel.my_deck(view)],
        ]
        return panel.screen(view, "draft", told, rows)

    dice = []
    for value in values:
        button = view.button(f"pick.{value}", _use(view, value), PIPS[value], "main")
        dice.append(replace(button, style="go", enabled=False) if value == held else button)
    if held:
        asked = say("tavernes-pick-held", die=PIPS[held], name=view.scene.name(state.active))
    else:
        asked = say("tavernes-ask-pick")
    # Someone whose draw was kept for them comes straight here.
    was_kept = state.lap == 0 and view.seat in state.keep_draws
    news = [_news(view), say("tavernes-kept-for-you")] if was_kept else []
    told = [*news, *[_side_effect(view, value) for value in values], asked]
    others = [panel.draft_order(view), panel.refresh(view) if held else panel.my_deck(view)]
    return panel.screen(view, "draft", told, [dice, others])


def _use(view: SeatView, value: int) -> str:
    """Where the die would go, with what help from dishwashers, and what it earns there."""
    tavern, say = view.with_die[value], view.say
    die = tavern.dice[-1]
    if (space := die.space) is None:
        return say("tavernes-no-use")
    gain = amounts(spaces.gain(view.box, tavern, space), say) or say("tavernes-nothing")
    use = say("tavernes-use", space=space_name(space, say), gain=gain)
    return f"+{die.lift} → {use}" if die.lift else use


def _side_effect(view: SeatView, value: int) -> str:
    """What the other dice would win or lose by making room for this one."""
    tavern = view.with_die[value]
    others = spaces.place(view.box, tavern, len(tavern.dice) - 1, None)
    before, after = spaces.pending(view.box, view.placed), spaces.pending(view.box, others)
    if before == after:
        return ""
    return view.say(
        "tavernes-side-effect", die=PIPS[value], change=changes(before, after, view.say)
    )
