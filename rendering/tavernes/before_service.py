"""The private panel before service: the round's bonus, the draw and the draft."""

from dataclasses import replace

from rendering.screen import Button, Choice, Row, Screen
from rendering.tavernes import panel
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import EMOJI, PIPS, changes, space_and_gain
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
            tile,
            say(f"tavernes-tile.{tile}"),
            say(f"tavernes-upgrade-does.{tile}", when="tonight"),
            EMOJI[tile],
        )
        for tile in tiles
    ]
    menu = view.menu("free", say("tavernes-upgrade-menu"), choices)
    return _bonus_panel(view, say("tavernes-ask-free-upgrade"), menu)


def _gift_panel(view: SeatView, gifts: list[Gift]) -> Screen:
    say, buttons = view.say, []
    for gift in gifts:
        label = say(f"tavernes-gift.{gift}")
        if evening.stock(view.state.offer, gift) == 0:
            label = say("tavernes-none-left", gift=label)
        buttons.append(view.button(f"gift.{gift}", label, EMOJI[gift], "main"))
    return _bonus_panel(view, say("tavernes-ask-gift"), buttons)


def _bonus_panel(view: SeatView, question: str, answers: Row) -> Screen:
    rows = [answers, [panel.my_deck(view), *_stop_keeping_draws(view)]]
    return panel.screen(view, "bonus", [panel.last_turn(view), question], rows)


def _stop_keeping_draws(view: SeatView) -> list[Button]:
    return [panel.keep_order(view)] if view.seat in view.state.keep_draws else []


def _keep_panel(view: SeatView) -> Screen:
    say = view.say
    keep = view.button("keep", say("tavernes-keep"), "👍", "go")
    redraw = view.button("redraw", say("tavernes-redraw"), "🔁")
    told = [_untold_turn(view), say("tavernes-ask-keep", count=view.tavern.counter_guests)]
    rows = [[keep, redraw], [panel.keep_order(view), panel.my_deck(view)]]
    return panel.screen(view, "draw", told, rows)


def _untold_turn(view: SeatView) -> str:
    """Tells the last turn, unless the panel for choosing a bonus has told it already."""
    return panel.last_turn(view) if view.state.round in evening.COUNTER_GUEST_ROUNDS else ""


def _waiting_panel(view: SeatView) -> Screen:
    has_drawn = view.tavern.stage != "bonus"
    ordered = view.seat in view.state.draft_for
    away = view.say("tavernes-drafting-for-you" if ordered else "tavernes-offer-to-draft")
    rows = _waiting_rows(view, *_stop_keeping_draws(view))
    told = [_untold_turn(view), panel.awaited(view), away]
    return panel.screen(view, "draw" if has_drawn else "bonus", told, rows)


def _waiting_rows(view: SeatView, *other_orders: Button) -> list[Row]:
    return [
        [panel.draft_order(view), *other_orders],
        panel.open_seat_buttons(view),
        [panel.refresh(view), panel.my_deck(view)],
    ]


def draft_panel(view: SeatView) -> Screen:
    state, say, held = view.state, view.say, view.tavern.held
    values = draft.choices(state, view.seat)
    is_ordered = view.seat in state.draft_for
    if is_ordered or not values:
        told = [panel.awaited(view), say("tavernes-drafting-for-you") if is_ordered else ""]
        return panel.screen(view, "draft", told, _waiting_rows(view))

    dice = []
    for value in values:
        button = view.button(f"pick.{value}", _use(view, value), PIPS[value], "main")
        dice.append(replace(button, style="go", enabled=False) if value == held else button)
    asked = say("tavernes-pick-held", die=PIPS[held]) if held else say("tavernes-ask-pick")
    told = [*_before_first_pick(view), *[_side_effect(view, value) for value in values], asked]
    others = [panel.draft_order(view), panel.refresh(view) if held else panel.my_deck(view)]
    return panel.screen(view, "draft", told, [dice, others])


def _before_first_pick(view: SeatView) -> list[str]:
    """Tells what happened without the player's press, since they may have come straight here."""
    if view.state.lap:
        return []
    told = []
    if view.seat in view.state.keep_draws:
        told += [_untold_turn(view), view.say("tavernes-draw-was-kept")]
    if view.tavern.dice:
        told.append(view.say("tavernes-extra-dice", count=len(view.tavern.dice)))
    return told


def _use(view: SeatView, value: int) -> str:
    """Says where the die would go, the dishwashers that it needs, and what it earns."""
    tavern, say = view.with_die[value], view.say
    die = tavern.dice[-1]
    if die.space is None:
        return say("tavernes-no-use")
    use = space_and_gain(view.box, tavern, die.space, say)
    return f"+{die.lift} → {use}" if die.lift else use


def _side_effect(view: SeatView, value: int) -> str:
    """Says what the other dice would win or lose by making room for this one."""
    tavern = view.with_die[value]
    others = spaces.place(view.box, tavern, len(tavern.dice) - 1, None)
    before, after = spaces.pending(view.box, view.placed), spaces.pending(view.box, others)
    if before == after:
        return ""
    return view.say(
        "tavernes-side-effect", die=PIPS[value], change=changes(before, after, view.say)
    )
