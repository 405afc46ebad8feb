"""Made-up positions that between them show every colour, from which the palette is chosen."""

from msgspec.structs import replace

from rendering.whouaaa.questions import Question, What, Where, WhichWay
from rules.whouaaa.box import BLUE, CROSSROADS, EAST, NORTH, YELLOW, Planet, Tile, rotations
from rules.whouaaa.state import Options, Ship, State


def sample_positions() -> list[tuple[State, Question | None]]:
    bend = Tile("path", NORTH | EAST)
    blue = [Tile(kind, CROSSROADS, BLUE) for kind in ("path", "house", "shortcut")]
    yellow = [replace(tile, colour=YELLOW) for tile in blue]
    cells = (*blue, None, Tile("lake"), Tile("mountain"), bend, *[None] * 5, *yellow, None)
    ships = (Ship(houses=3, hungry=False), Ship(houses=3))
    state = State(
        options=Options(),
        planet=Planet(4, 4, arrows=(2, 3)),
        cells=cells,
        seat=YELLOW,
        pile=(bend,),
        pool=(bend,),
        ships=ships,
        last_cell=6,
    )
    return [
        (state, What(draw=True, pool=True, shortcut=True, building=(0,))),
        (state, Where(None, (0, 6, 12), swallow=True, costly=(0, 12), dead_ends=(6,))),
        (replace(state, seat=BLUE), WhichWay(bend, 3, rotations(bend.exits), (bend.exits,))),
        (state, None),
    ]
