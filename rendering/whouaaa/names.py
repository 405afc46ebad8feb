"""What the two players are called."""

from collections.abc import Sequence

from rendering.words import Words
from rules.whouaaa.box import COLOURS
from rules.whouaaa.state import State


def colour_name(seat: int, say: Words) -> str:
    return say(f"whouaaa-people.{COLOURS[seat]}")


def ship_names(state: State, names: Sequence[str], say: Words) -> tuple[str, ...]:
    """On one phone both seats bear the account's name, so they go by their colours."""
    if state.options.one_phone:
        return tuple(colour_name(seat, say) for seat in range(len(names)))
    return tuple(names)
