"""What a ship is linked to, and where its roads can go on."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.whouaaa.box import EAST, NORTH, SOUTH, WEST, YELLOW, Planet, Tile, rotations

Cells = Sequence[Tile | None]


class Reach(NamedTuple):
    network: list[int]  # The cells that join up with the ship's arrows.
    # Cells outside the network that it or an arrow points at, and from which of their sides.
    entrances: dict[int, int]
    road_ends: set[int]  # Those of the entrances that a road points at, and not just an arrow.

    def open_cells(self, cells: Cells) -> list[int]:
        return sorted([cell for cell in self.entrances if cells[cell] is None])


def arrows(planet: Planet, seat: int) -> list[tuple[int, int]]:
    """Lists each arrow's cell, and the side of it that faces the ship."""
    first, side = ((planet.rows - 1) * planet.columns, SOUTH) if seat == YELLOW else (0, NORTH)
    return [(first + column - 1, side) for column in planet.arrows]


@lru_cache(maxsize=32)
def neighbours(columns: int, rows: int) -> list[list[tuple[int, int, int]]]:
    """Lists, for each cell, its sides, the cell beyond each, and that cell's facing side."""
    steps = ((NORTH, 0, -1, SOUTH), (EAST, 1, 0, WEST), (SOUTH, 0, 1, NORTH), (WEST, -1, 0, EAST))
    return [
        [
            (side, (row + down) * columns + column + right, facing)
            for side, right, down, facing in steps
            if 0 <= column + right < columns and 0 <= row + down < rows
        ]
        for row in range(rows)
        for column in range(columns)
    ]


def explore(planet: Planet, cells: Cells, seat: int) -> Reach:
    beside = neighbours(planet.columns, planet.rows)
    network: list[int] = []
    entrances: dict[int, int] = {}
    road_ends: set[int] = set()
    to_visit = arrows(planet, seat)
    for cell, side in to_visit:  # Grows as the network does.
        if cell in network:
            continue
        tile = cells[cell]
        if tile is None or not tile.exits & side:
            entrances[cell] = entrances.get(cell, 0) | side
            continue
        network.append(cell)
        entrances.pop(cell, None)
        for way_out, beyond, facing in beside[cell]:
            if tile.exits & way_out:
                to_visit.append((beyond, facing))
                road_ends.add(beyond)
    road_ends.intersection_update(entrances)
    return Reach(network, entrances, road_ends)


def placements(cells: Cells, reach: Reach, tile: Tile) -> list[tuple[int, int]]:
    """Lists each cell where the tile may go, with its exits once turned."""
    free = reach.open_cells(cells)
    if tile.kind != "path":
        at_road_ends = [cell for cell in free if cell in reach.road_ends]
        return [(cell, 0) for cell in at_road_ends or free]
    turned = rotations(tile.exits)
    return [(cell, exits) for cell in free for exits in turned if exits & reach.entrances[cell]]


def shortcut_targets(cells: Cells, reach: Reach) -> list[int]:
    near = (*reach.network, *reach.entrances)
    return sorted([cell for cell in near if (tile := cells[cell]) and tile.kind == "path"])


def settlers(cells: Cells, reach: Reach, seat: int) -> list[int]:
    """Lists the cells of this colour's settlers that its ship is linked to."""
    return [
        cell
        for cell in reach.network
        if (tile := cells[cell]) and tile.colour == seat and tile.kind == "path"
    ]
