"""Cashing dice, paying, and the bonuses that follow, on a turn's private copy."""

from msgspec.structs import replace

from rules.bags import put
from rules.tavernes import spaces
from rules.tavernes.box import MONASTERY_SPACES, Bonus, Box, Kind
from rules.tavernes.moves import Station
from rules.tavernes.state import Tavern, Turn


def change_tavern(turn: Turn, **changes: object) -> Turn:
    return replace(turn, tavern=replace(turn.tavern, **changes))


def waiting_dice(tavern: Tavern, station: Station | None) -> list[int]:
    """Lists the uncashed dice on this station. None stands for the guests' tables."""
    return [
        number
        for number, die in enumerate(tavern.dice)
        if not die.cashed and (die.space == station if station else isinstance(die.space, int))
    ]


def cash(box: Box, turn: Turn, number: int) -> Turn:
    tavern, die = turn.tavern, turn.tavern.dice[number]
    assert die.space is not None
    coins, beer, steps = spaces.gain(box, tavern, die.space)
    dice = put(tavern.dice, number, replace(die, cashed=True))
    turn = change_tavern(turn, dice=dice, coins=tavern.coins + coins, beer=tavern.beer + beer)
    return climb(box, turn, steps)


def cash_all(box: Box, turn: Turn, *stations: Station | None) -> Turn:
    for station in stations:
        for number in waiting_dice(turn.tavern, station):
            turn = cash(box, turn, number)
    return turn


def spendable(box: Box, tavern: Tavern) -> tuple[int, int]:
    """Returns the coins and the beer that can be spent, counting the uncashed dice."""
    coins, beer, _ = spaces.pending(box, tavern)
    return tavern.coins + coins, tavern.beer + beer


def pay(box: Box, turn: Turn, *, coins: int = 0, beer: int = 0) -> Turn:
    """Dice are cashed only as the payment needs them, so that an upgrade can improve the rest."""
    stations: tuple[Station | None, ...] = (None, "cashbox") if coins else ("barrel", "supplier")
    for station in stations:
        for number in waiting_dice(turn.tavern, station):
            if turn.tavern.coins < coins or turn.tavern.beer < beer:
                turn = cash(box, turn, number)
    return change_tavern(turn, coins=turn.tavern.coins - coins, beer=turn.tavern.beer - beer)


def climb(box: Box, turn: Turn, steps: int) -> Turn:
    for _ in range(steps):
        space = (turn.tavern.monastery + 1) % MONASTERY_SPACES
        turn = replace(change_tavern(turn, monastery=space), climbed=turn.climbed + 1)
        turn = reward(box, turn, box.monastery.get(space))
    return turn


def reward(box: Box, turn: Turn, bonus: Bonus | None) -> Turn:
    if bonus is None:
        return turn
    match bonus.kind:
        case "coins":
            return change_tavern(turn, coins=turn.tavern.coins + bonus.amount)
        case "monk":
            return climb(box, turn, bonus.amount)
        case "noble":
            return gain_nobles(box, turn, 1)
        case "dismiss":
            possible = turn.dismissals < len(dismissible(box, turn.tavern))
            return replace(turn, dismissals=turn.dismissals + possible)
        case kind:
            return gain_card(turn, kind) if turn.offer.piles[kind] else turn


def gain_card(turn: Turn, kind: Kind) -> Turn:
    return replace(turn, tavern=turn.tavern.gaining(kind), offer=turn.offer.with_pile(kind, -1))


def gain_nobles(box: Box, turn: Turn, count: int) -> Turn:
    for _ in range(count):
        turn = replace(turn, tavern=turn.tavern.gaining(box.noble))
    return turn


def dismissible(box: Box, tavern: Tavern) -> list[int]:
    """Lists the tables whose guest is no noble and has no uncashed die."""
    busy = [die.space for die in tavern.dice if not die.cashed]
    return [
        table
        for table, guest in enumerate(tavern.seated)
        if guest not in (None, box.noble) and table not in busy
    ]
