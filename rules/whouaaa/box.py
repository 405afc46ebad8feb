"""The components of Le village Whouaaa."""

from functools import cache
from typing import Literal

from rules.saving import Value

YELLOW, BLUE = 0, 1  # The seats. Yellow's ship is below the planet, blue's above.
COLOURS = ("yellow", "blue")
HOUSES = 4  # Of each colour.
ALL_HOUSES = len(COLOURS) * HOUSES

# A set of sides is the sum of these.
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
SIDES = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}
CROSSROADS = NORTH | EAST | SOUTH | WEST

Obstacle = Literal["mountain", "lake"]
Kind = Literal["path", Obstacle, "house", "shortcut"]


class Tile(Value, frozen=True):
    kind: Kind
    exits: int = 0
    colour: int | None = None  # Of a path's settler, a house or a shortcut.


class Planet(Value, frozen=True):
    """Cells are numbered in reading order, from 0."""

    columns: int
    rows: int
    arrows: tuple[int, ...]  # Columns, from 1.

    @property
    def name(self) -> str:
        return f"{self.columns}x{self.rows}"

    def cell_name(self, cell: int) -> str:
        row, column = divmod(cell, self.columns)
        return f"{chr(ord('A') + column)}{row + 1}"


class Box(Value, frozen=True):
    tiles: tuple[Tile, ...]
    planets: tuple[Planet, ...]
    appetites: tuple[Obstacle, Obstacle]


def read_exits(letters: str) -> int:
    return sum({SIDES[letter] for letter in letters})


def exit_letters(exits: int) -> str:
    return "".join(letter for letter, side in SIDES.items() if exits & side)


@cache
def rotations(exits: int) -> tuple[int, ...]:
    """Returns the different sets of exits that quarter turns give."""
    # The four bits go round, as the sides do.
    turned = {((exits << turns) | (exits >> (4 - turns))) & CROSSROADS for turns in range(4)}
    return tuple(sorted(turned))
