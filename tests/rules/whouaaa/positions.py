"""Small positions of Le village Whouaaa, written as one would say them.

    state = position("B5=NS C4=EWy B4=lake D5=house-y", drawn="NE", pool="NSb mountain")
    state = lay(state, "C5=NE")

Columns run A, B... from the left and rows 1, 2... from the top. A path is its exits, then `y` or
`b` for a settler. The other tiles are `mountain`, `lake`, `house-y` and `shortcut-b`.
"""

from rules.whouaaa import Whouaaa, roads
from rules.whouaaa.box import BLUE, CROSSROADS, HOUSES, YELLOW, Tile, read_exits, rotations
from rules.whouaaa.form import standard_box
from rules.whouaaa.moves import Lay, Shortcut, Swallow
from rules.whouaaa.state import Options, Ship, State
from tests.rules.referee import Referee

GAME = Whouaaa()
BOX = standard_box()
PLANETS = {planet.name: planet for planet in BOX.planets}
COLOURS = {"y": YELLOW, "b": BLUE}
REFEREE = Referee(GAME)
play, refusal, legal = REFEREE.play, REFEREE.refusal, REFEREE.legal


def tile(word):
    if word in ("mountain", "lake"):
        return Tile(word)
    kind, _, colour = word.partition("-")
    if kind in ("house", "shortcut"):
        return Tile(kind, CROSSROADS, COLOURS[colour])
    return Tile("path", read_exits(word.rstrip("yb")), COLOURS.get(word[-1]))


def tiles(words):
    return tuple(map(tile, words.split()))


def cell(name, planet="5x5"):
    return cell_names(PLANETS[planet]).index(name)


def cell_names(planet):
    return [planet.cell_name(number) for number in range(planet.columns * planet.rows)]


def position(
    laid="",
    *,
    planet="5x5",
    seat=YELLOW,
    drawn=None,
    pile="NS NE NES NS NE NES",
    pool="",
    spent=(),
    fed=(),
    **options,
):
    """Unless told: yellow plays, the pile has tiles, and powers and shortcuts are unused.

    `pile` reads from the top. The ships lack the houses and shortcuts that are on the planet;
    `spent` lists other seats without a shortcut, and `fed` those that have swallowed an obstacle.
    Other keywords are options: `one_phone=True`.
    """
    cells = [None] * len(cell_names(PLANETS[planet]))
    for entry in laid.split():
        name, word = entry.split("=")
        cells[cell(name, planet)] = tile(word)
    ships = tuple(
        Ship(
            houses=HOUSES - cells.count(Tile("house", CROSSROADS, owner)),
            shortcut=owner not in spent and Tile("shortcut", CROSSROADS, owner) not in cells,
            hungry=owner not in fed,
        )
        for owner in (YELLOW, BLUE)
    )
    return State(
        options=Options(planet=planet, **options),
        planet=PLANETS[planet],
        cells=tuple(cells),
        seat=seat,
        pile=tiles(pile),
        pool=tiles(pool),
        drawn=tile(drawn) if drawn else None,
        ships=ships,
    )


def laying(state, entry):
    """The move that lays "C5=EW", from the drawn tile or the pool's, however that is turned."""
    name, word = entry.split("=")
    laid = tile(word)
    turned = [Tile(laid.kind, exits, laid.colour) for exits in rotations(laid.exits)]
    taken = next((held for held in (state.drawn, *state.pool) if held in turned), laid)
    return Lay(state.seat, taken, cell(name, state.planet.name), laid.exits)


def lay(state, *entries):
    """Each entry is one turn."""
    for entry in entries:
        state = play(state, laying(state, entry))
    return state


def swallow(state, obstacle):
    return play(state, Swallow(state.seat, tile(obstacle)))


def cover(state, name):
    return play(state, Shortcut(state.seat, cell(name, state.planet.name)))


def at(state, name):
    return state.cells[cell(name, state.planet.name)]


def named(state, cells):
    """Alphabetically: "A5 B4"."""
    return " ".join(sorted({state.planet.cell_name(number) for number in cells}))


def spots(state, kind=Lay):
    """Where a tile, or the Shortcut, may go."""
    return named(state, (move.cell for move in legal(state, kind)))


def houses(state):
    return named(state, (n for n, laid in enumerate(state.cells) if laid and laid.kind == "house"))


def open_cells(state, seat=YELLOW):
    return named(state, roads.explore(state.planet, state.cells, seat).open_cells(state.cells))


def network(state, seat=YELLOW):
    return named(state, roads.explore(state.planet, state.cells, seat).network)
