"""Where a die may go in a tavern, and what it yields there."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from msgspec.structs import replace

from rules.bags import put
from rules.tavernes.box import Box
from rules.tavernes.moves import Place, Space, Station
from rules.tavernes.state import Tavern

STATIONS: tuple[Station, ...] = get_args(Station)

# The value that a station asks for.
ANY_DIE = 0
MONK_DIE = 5
SUPPLIER_DIE = 6  # It takes a 1 too.


class Gain(NamedTuple):
    coins: int = 0
    beer: int = 0
    steps: int = 0


def spaces(tavern: Tavern) -> list[Space]:
    tables = [table for table, guest in enumerate(tavern.seated) if guest is not None]
    return [*tables, *STATIONS]


def lift_needed(box: Box, tavern: Tavern, value: int, space: Space) -> int:
    """Counts the dishwashers needed to play this value there. Too high a die gives below 0."""
    if isinstance(space, int):
        guest = tavern.seated[space]
        return -1 if guest is None else box.guests[guest].die - value
    if space == "monk":
        return MONK_DIE - value
    return SUPPLIER_DIE - value if space == "supplier" and value > 1 else 0


def capacity(box: Box, space: Space) -> int | None:
    if space in ("supplier", "monk"):
        return None
    if isinstance(space, int):
        return 1
    return box.cashbox_dice if space == "cashbox" else box.barrel_dice


def is_full(box: Box, tavern: Tavern, space: Space) -> bool:
    """Cashed dice count too, since a space's capacity is for the whole round."""
    return [die.space for die in tavern.dice].count(space) == capacity(box, space)


def gain(box: Box, tavern: Tavern, space: Space) -> Gain:
    upgraded = space in tavern.upgrades
    match space:
        case "cashbox":
            return Gain(coins=3 if upgraded else 1)
        case "barrel":
            return Gain(beer=2 if upgraded else 1)
        case "supplier":
            return Gain(beer=(2 if upgraded else 1) + tavern.cards.count("supplier"))
        case "monk":
            return Gain(steps=2 if upgraded else 1)
    guest = tavern.seated[space]
    return Gain(coins=0 if guest is None else box.guests[guest].coins)


def pending(box: Box, tavern: Tavern) -> Gain:
    """Adds up what the placed dice would yield if they were all cashed now."""
    coins = beer = steps = 0
    for die in tavern.dice:
        if die.space is not None and not die.cashed:
            more = gain(box, tavern, die.space)
            coins, beer, steps = coins + more.coins, beer + more.beer, steps + more.steps
    return Gain(coins, beer, steps)


def placings(box: Box, tavern: Tavern, seat: int, numbers: Iterable[int]) -> list[Place]:
    """Lists the moves of these dice to each other space that would take them.

    Every list of legal moves asks for this, so `is_full` and `lift_needed` are written out.
    """
    taken, lifts = [die.space for die in tavern.dice], tavern.lifts_left
    # Each space with room, and the value that it asks for.
    free: list[tuple[Space, int]] = [
        (table, box.guests[guest].die)
        for table, guest in enumerate(tavern.seated)
        if guest is not None and table not in taken
    ]
    if taken.count("cashbox") < box.cashbox_dice:
        free.append(("cashbox", ANY_DIE))
    if taken.count("barrel") < box.barrel_dice:
        free.append(("barrel", ANY_DIE))
    free += (("supplier", SUPPLIER_DIE), ("monk", MONK_DIE))
    found = []
    for number in numbers:
        die = tavern.dice[number]
        if die.cashed:
            continue
        lowest, highest = die.value, die.value + lifts + die.lift
        for space, wanted in free:
            fits = lowest <= wanted <= highest or wanted == ANY_DIE
            if (fits or (lowest == 1 and space == "supplier")) and space != die.space:
                found.append(Place(seat, number, space))
    return found


def open_to(box: Box, tavern: Tavern, number: int) -> list[Space]:
    moves = placings(box, tavern, seat=0, numbers=[number])
    return [move.space for move in moves if move.space is not None]


def place(box: Box, tavern: Tavern, number: int, space: Space | None) -> Tavern:
    die = tavern.dice[number]
    lift = 0 if space is None else lift_needed(box, tavern, die.value, space)
    return replace(tavern, dice=put(tavern.dice, number, replace(die, space=space, lift=lift)))
