"""The guests on offer."""

from msgspec.structs import replace

from rules.tavernes.box import SLOTS
from rules.tavernes.events import Refilled, Step
from rules.tavernes.state import State


def refill(state: State) -> Step:
    """Once the three-beer pile is gone, its place is one more slot."""
    offer, reserve = state.offer, list(state.reserve)
    slots = (None,) * (SLOTS + (not offer.three_beer) - len(offer.slots)) + offer.slots
    filled = tuple([reserve.pop(0) if guest is None and reserve else guest for guest in slots])
    shown = state.reserve[: len(state.reserve) - len(reserve)]
    state = replace(state, offer=replace(offer, slots=filled), reserve=tuple(reserve))
    return state, (Refilled(shown),) if shown else ()
