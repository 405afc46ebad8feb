"""Ways to play the rest of a turn: finding them, and carrying one out under the real rules."""

from collections.abc import Iterator, Sequence
from math import inf
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from rules.tavernes import earnings, placement, spaces, steps
from rules.tavernes import moves as m
from rules.tavernes.box import Box
from rules.tavernes.computer.appraisal import SOLO_SEAT, Appraisal
from rules.tavernes.computer.knapsack import Shelf, best_basket
from rules.tavernes.computer.layouts import Layout, arrange, layouts
from rules.tavernes.state import Turn


class Plan(NamedTuple):
    worth: float
    layout: Layout | None  # None leaves the dice where they are.
    donations: int
    guest: int | None
    shopping: tuple[m.TurnStep, ...]  # With coins.
    invitations: tuple[m.TurnStep, ...]


def plans(
    appraisal: Appraisal,
    turn: Turn,
    among: Sequence[Layout | None],
    shelves: tuple[Shelf, ...] | None = None,
    *,
    rising: bool = False,
) -> Iterator[Plan]:
    """Yields the best shopping for each layout, number of donations and guest.

    `rising` leaves out those that an earlier one matches, which spares a playout building them.
    """
    box, tavern = appraisal.box, turn.tavern
    for_coins, for_beer = shelves or appraisal.coin_shelves(turn), appraisal.beer_shelves(tavern)
    offered = [] if turn.recruited else turn.offer.guests
    costs: dict[int | None, int] = {None: 0}
    costs.update({guest: box.guests[guest].cost for guest in offered})
    seated = [guest for guest in tavern.seated if guest is not None and guest != box.noble]
    dismissal_worth = max([0, *map(appraisal.dismissal, seated)])
    donation_cost = appraisal.weights["counter guest"]
    to_beat = -inf
    for layout in among:
        coins, beer, climbed = layout.gain if layout else spaces.pending(box, tavern)
        coins, beer = coins + tavern.coins, beer + tavern.beer
        for guest, cost in costs.items():
            if cost > beer:
                continue
            nobles = best_basket(for_beer, beer - cost)
            for donations in range(tavern.counter_guests + 1):
                worth, bonus_coins, dismissals = appraisal.bonus_yield(
                    tavern.monastery, climbed + donations, guest
                )
                basket = best_basket(for_coins, coins + bonus_coins)
                worth += (
                    basket.worth
                    + nobles.worth
                    + dismissals * dismissal_worth
                    - donations * donation_cost
                )
                if worth <= to_beat:
                    continue
                if rising:
                    to_beat = worth
                yield Plan(
                    worth=worth,
                    layout=layout,
                    donations=donations,
                    guest=guest,
                    shopping=basket.steps,
                    invitations=nobles.steps,
                )


def best(appraisal: Appraisal, turn: Turn) -> Plan:
    *_, plan = plans(appraisal, turn, layouts(appraisal.box, turn.tavern), rising=True)
    return plan


def best_as_placed(appraisal: Appraisal, turn: Turn) -> Plan:
    return max(plans(appraisal, turn, [None]), key=attrgetter("worth"))


def carry_out(appraisal: Appraisal, turn: Turn, plan: Plan) -> Turn:
    """Play the plan to the end of the turn. The placing of the dice is not noted as steps."""
    box = appraisal.box
    if plan.layout:
        turn = replace(turn, tavern=arrange(box, turn.tavern, plan.layout))
    if not turn.accepted:
        turn = _take(appraisal, turn, m.Accept(SOLO_SEAT))
    while True:
        upgrades = turn.tavern.upgrades
        turn = _shop(appraisal, turn, plan)
        if turn.tavern.upgrades == upgrades:
            break
        plan = best_as_placed(appraisal, turn)  # A new tile may have improved the waiting dice.
    for step in plan.invitations:
        turn = _take(appraisal, turn, step)
    return steps.take(box, turn, m.EndTurn(SOLO_SEAT))


def finish(appraisal: Appraisal, turn: Turn) -> Turn:
    """Play whatever is left of the turn, by the best plan."""
    turn = _settle_dismissals(appraisal, turn)
    return turn if turn.ready else carry_out(appraisal, turn, best(appraisal, turn))


def _shop(appraisal: Appraisal, turn: Turn, plan: Plan) -> Turn:
    """Upgrades come as early as they can be paid for, since some work at once."""
    box = appraisal.box
    upgrades = [step for step in plan.shopping if isinstance(step, m.Upgrade)]
    cards = [step for step in plan.shopping if isinstance(step, m.Buy)]
    bonuses: list[m.TurnStep] = [m.Pray(SOLO_SEAT), *[m.Donate(SOLO_SEAT)] * plan.donations]
    if plan.guest is not None:
        bonuses.append(m.Recruit(SOLO_SEAT, plan.guest))
    for step in (*upgrades, *bonuses, *upgrades, *cards):
        if _possible(box, turn, step):
            turn = _take(appraisal, turn, step)
    return turn


def _possible(box: Box, turn: Turn, step: m.TurnStep) -> bool:
    """Only what a plan cannot foresee is checked: `steps.why_illegal` is twice as slow."""
    tavern = turn.tavern
    match step:
        case m.Pray():
            return bool(earnings.waiting_dice(tavern, "monk"))
        case m.Buy(_, kind):
            return turn.offer.piles[kind] > 0
        case m.Upgrade(_, tile, returned):
            price = steps.upgrade_price(box, tile, returned)
            return tile not in tavern.upgrades and price <= earnings.spendable(box, tavern)[0]
    return True


def _take(appraisal: Appraisal, turn: Turn, step: m.TurnStep) -> Turn:
    return _settle_dismissals(appraisal, steps.take(appraisal.box, turn, step))


def _settle_dismissals(appraisal: Appraisal, turn: Turn) -> Turn:
    while turn.dismissals:
        turn = steps.take(appraisal.box, turn, dismissal(appraisal, turn, SOLO_SEAT))
    return turn


def dismissal(appraisal: Appraisal, turn: Turn, seat: int) -> m.Dismiss:
    """Dismisses the least wanted guest, or nobody if all are worth keeping."""
    worths: dict[int | None, float] = {None: 0}
    for table in earnings.dismissible(appraisal.box, turn.tavern):
        guest = turn.tavern.seated[table]
        assert guest is not None
        worths[table] = appraisal.dismissal(guest)
    return m.Dismiss(seat, max(worths, key=lambda table: worths[table]))


def moves(appraisal: Appraisal, turn: Turn, plan: Plan, seat: int) -> list[m.TurnStep]:
    """Lists all that this seat must play to follow the plan and end its turn."""
    ended = carry_out(appraisal, turn, plan)
    placing = placement.moves_between(seat, turn.tavern, ended.tavern)
    return [*placing, *[replace(step, seat=seat) for step in ended.steps[len(turn.steps) :]]]
