"""What the two players and the tiles are called."""

from collections.abc import Sequence

from rendering.words import Words
from rules.whouaaa.box import COLOURS, Tile, rotations
from rules.whouaaa.state import State

SHAPES = {1: "dead-end", 2: "bend", 3: "fork", 4: "crossroads"}  # By number of exits.


def nicknames(state: State, say: Words) -> tuple[str, ...]:
    """On one phone both seats bear the account's name, so they go by their colours."""
    if not state.options.one_phone:
        return ()
    return tuple(say(f"whouaaa-people.{colour}") for colour in COLOURS)


def or_nicknames(state: State, names: Sequence[str], say: Words) -> Sequence[str]:
    return names if any(names) else nicknames(state, say) or names


def tile_name(tile: Tile, say: Words) -> str:
    """Names a tile in lower case, with its article: "a bend with a yellow settler"."""
    colour = "" if tile.colour is None else COLOURS[tile.colour]
    if tile.kind != "path":
        return say(f"whouaaa-alt-tile.{tile.kind}", colour=colour)
    straight = len(rotations(tile.exits)) == 2
    path = say(f"whouaaa-alt-tile.{'straight' if straight else SHAPES[tile.exits.bit_count()]}")
    if tile.colour is None:
        return path
    return say("whouaaa-alt-tile.settled", path=path, colour=colour)
