"""The private panel for spending coins and beer."""

from collections.abc import Sequence

from rendering.screen import Button, Choice, Menu, Screen
from rendering.tavernes.desk import Desk
from rendering.tavernes.planning import whose_turn
from rendering.tavernes.symbols import EMOJI, LETTERS, bonus_name, card_names, counted
from rules.tavernes import earnings, spaces, steps
from rules.tavernes.box import ROUNDS, Tile
from rules.tavernes.moves import Buy, EndTurn, Invite, Recruit, TurnStep, Upgrade
from rules.tavernes.state import Turn


def spend_panel(desk: Desk, turn: Turn) -> Screen:
    say, tavern = desk.say, turn.tavern
    affordable = steps.purchases(desk.box, turn, desk.seat)
    coins, beer = earnings.means(desk.box, tavern)
    purse = say.series([say("tavernes-coins", count=coins), say("tavernes-beer", count=beer)])
    told = [say("tavernes-to-spend", purse=purse), _so_far(desk, turn)]
    if isinstance(turn.steps[-1], EndTurn):
        told.insert(0, say("tavernes-still-open"))
    told += [_monastery(desk), whose_turn(desk)]
    praying = spaces.pending(desk.box, tavern).steps
    extras = [
        desk.button("pray", say("tavernes-pray", count=praying), "🙏", enabled=bool(praying)),
        desk.button("donate", say("tavernes-donate"), "⛪", enabled=bool(tavern.counter_guests)),
        desk.button(
            "dice", say("tavernes-dice"), "🎲", enabled=not all(d.cashed for d in tavern.dice)
        ),
    ]
    menus = [
        _upgrades(desk, affordable),
        _drinkers(desk, turn, affordable),
        _cards(desk, affordable),
    ]
    return desk.screen(told, [*menus, extras, [*_second_thoughts(desk), _end(desk, turn)]])


def _monastery(desk: Desk) -> str:
    say, here = desk.say, desk.tavern.monastery
    if not (ahead := desk.box.next_bonus(here)):
        return ""
    away, space = ahead
    distance, prize = say("tavernes-steps", count=away), bonus_name(desk.box.monastery[space], say)
    return say("tavernes-next-bonus", space=here, distance=distance, bonus=prize)


def _so_far(desk: Desk, turn: Turn) -> str:
    cards = turn.tavern.gained_since(desk.state.taverns[desk.seat])
    gained = card_names(desk.box, reversed(cards), desk.say)
    return desk.say("tavernes-so-far", cards=gained) if gained else ""


def _second_thoughts(desk: Desk) -> list[Button]:
    return [
        desk.button("undo", desk.say("tavernes-undo"), "↩️"),
        desk.button("restart", desk.say("tavernes-restart"), "⏮️"),
    ]


def _end(desk: Desk, turn: Turn) -> Button:
    say = desk.say
    label = say("tavernes-end-turn" if desk.seat == desk.state.active else "tavernes-ready")
    lost = counted(spaces.Gain(*steps.waste(desk.box, turn.tavern)), say)
    if desk.state.round == ROUNDS and turn.tavern.counter_guests:
        lost.append(say("tavernes-counter-guests", count=turn.tavern.counter_guests))
    if waste := say.series(lost):
        return desk.button("end", say("tavernes-wasting", label=label, waste=waste), style="danger")
    return desk.button("end", label, style="go")


def _menu(desk: Desk, payload: str, choices: list[Choice], most: int = 1) -> Menu:
    prompt = desk.say(f"tavernes-{'spend' if choices else 'cannot-spend'}.{payload}")
    return desk.menu(payload, prompt, choices, most)


def _upgrades(desk: Desk, affordable: Sequence[TurnStep]) -> Menu:
    say, choices = desk.say, []
    for tile in dict.fromkeys(step.tile for step in affordable if isinstance(step, Upgrade)):
        returnable = len(steps.returnable(desk.box, desk.tavern, tile))
        price = say("tavernes-coins", count=steps.upgrade_price(desk.box, tile, returnable))
        price = say("tavernes-from", price=price) if returnable else price
        label = f"{say(f'tavernes-tile.{tile}')} · {price}"
        choices.append(Choice(tile, label, say(f"tavernes-upgrade-does.{tile}"), EMOJI[tile]))
    return _menu(desk, "upgrade", choices)


def _drinkers(desk: Desk, turn: Turn, affordable: Sequence[TurnStep]) -> Menu:
    say, box, choices = desk.say, desk.box, []
    for step in affordable:
        if isinstance(step, Recruit):
            guest = box.guests[step.guest]
            letter = LETTERS[turn.offer.guests.index(step.guest)]
            label = f"{letter} · {say('tavernes-beer', count=guest.cost)} · {guest.name}"
            detail = _guest_detail(desk, step.guest)
            if guest.bonus:
                detail = say(
                    "tavernes-with-bonus", detail=detail, bonus=bonus_name(guest.bonus, say)
                )
            choices.append(Choice(f"guest-{step.guest}", label, detail, EMOJI["guest"]))
        elif isinstance(step, Invite):
            price = say("tavernes-beer", count=box.noble_prices[step.nobles - 1])
            label = f"{say('tavernes-nobles', count=step.nobles)} · {price}"
            points = say("tavernes-points", count=step.nobles * box.points(box.noble))
            choices.append(Choice(f"nobles-{step.nobles}", label, points, EMOJI["noble"]))
    return _menu(desk, "beer", choices)


def _guest_detail(desk: Desk, card: int) -> str:
    say, guest = desk.say, desk.box.guests[card]
    coins, points = (
        say("tavernes-coins", count=guest.coins),
        say("tavernes-points", count=guest.points),
    )
    return say("tavernes-guest-detail", die=guest.die, coins=coins, points=points)


def _cards(desk: Desk, affordable: Sequence[TurnStep]) -> Menu:
    say, choices = desk.say, []
    for kind in (step.kind for step in affordable if isinstance(step, Buy)):
        card = desk.box.cards[kind]
        label = f"{say(f'tavernes-card.{kind}')} · {say('tavernes-coins', count=card.price)}"
        detail = f"{say(f'tavernes-does.{kind}')} · {say('tavernes-points', count=card.points)}"
        choices.append(Choice(kind, label, detail, EMOJI[kind]))
    return _menu(desk, "buy", choices, most=len(choices))


def affordable_upgrades(desk: Desk, turn: Turn, tile: Tile) -> list[Upgrade]:
    """The ways to pay for this tile, one for each number of cards returned."""
    purchases = steps.purchases(desk.box, turn, desk.seat)
    return [step for step in purchases if isinstance(step, Upgrade) and step.tile == tile]


def discount_panel(desk: Desk, turn: Turn, tile: Tile) -> Screen:
    say = desk.say
    choices = []
    for step in affordable_upgrades(desk, turn, tile):
        price = say("tavernes-coins", count=steps.upgrade_price(desk.box, tile, step.returned))
        label = say("tavernes-return", count=step.returned, price=price)
        choices.append(Choice(str(step.returned), label))
    discount = desk.box.upgrades[tile].discount
    asked = say("tavernes-ask-return", tile=say(f"tavernes-tile.{tile}"), discount=discount)
    menu = desk.menu(f"upgrade.{tile}", say("tavernes-how-many"), choices)
    return desk.screen([asked], [menu, [desk.back()]])


def dismissal_panel(desk: Desk, turn: Turn) -> Screen:
    say, seated = desk.say, turn.tavern.seated
    # Of identical guests, one who has been served goes, so that the others still can be.
    served = [die.space for die in turn.tavern.dice]
    candidates = sorted(earnings.dismissible(desk.box, turn.tavern), key=lambda t: t in served)
    tables = {seated[table]: table for table in candidates}
    choices = [
        Choice(str(table), desk.box.guests[guest].name, _guest_detail(desk, guest), EMOJI["guest"])
        for guest, table in tables.items()
        if guest is not None
    ]
    choices.append(Choice("nobody", say("tavernes-nobody"), emoji="✋"))
    menu = desk.menu("dismiss", say("tavernes-dismiss-menu"), choices)
    return desk.screen(
        [say("tavernes-ask-dismissal", left=ROUNDS - desk.state.round)],
        [menu, _second_thoughts(desk)],
    )


def ready_panel(desk: Desk, turn: Turn) -> Screen:
    told = [desk.say("tavernes-is-ready", name=desk.scene.name(desk.state.active))]
    return desk.screen([*told, _so_far(desk, turn)], [[*_second_thoughts(desk), desk.refresh()]])
