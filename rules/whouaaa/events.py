"""What happens in Le village Whouaaa."""

from typing import ClassVar

from rules.game import Event, Revelation
from rules.whouaaa.box import Tile
from rules.whouaaa.state import State


class Drew(Event, frozen=True):
    reveals: ClassVar[Revelation] = "draw"
    seat: int
    tile: Tile


class Laid(Event, frozen=True):
    seat: int
    tile: Tile  # As it lies.
    cell: int


class Swallowed(Event, frozen=True):
    seat: int
    tile: Tile


class Covered(Event, frozen=True):
    seat: int
    tile: Tile  # The path under the shortcut.
    cell: int


class Spotted(Event, frozen=True):
    """An obstacle turned these tiles up into the pool."""

    reveals: ClassVar[Revelation] = "draw"
    tiles: tuple[Tile, ...]


class Built(Event, frozen=True):
    seat: int
    cell: int


class Stuck(Event, frozen=True):
    seat: int


class RanOut(Event, frozen=True):
    """The pile and the pool are both empty."""


WhouaaaEvent = Drew | Laid | Swallowed | Covered | Spotted | Built | Stuck | RanOut
Step = tuple[State, tuple[WhouaaaEvent, ...]]
