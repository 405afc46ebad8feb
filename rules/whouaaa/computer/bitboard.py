"""The planet as sets of cells, one bit a cell: a move is tried in a fraction of `apply`'s time."""

from functools import lru_cache
from typing import NamedTuple

from rules.whouaaa import roads
from rules.whouaaa.box import BLUE, CROSSROADS, EAST, NORTH, SOUTH, WEST, YELLOW, Planet
from rules.whouaaa.state import State


class PlanetMasks(NamedTuple):
    """These masks depend only on the planet, so they never change in a game."""

    columns: int
    eastward: int  # The cells that have a neighbour to the east.
    westward: int
    arrows: tuple[int, ...]  # By seat.


@lru_cache(maxsize=32)
def masks_of(planet: Planet) -> PlanetMasks:
    columns = planet.columns
    every_cell = (1 << (columns * planet.rows)) - 1
    first_column = sum(1 << (row * columns) for row in range(planet.rows))
    last_column = first_column << (columns - 1)
    arrows = tuple(
        sum({1 << cell for cell, _ in roads.arrows(planet, seat)}) for seat in (YELLOW, BLUE)
    )
    return PlanetMasks(
        columns=columns,
        eastward=every_cell ^ last_column,
        westward=every_cell ^ first_column,
        arrows=arrows,
    )


class Bitboard:
    """A bitboard changes in place, so try each move on a `copy`."""

    __slots__ = ("east", "empty", "masks", "networks", "north", "settlers", "south", "west")

    masks: PlanetMasks
    empty: int
    north: int  # The cells with an exit on that side.
    east: int
    south: int
    west: int
    settlers: list[int]  # By seat: those without a house yet.
    networks: list[int]

    @classmethod
    def of(cls, state: State) -> "Bitboard":
        board = cls()
        board.masks = masks_of(state.planet)
        board.empty = (1 << len(state.cells)) - 1
        board.north = board.east = board.south = board.west = 0
        board.settlers = [0, 0]
        board.networks = [0, 0]
        for cell, tile in enumerate(state.cells):
            if tile:
                board.lay(1 << cell, tile.exits, tile.colour if tile.kind == "path" else None)
        board.link()
        return board

    def copy(self) -> "Bitboard":
        twin = Bitboard()
        twin.masks = self.masks
        twin.empty = self.empty
        twin.north = self.north
        twin.east = self.east
        twin.south = self.south
        twin.west = self.west
        twin.settlers = self.settlers[:]
        twin.networks = self.networks[:]
        return twin

    def lay(self, cells: int, exits: int, settler: int | None = None) -> None:
        """The networks are out of date until `link`."""
        self.empty &= ~cells
        if exits & NORTH:
            self.north |= cells
        if exits & EAST:
            self.east |= cells & self.masks.eastward
        if exits & SOUTH:
            self.south |= cells
        if exits & WEST:
            self.west |= cells & self.masks.westward
        if settler is not None:
            self.settlers[settler] |= cells

    def lay_crossroads(self, cells: int) -> None:
        """Put houses or a shortcut there."""
        self.lay(cells, CROSSROADS)
        self.settlers = [self.settlers[YELLOW] & ~cells, self.settlers[BLUE] & ~cells]
        self.link()

    def link(self) -> None:
        # No move cuts a road, so each network grows from what it was.
        yellow, blue = self.networks
        arrows = self.masks.arrows
        self.networks = [
            self.along_roads(yellow | (arrows[YELLOW] & self.south)),
            self.along_roads(blue | (arrows[BLUE] & self.north)),
        ]

    def build(self, seat: int, houses: int) -> int:
        """House this seat's linked settlers, and count them."""
        built = 0
        while built < houses and (waiting := self.settlers[seat] & self.networks[seat]):
            self.lay_crossroads(waiting & -waiting)  # Its lowest bit: the first in reading order.
            built += 1
        return built

    def along_roads(self, cells: int) -> int:
        """Returns these cells, and all that joins up with them."""
        row = self.masks.columns
        across = self.east & (self.west >> 1)  # The cells joined to their eastern neighbour.
        down = self.south & (self.north >> row)  # Those joined to their southern one.
        while True:
            grown = cells | ((cells & across) << 1) | ((cells >> 1) & across)
            grown |= ((grown & down) << row) | ((grown >> row) & down)
            if grown == cells:
                return cells
            cells = grown

    def ends(self, cells: int) -> int:
        """Returns the empty cells that these cells point at."""
        row = self.masks.columns
        return self.empty & (
            (cells & self.north) >> row
            | (cells & self.east) << 1
            | (cells & self.south) << row
            | (cells & self.west) >> 1
        )

    def open_cells(self, seat: int) -> int:
        return self.ends(self.networks[seat]) | (self.masks.arrows[seat] & self.empty)

    def widen(self, cells: int) -> int:
        """Adds the empty cells beside these ones."""
        row, eastward, westward, _ = self.masks
        beside = (cells & eastward) << 1 | (cells & westward) >> 1 | cells << row | cells >> row
        return cells | (beside & self.empty)

    def room(self, cells: int) -> int:
        """Counts the most tiles that could be laid, starting from these empty cells."""
        while (wider := self.widen(cells)) != cells:
            cells = wider
        return cells.bit_count()

    def gap(self, start: int, goal: int) -> int | None:
        """Counts the fewest tiles that join two sets of empty cells, or gives None if none can."""
        tiles = 1
        while not start & goal:
            if (wider := self.widen(start)) == start:
                return None
            start = wider
            tiles += 1
        return tiles

    def gap_between_ships(self) -> int | None:
        if self.networks[YELLOW] & self.networks[BLUE]:
            return 0
        return self.gap(self.open_cells(YELLOW), self.open_cells(BLUE))
