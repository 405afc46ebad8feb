"""What a seat can do in Le village Whouaaa. `tile` is the drawn one, or else one of the pool."""

from rules.game import Move
from rules.whouaaa.box import Tile


class Draw(Move, frozen=True):
    pass


class Lay(Move, frozen=True):
    tile: Tile
    cell: int
    exits: int  # The tile's, once turned.


class Swallow(Move, frozen=True):
    """Eat a mountain, or drink a lake."""

    tile: Tile


class Shortcut(Move, frozen=True):
    cell: int


WhouaaaMove = Draw | Lay | Swallow | Shortcut
