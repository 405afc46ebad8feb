"""Every placement of a tavern's dice that no other beats in all respects."""

from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.bags import minus
from rules.tavernes import spaces
from rules.tavernes.box import Box
from rules.tavernes.moves import Space
from rules.tavernes.spaces import Gain
from rules.tavernes.state import Die, Tavern

Order = tuple[int, int]  # The die that a guest wants, and the coins that it pays.
Use = Order | Literal["supplier", "monk", "spare"]
Tally = tuple[int, int, int]  # Dice on the supplier, on the monk, and to spare.


class Layout(NamedTuple):
    gain: Gain
    uses: tuple[Use, ...]  # For the uncashed dice, lowest first.
    cashbox: int  # How many spare dice go there. The barrel takes the next ones.


def layouts(box: Box, tavern: Tavern) -> list[Layout]:
    values = tuple(sorted([die.value for die in tavern.dice if not die.cashed]))
    lifts = tavern.lifts - sum([die.lift for die in tavern.dice if die.cashed])
    orders = tuple(sorted(_orders(box, tavern).values()))
    in_cashbox, in_barrel = _room(box, tavern)
    cashbox, barrel, supplier, monk = [sum(spaces.gain(box, tavern, s)) for s in spaces.STATIONS]
    found = []
    best = _best_by_tally(values, orders, lifts, in_cashbox + in_barrel)
    for (supplied, prayed, spare), (coins, uses) in best.items():
        for to_cashbox in range(max(spare - in_barrel, 0), min(spare, in_cashbox) + 1):
            gain = Gain(
                coins=coins + to_cashbox * cashbox,
                beer=supplied * supplier + (spare - to_cashbox) * barrel,
                steps=prayed * monk,
            )
            found.append(Layout(gain, uses, to_cashbox))
    return found


def arrange(box: Box, tavern: Tavern, layout: Layout) -> Tavern:
    dice, orders = list(tavern.dice), _orders(box, tavern)
    waiting = sorted([(die.value, n) for n, die in enumerate(dice) if not die.cashed])
    spare: list[Space] = ["cashbox"] * layout.cashbox
    spare += ["barrel"] * _room(box, tavern)[1]
    space: Space | None
    for (value, number), use in zip(waiting, layout.uses, strict=True):
        if isinstance(use, tuple):
            space = table = next(table for table, order in orders.items() if order == use)
            del orders[table]
        elif use == "spare":
            space = spare.pop(0) if spare else None
        else:
            space = use
        lift = 0 if space is None else spaces.lift_needed(box, tavern, value, space)
        dice[number] = Die(value, coloured=dice[number].coloured, space=space, lift=lift)
    return replace(tavern, dice=tuple(dice))


def _orders(box: Box, tavern: Tavern) -> dict[int, Order]:
    """Maps each table whose guest has not paid yet to that guest's order."""
    served = [die.space for die in tavern.dice if die.cashed]
    return {
        table: (box.guests[guest].die, box.guests[guest].coins)
        for table, guest in enumerate(tavern.seated)
        if guest is not None and table not in served
    }


def _room(box: Box, tavern: Tavern) -> tuple[int, int]:
    """Counts the dice that the cashbox can still take, and the barrel."""
    used = [die.space for die in tavern.dice if die.cashed]
    return box.cashbox_dice - used.count("cashbox"), box.barrel_dice - used.count("barrel")


@lru_cache(maxsize=2000)  # An entry weighs about 3 KB.
def _best_by_tally(
    values: tuple[int, ...], orders: tuple[Order, ...], lifts: int, room: int
) -> dict[Tally, tuple[int, tuple[Use, ...]]]:
    """Finds, for each tally, the most that guests can pay, and the use of each die."""
    if not values:
        return {(0, 0, 0): (0, ())}
    value, others = values[0], values[1:]
    options: list[tuple[Use, int]] = [(order, order[0] - value) for order in dict.fromkeys(orders)]
    supplier_lift = spaces.SUPPLIER_DIE - value if value > 1 else 0
    options += [("supplier", supplier_lift), ("monk", spaces.MONK_DIE - value), ("spare", 0)]
    found: dict[Tally, tuple[int, tuple[Use, ...]]] = {}
    for use, lift in options:
        if not 0 <= lift <= lifts:
            continue
        paid, left = (use[1], minus(orders, [use])) if isinstance(use, tuple) else (0, orders)
        # Dice only go up. Forgetting the guests now out of reach lets positions share an entry.
        left = tuple([order for order in left if others and order[0] >= others[0]])
        supplies, prays, spares = use == "supplier", use == "monk", use == "spare"
        rest = _best_by_tally(others, left, lifts - lift, room)
        for (supplied, prayed, spare), (coins, uses) in rest.items():
            tally = supplied + supplies, prayed + prays, spare + (spares and spare < room)
            if tally not in found or coins + paid > found[tally][0]:
                found[tally] = coins + paid, (use, *uses)
    return {tally: best for tally, best in found.items() if not _is_dominated(tally, found)}


def _is_dominated(tally: Tally, found: dict[Tally, tuple[int, tuple[Use, ...]]]) -> bool:
    (supplied, prayed, spare), coins = tally, found[tally][0]
    for more in (supplied + 1, prayed, spare), (supplied, prayed + 1, spare):
        if more in found and found[more][0] >= coins:
            return True
    return False
