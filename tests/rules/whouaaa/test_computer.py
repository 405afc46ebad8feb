"""The computer players of Le village Whouaaa, and the reasons that its hints give."""

import random
from statistics import mean

import pytest
from msgspec.structs import replace

from rules.computer import LEVELS, Cue
from rules.whouaaa import roads, turn
from rules.whouaaa.box import BLUE, YELLOW, Planet
from rules.whouaaa.computer import hints, partnering, steady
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


def tiles_apart(state):
    """The shortest road between the two networks, counted without a bitboard."""
    if set(reach(state, YELLOW).network) & set(reach(state, BLUE).network):
        return 0
    beside = roads.neighbours(state.planet.columns, state.planet.rows)
    reached = set(places(state, YELLOW))
    for length in range(1, len(state.cells)):
        if reached & set(places(state, BLUE)):
            return length
        reached |= {n for here in reached for _, n, _ in beside[here] if not state.cells[n]}
    return len(state.cells)


def newly_linked(state, after, seat):
    waiting = roads.settlers(after.cells, reach(after, seat), seat)
    return len(set(waiting) - set(reach(state, seat).network))


def test_every_reason_is_true():
    given = set()
    for state, move in every_kind_of_move():
        advice, seat = hints.explain(state, move), state.seat
        after, _ = turn.apply(state, move)
        given.add(advice.reason)
        match advice.reason, advice.facts:
            case "seek", {"settlers": settlers}:
                assert settlers == [hidden.colour for hidden in state.pile].count(seat) > 0
            case "draw", {"tiles": left}:
                assert left == len(state.pile) > 0
            case "build", {"houses": houses}:
                assert houses == state.ships[seat].houses - after.ships[seat].houses > 0
            case "finish", _:
                assert after.over
            case "join", _:
                assert tiles_apart(state) > tiles_apart(after) == 0
            case "reach", {"settlers": settlers}:
                assert settlers == newly_linked(state, after, seat) > 0
            case "help", {"settlers": settlers}:
                assert settlers == newly_linked(state, after, 1 - seat) > 0
            case "swallow", {"obstacle": obstacle}:
                assert move == Swallow(seat, tile(obstacle))
            case "unblock", _:
                assert places(after, seat) and not places(state, seat)
            case "approach", {"tiles": gap}:
                assert tiles_apart(state) > tiles_apart(after) == gap
            case "wait", _:
                assert after.pile + after.pool == state.pile + state.pool != ()
            case "room", {"places": count}:
                assert count == len(places(after, seat)) > 0
            case "continue", _:
                assert GAME.due(after) == (1 - seat,)
            case _:
                pytest.fail(f"unchecked: {advice}")
    assert len(given) == 13


def pairs_of_moves():
    dice = random.Random(0)
    for state, move in wander(40):
        if others := [other for other in GAME.legal_moves(state) if other != move]:
            yield state, move, dice.choice(others)


def stranded(state):
    waiting = [
        (n, laid.colour) for n, laid in enumerate(state.cells) if laid and laid.kind == "path"
    ]
    return sum(seat is not None and n not in reach(state, seat).network for n, seat in waiting)


def test_all_that_is_said_of_the_next_best_move_is_true():
    given = set()
    for state, move, other in pairs_of_moves():
        rival, seat = hints.explain(state, move, other).next_best, state.seat
        (good, _), (worse, _) = turn.apply(state, move), turn.apply(state, other)
        obstacles = [hidden for hidden in state.pile if hidden.kind in ("lake", "mountain")]
        given.add(rival.reason)
        assert rival.moves == [other]
        match rival.reason, rival.facts:
            case "risky", {"obstacles": count}:
                assert other == Draw(seat) and count == len(obstacles) > 0
            case "unknown", _:
                assert other == Draw(seat) and not obstacles
            case "fewer-houses", {"houses": houses}:
                assert houses == worse.score - state.score < good.score - state.score
            case "ends", _:
                assert worse.over and not good.over
            case "strands", {"settlers": settlers}:
                assert settlers == stranded(worse) > stranded(good)
            case "apart", _:
                assert tiles_apart(worse) > tiles_apart(good)
            case "cramps", {"places": count}:
                assert count == len(places(worse, seat)) < len(places(good, seat))
            case "cramps-partner", {"places": count}:
                assert count == len(places(worse, 1 - seat)) < len(places(good, 1 - seat))
            case "once", _:
                before, spent = state.ships[seat], worse.ships[seat]
                assert (spent.shortcut, spent.hungry) < (before.shortcut, before.hungry)
            case "can-wait", _:
                assert other.tile in good.pool
            case "close", _:
                assert worse.score >= good.score
            case _:
                pytest.fail(f"unchecked: {rival}")
    assert len(given) == 11


def test_a_hint_names_the_next_best_move_whenever_there_is_one():
    for state, _ in list(wander(2))[::3]:
        advice, legal = GAME.hint(state, state.seat, 1), GAME.legal_moves(state)
        others = [[move] for move in legal if [move] != advice.moves]
        assert advice.next_best.moves in others if others else advice.next_best is None
