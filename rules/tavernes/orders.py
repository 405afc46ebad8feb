"""Standing orders: what a player who will be away asks the bot to choose for them.

An order only plays moves that its seat could have played, as soon as it could have. It is no move
of the game, so `legal_moves` leaves it out.
"""

from msgspec.structs import replace

from rules.game import IllegalMove
from rules.tavernes import draft, placement, spaces
from rules.tavernes.box import Box
from rules.tavernes.moves import DraftForMe, Keep, KeepDraws, Order, Pick
from rules.tavernes.state import State, Tavern


def give(state: State, order: Order) -> State:
    def amended(seats: tuple[int, ...]) -> tuple[int, ...]:
        others = set(seats) - {order.seat}
        return tuple(sorted(others | {order.seat} if order.on else others))

    match order:
        case KeepDraws():
            return replace(state, keep_draws=amended(state.keep_draws))
        case DraftForMe() if state.phase == "service":
            raise IllegalMove("tavernes-draft-over")
    return replace(state, draft_for=amended(state.draft_for))


def next_move(state: State) -> Keep | Pick | None:
    """Returns a choice that an order makes now. A pick is held like any other, and can change."""
    for seat in state.keep_draws:
        if state.taverns[seat].stage == "keep":
            return Keep(seat)
    for seat in state.draft_for:
        tavern = state.taverns[seat]
        if not tavern.held and draft.choices(state, seat):
            return Pick(seat, best_die(state.box, tavern))
    return None


def best_die(box: Box, tavern: Tavern) -> int:
    """Picks the die that adds most. Of equals, it prefers one that needs no cashbox or barrel."""

    def merit(value: int) -> tuple[float, bool, int]:
        placed = placement.suggest_with(box, tavern, value)
        is_wanted = value in (1, spaces.MONK_DIE, spaces.SUPPLIER_DIE)
        return placement.worth(box, spaces.pending(box, placed)), is_wanted, placed.lifts_left

    return max(sorted(set(tavern.coaster)), key=merit)
