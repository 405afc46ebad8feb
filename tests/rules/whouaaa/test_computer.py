"""The computer players of Le village Whouaaa, and the reasons that its hints give."""

import random
from statistics import mean

import pytest
from msgspec.structs import replace

from rules.computer import LEVELS, Cue
from rules.whouaaa import roads
from rules.whouaaa.box import BLUE, YELLOW, Planet
from rules.whouaaa.computer import partnering, steady
from rules.whouaaa.computer.bitboard import Bitboard
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow
from tests.rules.whouaaa.positions import GAME, PLANETS, cell, laying, position, tile


def wander(games):
    """Each position of some random games, with the move played from it."""
    for seed in range(games):
        dice = random.Random(seed)
        state = GAME.start(2, seed, planet=list(PLANETS)[seed % len(PLANETS)])
        while not state.over:
            move = dice.choice(GAME.legal_moves(state))
            yield state, move
            state, _ = GAME.apply(state, move)


def every_kind_of_move():
    yield from wander(60)
    # Random play hardly ever links a settler of its own without housing it.
    yield position("B5=NS B4=EW C4=EWy"), Shortcut(YELLOW, cell("B4"))


def finish(state, led=False):
    """`apply` refuses an illegal move."""
    for step in range(2 * len(state.pile) + 2):
        if cue := GAME.computer.cue(state, (YELLOW, BLUE), ()):
            (move,) = GAME.think(state, cue.seat, "steady", step, led=led)
            state, _ = GAME.apply(state, move)
    assert state.over
    return state


def choice(state, level="steady", led=False):
    (move,) = GAME.think(state, state.seat, level, 1, led=led)
    return move


def reach(state, seat):
    return roads.explore(state.planet, state.cells, seat)


def places(state, seat):
    return reach(state, seat).open_cells(state.cells)


def test_only_the_seat_whose_turn_it_is_gets_a_cue_or_a_hint():
    state = position(seat=BLUE)
    assert GAME.computer.cue(state, {BLUE}, {YELLOW}) == Cue(BLUE)
    assert GAME.computer.cue(state, {YELLOW}, {BLUE}) is None
    assert GAME.hint(state, YELLOW, 1) is None
    over = replace(state, over=True)
    assert GAME.computer.cue(over, {BLUE}, ()) is None
    assert GAME.hint(over, BLUE, 1) is None


@pytest.mark.parametrize("planet", PLANETS)
@pytest.mark.parametrize("led", [False, True])
def test_a_game_is_played_to_its_end(planet, led):
    finish(GAME.start(2, 1, planet=planet), led)


@pytest.mark.parametrize("pile", ["Ny NESWb NSy NSy NEy NEy NESy lake NSb", "lake lake mountain"])
def test_other_tiles_and_planets_are_played_too(pile):
    planet = Planet(columns=3, rows=7, arrows=(1, 3))
    finish(replace(position(pile=pile), planet=planet, cells=(None,) * 21))


def test_steady_builds_nearly_every_house():
    assert mean(finish(GAME.start(2, seed)).score for seed in range(30)) >= 7.5


def test_the_order_of_the_pile_changes_nothing():
    for state, _ in list(wander(3))[::6]:
        other = replace(state, pile=state.pile[::-1])
        assert steady.rank(state) == steady.rank(other)  # Playouts rely on this.
        assert choice(state) == choice(other)
        assert GAME.hint(state, state.seat, 1) == GAME.hint(other, state.seat, 1)


def test_every_level_plays_as_steady():
    for state, _ in wander(1):
        assert {choice(state, level) for level in LEVELS} == {choice(state)}


def test_a_move_is_worth_the_houses_of_the_finished_village():
    state = position("B5=NS", pile="", pool="NSy NSb")
    good, bad = laying(state, "B4=NSy"), laying(state, "B4=NSb")
    better, worse = GAME.weigh(state, YELLOW, [[good], [bad]], 1, 2)
    assert better.mean == 2 > worse.mean


def test_the_shortcut_leaves_the_last_settler_to_its_own_colour():
    assert isinstance(choice(position("B5=NS", pile="", pool="NSb")), Shortcut)


def test_the_last_free_arrow_is_not_left_to_chance():
    state = position("B5=lake", pile="lake lake NSy NSb NEy NEb", pool="NES")
    assert isinstance(choice(state), Lay)


def acceptable_moves(state, *worths):
    ranking = [steady.Rated(move, worth) for move, worth in worths]
    return [rated.move for rated in partnering.acceptable_moves(state, ranking)]


@pytest.mark.parametrize(
    "power", [Shortcut(YELLOW, cell("B5")), Swallow(YELLOW, tile("mountain"))], ids=repr
)
def test_with_a_person_powers_are_kept_until_they_matter(power):
    state, draw = position("B5=NS", pool="mountain"), Draw(YELLOW)
    assert acceptable_moves(state, (power, 5.01), (draw, 5)) == [draw]
    assert acceptable_moves(state, (power, 6), (draw, 5)) == [power, draw]


def test_a_persons_settler_is_covered_only_for_want_of_another_move():
    state = position("B5=NSb")
    covering, draw = Shortcut(YELLOW, cell("B5")), Draw(YELLOW)
    assert acceptable_moves(state, (covering, 6), (draw, 5)) == [draw]
    assert choice(position("B5=NSb B4=lake D5=lake"), led=True) == covering


def test_a_person_is_not_blocked():
    state = position("B5=NS B4=NS B3=NS B2=NS D1=lake", drawn="NE")
    blocking, other = laying(state, "B1=ES"), laying(state, "D5=ES")
    assert acceptable_moves(state, (blocking, 6), (other, 5)) == [other]


def test_a_bitboard_agrees_with_the_rules():
    for state, move in wander(30):
        board = Bitboard.of(state)
        for seat in (YELLOW, BLUE):
            assert board.networks[seat] == sum(1 << n for n in reach(state, seat).network)
            assert board.open_cells(seat) == sum(1 << n for n in places(state, seat))
        if isinstance(move, Lay):
            board.lay(1 << move.cell, move.exits, move.tile.colour)
            board.link()
            built = board.build(move.seat, state.ships[move.seat].houses)
            assert built == GAME.apply(state, move)[0].score - state.score


def pairs_of_moves():
    dice = random.Random(0)
    for state, move in wander(40):
        if others := [other for other in GAME.legal_moves(state) if other != move]:
            yield state, move, dice.choice(others)
