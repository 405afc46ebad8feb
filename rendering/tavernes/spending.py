"""The private panel for spending coins and beer."""

from collections.abc import Sequence

from rendering.screen import Button, Choice, Menu, Row, Screen, Style
from rendering.tavernes import panel, story
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import EMOJI, LETTERS, amounts, bonus_name, guest_name
from rendering.words import Words
from rules.tavernes import earnings, service, spaces, steps
from rules.tavernes.box import MONASTERY_SPACES, ROUNDS, Tile
from rules.tavernes.moves import Buy, EndTurn, Invite, Recruit, TurnStep, Upgrade
from rules.tavernes.state import State, Turn

RESTART_FROM = 4  # Steps. With fewer, Undo is as quick.


def spend_panel(view: SeatView, turn: Turn) -> Screen:
    say, tavern = view.say, turn.tavern
    affordable = view.purchases
    coins, beer = earnings.spendable(view.box, tavern)
    purse = amounts(spaces.Gain(coins, beer), say)
    asked = say("tavernes-to-spend", purse=purse) if affordable else say("tavernes-nothing-to-buy")

    actions = []
    if praying := spaces.pending(view.box, tavern).steps:
        actions.append(view.button("pray", say("tavernes-pray", count=praying), "🙏"))
    if tavern.counter_guests:
        actions.append(view.button("donate", say("tavernes-donate"), "⛪"))
    told = [_so_far(view, turn), _still_open(view, turn), panel.whose_turn(view), asked]
    if actions:
        told.append(_next_bonus(view, praying))
    if view.state.round == ROUNDS:
        told.append(say("tavernes-last-round", count=_useful_counter_guests(view, praying)))
    others = _undo_buttons(view, turn)
    if not all(die.cashed for die in tavern.dice):
        others.append(view.button("dice", say("tavernes-dice"), "🎲"))
    rows: list[Row] = [
        _upgrade_menu(view, affordable),
        _card_menu(view, affordable),
        _beer_menu(view, turn, affordable),
        [*actions, _end_button(view, turn)],
        [*others, panel.my_deck(view)],
    ]
    return panel.screen(view, "shop", told, rows)


def _still_open(view: SeatView, turn: Turn) -> str:
    has_tried_to_end = turn.steps and isinstance(turn.steps[-1], EndTurn)
    return view.say("tavernes-still-open") if has_tried_to_end else ""


def _next_bonus(view: SeatView, praying: int) -> str:
    if not view.next_bonus:
        return ""
    away, name = view.next_bonus
    key = "tavernes-next-bonus.praying" if praying else "tavernes-next-bonus"
    return view.say(key, distance=view.say("tavernes-steps", count=away), bonus=name)


def _useful_counter_guests(view: SeatView, praying: int) -> int:
    """In the last round, counter guests are of use only for a bonus other than a dismissal."""
    start, count = view.tavern.monastery + praying, view.tavern.counter_guests
    reached = [(start + step) % MONASTERY_SPACES for step in range(1, count + 1)]
    bonuses = [view.box.monastery[space] for space in reached if space in view.box.monastery]
    return count if any(bonus.kind != "dismiss" for bonus in bonuses) else 0


def _so_far(view: SeatView, turn: Turn) -> str:
    done = service.summary(view.state, view.seat, turn)
    if not (done.gained or done.climbed or done.dismissed):
        return ""
    return f"-# {story.summary(view.scene, done)}"


def _undo_buttons(view: SeatView, turn: Turn) -> list[Button]:
    restart = view.button("restart", view.say("tavernes-restart"), "⏮️")
    return [*panel.undo(view), restart] if len(turn.steps) >= RESTART_FROM else panel.undo(view)


def _end_button(view: SeatView, turn: Turn) -> Button:
    style: Style = "danger" if any(steps.waste(view.box, turn.tavern)) else "go"
    return view.button("end", end_label(view.state, view.seat, view.say), style=style)


def end_label(state: State, seat: int, say: Words) -> str:
    turn, is_due = state.turns[seat], seat == state.active
    assert turn
    coins, beer = steps.waste(state.box, turn.tavern)
    lost = {"tavernes-coins": coins, "tavernes-beer": beer}
    if waste := ", ".join(say(key, count=count) for key, count in lost.items() if count):
        return say("tavernes-wasting" if is_due else "tavernes-wasting.ready", waste=waste)
    return say("tavernes-end-turn" if is_due else "tavernes-ready")


def _menu(view: SeatView, payload: str, choices: list[Choice], most: int = 1) -> Menu:
    return view.menu(payload, view.say(f"tavernes-spend.{payload}"), choices, most)


def _upgrade_menu(view: SeatView, affordable: Sequence[TurnStep]) -> Menu:
    say, choices = view.say, []
    for tile in dict.fromkeys(step.tile for step in affordable if isinstance(step, Upgrade)):
        returnable = steps.returnable(view.box, view.tavern, tile)
        price = say("tavernes-coins", count=view.lowest_price(tile))
        price = say("tavernes-from", price=price) if returnable else price
        label = f"{say(f'tavernes-tile.{tile}')} · {price}"
        does = say(f"tavernes-upgrade-does.{tile}", when="later")
        choices.append(Choice(tile, label, does, EMOJI[tile]))
    return _menu(view, "upgrade", choices)


def _beer_menu(view: SeatView, turn: Turn, affordable: Sequence[TurnStep]) -> Menu:
    guests = [_guest_choice(view, turn, s.guest) for s in affordable if isinstance(s, Recruit)]
    nobles = [_nobles_choice(view, s.nobles) for s in affordable if isinstance(s, Invite)]
    return _menu(view, "beer", guests + nobles)


def _guest_choice(view: SeatView, turn: Turn, card: int) -> Choice:
    """Copies of one guest are one choice, under all their letters."""
    say, guest = view.say, view.box.guests[card]
    letters = [LETTERS[place] for place, shown in enumerate(turn.offer.guests) if shown == card]
    price = say("tavernes-beer", count=guest.cost)
    label = f"{'/'.join(letters)} · {guest_name(view.box, card, say)} · {price}"
    detail = _guest_detail(view, card)
    if guest.bonus:
        detail = say("tavernes-with-bonus", detail=detail, bonus=bonus_name(guest.bonus, say))
    return Choice(f"guest-{card}", label, detail, EMOJI["guest"])


def _nobles_choice(view: SeatView, count: int) -> Choice:
    say, box = view.say, view.box
    price = say("tavernes-beer", count=box.noble_prices[count - 1])
    label = f"{say('tavernes-nobles', count=count)} · {price}"
    points = say("tavernes-points", count=count * box.points(box.noble))
    return Choice(f"nobles-{count}", label, points, EMOJI["noble"])


def _guest_detail(view: SeatView, card: int) -> str:
    say, guest = view.say, view.box.guests[card]
    coins = say("tavernes-coins", count=guest.coins)
    points = say("tavernes-points", count=guest.points)
    return say("tavernes-guest-detail", die=guest.die, coins=coins, points=points)


def _card_menu(view: SeatView, affordable: Sequence[TurnStep]) -> Menu:
    say, choices = view.say, []
    for kind in (step.kind for step in affordable if isinstance(step, Buy)):
        card = view.box.cards[kind]
        label = f"{say(f'tavernes-card.{kind}')} · {say('tavernes-coins', count=card.price)}"
        points = say("tavernes-points", count=card.points)
        detail = say("tavernes-card-detail", does=say(f"tavernes-does.{kind}"), points=points)
        choices.append(Choice(kind, label, detail, EMOJI[kind]))
    return _menu(view, "buy", choices, most=len(choices))


def affordable_upgrades(view: SeatView, turn: Turn, tile: Tile) -> list[Upgrade]:
    """Lists the ways to pay for this tile, one for each number of cards returned."""
    purchases = steps.purchases(view.box, turn, view.seat)
    return [step for step in purchases if isinstance(step, Upgrade) and step.tile == tile]


def discount_panel(view: SeatView, turn: Turn, tile: Tile) -> Screen:
    say = view.say
    choices = []
    for step in affordable_upgrades(view, turn, tile):
        price = say("tavernes-coins", count=steps.upgrade_price(view.box, tile, step.returned))
        label = say("tavernes-return", count=step.returned, price=price)
        choices.append(Choice(str(step.returned), label))
    cost = view.box.upgrades[tile]
    asked = say(
        "tavernes-ask-return",
        price=say("tavernes-coins", count=cost.price),
        discount=cost.discount,
        card=say(f"tavernes-card.{tile}"),
    )
    menu = view.menu(f"upgrade.{tile}", say("tavernes-how-many"), choices)
    return panel.screen(view, "shop", [asked], [menu, [panel.back(view)]])


def dismissal_panel(view: SeatView, turn: Turn) -> Screen:
    say, seated = view.say, turn.tavern.seated
    # Of identical guests, one who has been served goes, so that the others still can be.
    served = [die.space for die in turn.tavern.dice]
    candidates = sorted(earnings.dismissible(view.box, turn.tavern), key=lambda t: t in served)
    tables = {seated[table]: table for table in candidates}
    choices = [
        Choice(
            str(table), guest_name(view.box, guest, say), _guest_detail(view, guest), EMOJI["guest"]
        )
        for guest, table in tables.items()
        if guest is not None
    ]
    choices.append(Choice("nobody", say("tavernes-nobody"), emoji="✋"))
    menu = view.menu("dismiss", say("tavernes-dismiss-menu"), choices)
    asked = say("tavernes-ask-dismissal", left=ROUNDS - view.state.round)
    told = [_still_open(view, turn), asked]
    return panel.screen(view, "plan", told, [menu, [*panel.undo(view), panel.my_deck(view)]])


def ready_panel(view: SeatView, turn: Turn) -> Screen:
    told = [view.say("tavernes-is-ready")]
    rows = [panel.open_seat_buttons(view), [*panel.undo(view), panel.refresh(view)]]
    return panel.screen(view, "home", [_so_far(view, turn), *told], rows)
