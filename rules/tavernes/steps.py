"""The steps of one turn: which are legal, and what each does to the private copy."""

from msgspec.structs import replace

from rules.bags import minus, put
from rules.tavernes import earnings, spaces
from rules.tavernes import moves as m
from rules.tavernes.box import Box, Kind, Tile
from rules.tavernes.earnings import cash_all, change_tavern, pay
from rules.tavernes.state import Offer, Tavern, Turn


def begin(tavern: Tavern, offer: Offer) -> Turn:
    beer = tavern.beer + tavern.cards.count("merchant")
    return Turn(plan=tavern.dice, tavern=replace(tavern, beer=beer), offer=offer)


def returnable(box: Box, tavern: Tavern, tile: Tile) -> tuple[Kind, ...]:
    """Returns the cards in play that would lower this upgrade's price."""
    return tuple([card for card in tavern.cards if card == tile and box.upgrades[tile].discount])


def upgrade_price(box: Box, tile: Tile, returned: int = 0) -> int:
    return max(box.upgrades[tile].price - returned * box.upgrades[tile].discount, 0)


def legal(box: Box, turn: Turn, seat: int) -> list[m.TurnStep]:
    tavern = turn.tavern
    if turn.ready:
        return []
    if turn.dismissals:
        return [m.Dismiss(seat, table) for table in (*earnings.dismissible(box, tavern), None)]
    steps: list[m.TurnStep] = [] if turn.accepted else [m.Accept(seat)]
    steps += spaces.placings(box, tavern, seat, range(len(tavern.dice)))
    return [*steps, *_earning_steps(tavern, seat), *purchases(box, turn, seat), m.EndTurn(seat)]


def _is_legal(box: Box, turn: Turn, step: m.TurnStep) -> bool:
    """The usual steps are looked for among their own kind, which is much quicker."""
    if not (turn.ready or turn.dismissals):
        if isinstance(step, m.Place) and step.space is not None:
            die = [step.die] if step.die in range(len(turn.tavern.dice)) else []
            return step in spaces.placings(box, turn.tavern, step.seat, die)
        if isinstance(step, (m.Place, m.Cash)):
            return step in _earning_steps(turn.tavern, step.seat)
    return step in legal(box, turn, step.seat)


def _earning_steps(tavern: Tavern, seat: int) -> list[m.TurnStep]:
    """Lists the steps that cash dice or donate, and those that take a placed die back."""
    steps: list[m.TurnStep] = []
    can_pray = False
    for number, die in enumerate(tavern.dice):
        if die.space is not None and not die.cashed:
            steps += m.Place(seat, number, None), m.Cash(seat, number)
            can_pray |= die.space == "monk"
    if can_pray:
        steps.append(m.Pray(seat))
    if tavern.counter_guests:
        steps.append(m.Donate(seat))
    return steps


def purchases(box: Box, turn: Turn, seat: int) -> list[m.Purchase]:
    """Lists what the turn can afford."""
    tavern, offer = turn.tavern, turn.offer
    coins, beer = earnings.spendable(box, tavern)
    found: list[m.Purchase] = []
    for kind, card in box.cards.items():
        if card.price <= coins and offer.piles[kind] and kind not in turn.bought:
            found.append(m.Buy(seat, kind))
    for tile, cost in box.upgrades.items():
        cards = tavern.cards.count(tile) if cost.discount else 0
        if cost.price - cards * cost.discount <= coins and tile not in tavern.upgrades:
            counts = [n for n in range(cards + 1) if upgrade_price(box, tile, n) <= coins]
            found += [m.Upgrade(seat, tile, returned) for returned in counts]
    if not turn.recruited:
        for guest in dict.fromkeys(offer.guests):
            if box.guests[guest].cost <= beer:
                found.append(m.Recruit(seat, guest))
    for count, price in enumerate(box.noble_prices, 1):
        if price <= beer:
            found.append(m.Invite(seat, count))
    return found


def why_illegal(box: Box, turn: Turn, step: m.TurnStep) -> str | None:
    if _is_legal(box, turn, step):
        return None
    if turn.ready:
        return "tavernes-already-ready"
    if turn.dismissals:
        return "tavernes-no-dismissal" if isinstance(step, m.Dismiss) else "tavernes-dismiss-first"
    match step:
        case m.Buy(_, kind) if kind in turn.bought:
            return "tavernes-one-of-each"
        case m.Buy(_, kind) if not turn.offer.piles[kind]:
            return "tavernes-pile-empty"
        case m.Upgrade(_, tile) if tile in turn.tavern.upgrades:
            return "tavernes-already-upgraded"
        case m.Upgrade(_, tile, count) if not 0 <= count <= len(returnable(box, turn.tavern, tile)):
            return "tavernes-too-few-cards"
        case m.Recruit() if turn.recruited:
            return "tavernes-one-guest"
        case m.Recruit(_, guest) if guest not in turn.offer.guests:
            return "tavernes-guest-gone"
        case m.Buy() | m.Upgrade():
            return "tavernes-too-few-coins"
        case m.Recruit() | m.Invite():
            return "tavernes-too-little-beer"
        case m.Place():
            return "tavernes-die-does-not-fit"
    return "tavernes-not-now"


def take(box: Box, turn: Turn, step: m.TurnStep) -> Turn:
    """Play a legal step, and note it so that it can be taken back or replayed."""
    if isinstance(step, m.Place):
        tavern = spaces.place(box, turn.tavern, step.die, step.space)
        turn = replace(turn, tavern=tavern, planned=True)
        if not turn.steps:
            return replace(turn, plan=turn.tavern.dice, dropped=())
    else:
        turn = _effect(box, turn, step)
    return replace(turn, steps=(*turn.steps, step), dropped=())


def _effect(box: Box, turn: Turn, step: m.TurnStep) -> Turn:
    tavern = turn.tavern
    match step:
        case m.Accept():
            turn = cash_all(box, replace(turn, accepted=True), None)
            return cash_all(box, turn, "monk") if "monk" in tavern.upgrades else turn
        case m.Cash(_, die):
            return earnings.cash(box, turn, die)
        case m.Pray():
            return cash_all(box, turn, "monk")
        case m.Donate():
            return earnings.climb(
                box, change_tavern(turn, counter_guests=tavern.counter_guests - 1), 1
            )
        case m.Buy(_, kind):
            turn = pay(box, replace(turn, bought=(*turn.bought, kind)), coins=box.cards[kind].price)
            return earnings.gain_card(turn, kind)
        case m.Upgrade(_, tile, returned):
            return _upgrade(box, turn, tile, returned)
        case m.Recruit(_, guest):
            return _recruit(box, turn, guest)
        case m.Invite(_, count):
            turn = pay(box, turn, beer=box.noble_prices[count - 1])
            return earnings.gain_nobles(box, turn, count)
        case m.Dismiss(_, table):
            return _dismiss(turn, table)
    return _end(box, turn)


def _upgrade(box: Box, turn: Turn, tile: Tile, returned: int) -> Turn:
    cards = returnable(box, turn.tavern, tile)[:returned]
    if "supplier" in cards:
        turn = cash_all(box, turn, "supplier")  # While the cards still count.
    turn = pay(box, turn, coins=upgrade_price(box, tile, returned))
    tavern = turn.tavern
    turn = change_tavern(turn, upgrades=(*tavern.upgrades, tile), cards=minus(tavern.cards, cards))
    if cards:
        turn = replace(turn, offer=turn.offer.with_pile(cards[0], returned))
    return earnings.gain_nobles(box, turn, 1)


def _recruit(box: Box, turn: Turn, guest: int) -> Turn:
    turn, offer = pay(box, turn, beer=box.guests[guest].cost), turn.offer
    if guest in offer.slots:
        offer = replace(offer, slots=put(offer.slots, offer.slots.index(guest), None))
    else:
        offer = replace(offer, three_beer=offer.three_beer[1:])
    turn = replace(turn, tavern=turn.tavern.gaining(guest), offer=offer, recruited=True)
    return earnings.reward(box, turn, box.guests[guest].bonus)


def _dismiss(turn: Turn, table: int | None) -> Turn:
    turn = replace(turn, dismissals=turn.dismissals - 1)
    if table is None:
        return turn
    guest = turn.tavern.seated[table]
    turn = change_tavern(turn, seated=put(turn.tavern.seated, table, None))
    return replace(turn, dismissed=(*turn.dismissed, guest))


def _end(box: Box, turn: Turn) -> Turn:
    """Cash what is left. If the monk brings coins or a dismissal, the turn stays open."""
    turn = cash_all(box, turn, None)
    prayed = cash_all(box, turn, "monk")
    if prayed.dismissals or prayed.tavern.coins > turn.tavern.coins:
        return prayed
    return replace(cash_all(box, prayed, "cashbox", "barrel", "supplier"), ready=True)


def waste(box: Box, tavern: Tavern) -> tuple[int, int]:
    """Returns the coins and the beer that ending the turn now would lose."""
    coins, beer = earnings.spendable(box, tavern)
    return max(coins - tavern.coin_cap, 0), max(beer - tavern.beer_cap, 0)
