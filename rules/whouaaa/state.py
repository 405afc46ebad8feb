"""A position in Le village Whouaaa."""

from bisect import bisect

from msgspec import field

from rules.saving import Value
from rules.whouaaa.box import HOUSES, Box, Planet, Tile
from rules.whouaaa.form import standard_box

TITLES = ("WHOU !!", "WHOUA !!", "WHOUAA !!", "WHOUAAA !!")
TITLE_FROM = (3, 6, 8)  # Houses needed for each title after the first.
LOOKS = 288  # A planet has one of this many looks, which change no rule.


class Options(Value, frozen=True):
    planet: str = ""  # "4x4", say; by default the box's first.
    one_phone: bool = False  # One person presses for both colours.


class Ship(Value, frozen=True):
    houses: int = HOUSES  # Still to build.
    shortcut: bool = True
    hungry: bool = True  # It has not yet swallowed its obstacle.


class State(Value, frozen=True):
    options: Options
    planet: Planet
    cells: tuple[Tile | None, ...]
    seat: int  # Whose turn it is.
    pile: tuple[Tile, ...]  # Its order is hidden; drawn from the front.
    pool: tuple[Tile, ...] = ()
    drawn: Tile | None = None
    ships: tuple[Ship, ...] = (Ship(), Ship())
    turn: int = 1
    last_cell: int | None = None  # Where the latest tile went.
    over: bool = False
    look: int = 0
    box: Box = field(default_factory=standard_box)

    @property
    def score(self) -> int:
        return sum(HOUSES - ship.houses for ship in self.ships)

    @property
    def rank(self) -> int:
        """Returns the village's place in TITLES."""
        return bisect(TITLE_FROM, self.score)
