"""Which moves are legal, and what each leads to."""

from msgspec.structs import replace

from rules.bags import minus, put
from rules.game import IllegalMove
from rules.whouaaa import roads
from rules.whouaaa.box import ALL_HOUSES, CROSSROADS, Tile
from rules.whouaaa.events import (
    Built,
    Covered,
    Drew,
    Laid,
    RanOut,
    Spotted,
    Step,
    Stuck,
    Swallowed,
    WhouaaaEvent,
)
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State

TILES_SPOTTED = 2


def reach(state: State) -> roads.Reach:
    """Explores the roads of the seat to play."""
    return roads.explore(state.planet, state.cells, state.seat)


def open_cells(state: State, seat: int) -> list[int]:
    """Lists the cells where a ship's roads can carry on."""
    return roads.explore(state.planet, state.cells, seat).open_cells(state.cells)


def takeable(state: State) -> tuple[Tile, ...]:
    return (state.drawn,) if state.drawn else state.pool


def can_swallow(state: State, tile: Tile) -> bool:
    return state.ships[state.seat].hungry and tile.kind == state.box.appetites[state.seat]


def legal_moves(state: State) -> list[WhouaaaMove]:
    if state.over:
        return []
    seat, cells, linked = state.seat, state.cells, reach(state)
    moves: list[WhouaaaMove] = []
    if linked.open_cells(cells):
        if state.pile and not state.drawn:
            moves.append(Draw(seat))
        for tile in dict.fromkeys(takeable(state)):
            placements = roads.placements(cells, linked, tile)
            moves += [Lay(seat, tile, cell, exits) for cell, exits in placements]
            if can_swallow(state, tile):
                moves.append(Swallow(seat, tile))
    if state.ships[seat].shortcut and not state.drawn:
        moves += [Shortcut(seat, cell) for cell in roads.shortcut_targets(cells, linked)]
    return moves


def check(state: State, move: WhouaaaMove) -> None:
    if state.over:
        raise IllegalMove("game-over")
    if move.seat != state.seat:
        raise IllegalMove("not-your-turn", seat=state.seat)
    if reason := _why_illegal(state, move):
        raise IllegalMove(reason)


def _why_illegal(state: State, move: WhouaaaMove) -> str | None:
    cells, linked = state.cells, reach(state)
    if state.drawn and not (isinstance(move, Lay | Swallow) and move.tile == state.drawn):
        return "whouaaa-drawn-first"
    if isinstance(move, Shortcut):
        if not state.ships[move.seat].shortcut:
            return "whouaaa-shortcut-spent"
        return None if move.cell in roads.shortcut_targets(cells, linked) else "whouaaa-no-target"
    if not linked.open_cells(cells):
        return "whouaaa-no-way-on"
    if isinstance(move, Draw):
        return None if state.pile else "whouaaa-pile-empty"
    if move.tile not in takeable(state):
        return "whouaaa-tile-gone"
    if isinstance(move, Swallow):
        return None if can_swallow(state, move.tile) else "whouaaa-not-hungry"
    fits = (move.cell, move.exits) in roads.placements(cells, linked, move.tile)
    return None if fits else "whouaaa-not-linked"


def apply(state: State, move: WhouaaaMove) -> Step:
    check(state, move)
    if isinstance(move, Draw):
        tile = state.pile[0]
        return replace(state, drawn=tile, pile=state.pile[1:]), (Drew(move.seat, tile),)
    if isinstance(move, Shortcut):
        state, events = _lay_shortcut(state, move)
    else:
        state, events = _play_tile(state, move)
    state, ending = _pass_turn(state)
    return state, events + ending


def _lay_shortcut(state: State, move: Shortcut) -> Step:
    seat, covered = move.seat, state.cells[move.cell]
    assert covered
    state = replace(
        state,
        cells=put(state.cells, move.cell, Tile("shortcut", CROSSROADS, seat)),
        ships=put(state.ships, seat, replace(state.ships[seat], shortcut=False)),
        last_cell=move.cell,
    )
    return state, (Covered(seat, covered, move.cell),)


def _play_tile(state: State, move: Lay | Swallow) -> Step:
    seat, tile = move.seat, move.tile
    if state.drawn:
        state = replace(state, drawn=None)
    else:
        state = replace(state, pool=minus(state.pool, [tile]))
    events: list[WhouaaaEvent]
    if isinstance(move, Swallow):
        ships = put(state.ships, seat, replace(state.ships[seat], hungry=False))
        state = replace(state, ships=ships, last_cell=None)
        events = [Swallowed(seat, tile)]
    else:
        laid = replace(tile, exits=move.exits)
        state = replace(state, cells=put(state.cells, move.cell, laid), last_cell=move.cell)
        events = [Laid(seat, laid, move.cell)]
        if tile.kind != "path" and (spotted := state.pile[:TILES_SPOTTED]):
            state = replace(state, pile=state.pile[TILES_SPOTTED:], pool=state.pool + spotted)
            events.append(Spotted(spotted))

    # A house is a crossroads, so each one may link another settler.
    while state.ships[seat].houses and (waiting := roads.settlers(state.cells, reach(state), seat)):
        ship = state.ships[seat]
        state = replace(
            state,
            cells=put(state.cells, waiting[0], Tile("house", CROSSROADS, seat)),
            ships=put(state.ships, seat, replace(ship, houses=ship.houses - 1)),
        )
        events.append(Built(seat, waiting[0]))
    return state, tuple(events)


def _pass_turn(state: State) -> Step:
    if state.score == ALL_HOUSES:
        return replace(state, over=True), ()
    if not (state.pile or state.pool):
        return replace(state, over=True), (RanOut(),)
    state = replace(state, seat=1 - state.seat, turn=state.turn + 1)
    linked = reach(state)
    if linked.open_cells(state.cells):
        return state, ()
    if state.ships[state.seat].shortcut and roads.shortcut_targets(state.cells, linked):
        return state, ()
    return replace(state, over=True), (Stuck(state.seat),)
