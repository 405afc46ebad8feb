"""Where each coin and beer of a turn came from, and where each card of it did."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.bags import minus
from rules.tavernes import moves as m
from rules.tavernes import spaces, steps
from rules.tavernes.box import Box, Card
from rules.tavernes.events import TurnEnded
from rules.tavernes.state import State, Tavern, Turn

Source = Literal[
    "stored", "guests", "cashbox", "barrel", "supplier", "merchant", "bonus", "monastery", "spent"
]


class Accounts(NamedTuple):
    """Dice count as soon as they are placed, and "spent" is negative: each adds up to a purse."""

    coins: Counter[Source]
    beer: Counter[Source]


def of_turn(state: State, seat: int, turn: Turn) -> Accounts:
    """`turn` is played again from its plan, since a die pays what its space gave at the time."""
    box, public = state.box, state.taverns[seat]
    accounts = Accounts(Counter(), Counter())
    accounts.coins["stored"], accounts.beer["stored"] = public.coins, public.beer
    accounts.beer["merchant"] = public.cards.count("merchant")
    now = steps.begin(replace(public, dice=turn.plan), state.offer)
    for step in turn.steps:
        before, now = now.tavern, steps.take(box, now, step)
        for was, die in zip(before.dice, now.tavern.dice, strict=True):
            if die.cashed and not was.cashed:
                _earn(accounts, box, before, die.space)
        coins, beer = price(box, step)
        accounts.coins["spent"] -= coins
        accounts.beer["spent"] -= beer
        if isinstance(step, m.Recruit) and (bonus := box.guests[step.guest].bonus):
            accounts.coins["bonus"] += bonus.amount if bonus.kind == "coins" else 0
    accounts.coins["monastery"] = now.tavern.coins - accounts.coins.total()
    for die in now.tavern.dice:
        if not die.cashed:
            _earn(accounts, box, now.tavern, die.space)
    return accounts


def _earn(accounts: Accounts, box: Box, tavern: Tavern, space: m.Space | None) -> None:
    if space is None or space == "monk":
        return
    source: Source = "guests" if isinstance(space, int) else space
    gain = spaces.gain(box, tavern, space)
    accounts.coins[source] += gain.coins
    accounts.beer[source] += gain.beer


def price(box: Box, step: m.TurnStep) -> tuple[int, int]:
    """Returns a step's price in coins, and in beer."""
    match step:
        case m.Buy(_, kind):
            return box.cards[kind].price, 0
        case m.Upgrade(_, tile, returned):
            return steps.upgrade_price(box, tile, returned), 0
        case m.Recruit(_, guest):
            return 0, box.guests[guest].cost
        case m.Invite(_, count):
            return 0, box.noble_prices[count - 1]
    return 0, 0


class Gains(NamedTuple):
    """A turn's cards are sorted by origin, without the nobles that came with its upgrades."""

    bought: Sequence[Card] = ()
    recruited: Sequence[Card] = ()
    brought: Sequence[Card] = ()  # By the recruited guest.
    invited: Sequence[Card] = ()
    monastery: Sequence[Card] = ()
    unexplained: Sequence[Card] = ()  # In a turn that the first release stored.


def gains(box: Box, turn: TurnEnded) -> Gains:
    rest = minus(turn.gained, [box.noble] * len(turn.upgrades))
    if turn.purchases is None:
        return Gains(unexplained=rest)
    bought = [step.kind for step in turn.purchases if isinstance(step, m.Buy)]
    recruited = [step.guest for step in turn.purchases if isinstance(step, m.Recruit)]
    nobles = sum(step.nobles for step in turn.purchases if isinstance(step, m.Invite))
    invited = [box.noble] * nobles
    rest = minus(rest, [*bought, *recruited, *invited])
    promised = [bonus.kind for guest in recruited if (bonus := box.guests[guest].bonus)]
    brought = [card for card in rest if ("noble" if card == box.noble else card) in promised][:1]
    return Gains(bought, recruited, brought, invited, monastery=minus(rest, brought))
