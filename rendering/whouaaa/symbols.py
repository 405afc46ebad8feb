"""The signs that messages share with the picture."""

from rendering.signs import Sign, named, pawns
from rendering.whouaaa.questions import DEAD_END, SHORTCUT
from rules.whouaaa.box import CROSSROADS, Tile

MARKS = ("🟡", "🔵")
EMOJI = named(
    {
        "die": "🎲",
        "rainbow": SHORTCUT,
        "yum": "😋",
        "back": "↩️",
        "barrier": DEAD_END,
        "warning": "⚠️",
        "house": "🏠",
        "mountain": "⛰️",
        "lake": "💧",
    }
)


def tile_sign(tile: Tile, beside: str = "") -> Sign:
    """Shows the tile as it is turned. `beside` is the emoji that the picture puts next to it."""
    if tile.kind != "path":
        return Sign(beside, "tile", tile.kind, stays=True)
    settler = () if tile.colour is None else (tile.colour,)
    return Sign(beside, "path", tile.exits, *settler, stays=True)


_PATHS = [Tile("path", exits, c) for exits in range(1, CROSSROADS + 1) for c in (None, 0, 1)]
SIGNS = (*EMOJI.values(), *pawns(MARKS), *map(tile_sign, [Tile("mountain"), Tile("lake"), *_PATHS]))
