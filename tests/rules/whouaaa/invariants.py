"""What `test_every_game` needs to know about Le village Whouaaa."""

from collections import Counter

from bot.testing import Invariants
from rules.whouaaa import events as told
from rules.whouaaa.box import BLUE, CROSSROADS, HOUSES, YELLOW, Tile, rotations
from rules.whouaaa.form import standard_box
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow
from rules.whouaaa.state import Ship

STEP_CAP = 2 * len(standard_box().tiles) + 2  # Each tile drawn then played, and both shortcuts.


def variants(players):
    for planet in standard_box().planets:
        yield {"planet": planet.name}


def sensible(state, moves):
    return [move for move in moves if not isinstance(move, Shortcut)]


def is_optional(move):
    return False


def candidate_moves(state):
    cells = range(-1, len(state.cells) + 1)
    in_sight = dict.fromkeys(filter(None, (state.drawn, *state.pool[:2], *state.pile[:1])))
    yield from (Draw(seat) for seat in range(-1, 3))
    yield from (Shortcut(seat, cell) for seat in (YELLOW, BLUE) for cell in cells)
    for tile in in_sight:
        yield from (Swallow(seat, tile) for seat in (YELLOW, BLUE))
        for exits in (*rotations(tile.exits), CROSSROADS):
            yield from (Lay(state.seat, tile, cell, exits) for cell in cells)


def scores(state):
    return [state.score] * 2


def points(event, seat):
    return int(isinstance(event, told.Built))


def score_bounds(state):
    return 0, 2 * HOUSES


def face(tile):
    """The same however the tile is turned."""
    return tile.kind, rotations(tile.exits), tile.colour


class Ledger:
    """Follows every tile, house and shortcut from the events alone."""

    def __init__(self, state):
        self.pile, self.pool, self.drawn = list(state.pile), [], None
        self.stacks = [[] for _ in state.cells]  # Houses and shortcuts go on top of paths.
        self.swallowed = [[], []]

    def record(self, move, events, state):
        for event in events:
            self._note(event)

        assert (list(state.pile), list(state.pool)) == (self.pile, self.pool)
        assert state.drawn == self.drawn
        endings = [event for event in events if isinstance(event, told.Stuck | told.RanOut)]
        assert len(endings) == (state.over and state.score < 2 * HOUSES)
        assert list(state.cells) == [stack[-1] if stack else None for stack in self.stacks]
        for seat, ship in enumerate(state.ships):
            built = state.cells.count(Tile("house", CROSSROADS, seat))
            shortcuts = state.cells.count(Tile("shortcut", CROSSROADS, seat))
            assert built <= HOUSES and shortcuts <= 1
            assert [t.kind for t in self.swallowed[seat]] in ([], [state.box.appetites[seat]])
            assert ship == Ship(HOUSES - built, not shortcuts, not self.swallowed[seat])

        laid = [stack[0] for stack in self.stacks if stack]
        held = [*self.swallowed[YELLOW], *self.swallowed[BLUE], *filter(None, [self.drawn])]
        everything = Counter(map(face, self.pile + self.pool + laid + held))
        assert everything == Counter(map(face, state.box.tiles))

    def _note(self, event):
        match event:
            case told.Drew(_, tile):
                assert self.drawn is None and self.pile.pop(0) == tile
                self.drawn = tile
            case told.Spotted(tiles):
                assert [self.pile.pop(0) for _ in tiles] == list(tiles)
                self.pool += tiles
            case told.Laid(_, tile, cell):
                assert not self.stacks[cell]
                self._take(tile)
                self.stacks[cell].append(tile)
            case told.Swallowed(seat, tile):
                self._take(tile)
                self.swallowed[seat].append(tile)
            case told.Covered(seat, tile, cell):
                assert self.stacks[cell] == [tile] and tile.kind == "path"
                self.stacks[cell].append(Tile("shortcut", CROSSROADS, seat))
            case told.RanOut():
                assert not (self.pile or self.pool or self.drawn)
            case told.Built(seat, cell):
                assert [(t.kind, t.colour) for t in self.stacks[cell]] == [("path", seat)]
                self.stacks[cell].append(Tile("house", CROSSROADS, seat))

    def _take(self, tile):
        if self.drawn:
            assert face(self.drawn) == face(tile)
            self.drawn = None
        else:
            del self.pool[[face(waiting) for waiting in self.pool].index(face(tile))]


INVARIANTS = Invariants(
    step_cap=STEP_CAP,
    variants=variants,
    sensible=sensible,
    is_optional=is_optional,
    candidate_moves=candidate_moves,
    score_bounds=score_bounds,
    scores=scores,
    points=points,
    ledger=Ledger,
)
