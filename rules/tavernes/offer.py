"""The guests on offer."""

from msgspec.structs import replace

from rules.tavernes.box import SLOTS
from rules.tavernes.events import Refilled
from rules.tavernes.state import State, Transition


def refill(state: State) -> Transition:
    """Fill the empty slots. Once the three-beer pile is gone, its place is one more slot."""
    offer = state.offer
    slot_count = SLOTS if offer.three_beer else SLOTS + 1
    slots: list[int | None] = [None] * (slot_count - len(offer.slots))
    slots += offer.slots
    reserve, shown = list(state.reserve), []
    for place, guest in enumerate(slots):
        if guest is None and reserve:
            drawn = reserve.pop(0)
            slots[place] = drawn
            shown.append(drawn)
    state = replace(state, offer=replace(offer, slots=tuple(slots)), reserve=tuple(reserve))
    events = (Refilled(tuple(shown)),) if shown else ()
    return state, events
