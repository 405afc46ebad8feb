"""What Whouaaa's hints claim. The computer finds it on a bitboard, and the rules check it."""

from functools import cache

from rules.whouaaa import claims, turn
from rules.whouaaa.box import YELLOW
from rules.whouaaa.computer import hints
from rules.whouaaa.moves import Draw, Lay
from tests.bench.claims import claims_of
from tests.rules.claims import miscounts
from tests.rules.whouaaa.positions import GAME, laying, position
from tests.rules.whouaaa.test_computer import every_kind_of_move, pairs_of_moves


@cache
def every_claim():
    return [
        (state, claim, moves)
        for state, *played in [*every_kind_of_move(), *pairs_of_moves()]
        for claim, moves in claims_of(hints.explain(state, *played))
    ]


def test_every_kind_of_claim_is_made_and_holds_whatever_the_order_of_the_pile():
    for state, claim, moves in every_claim():
        assert claim.holds(GAME.redeal(state, state.seat, 99), moves)
    assert {type(claim) for _, claim, _ in every_claim()} == set(claims.MoveClaim.__subclasses__())


def test_a_claim_with_a_wrong_figure_does_not_hold():
    for state, claim, moves in every_claim()[::5]:
        for wrong in miscounts(claim):
            assert not wrong.holds(state, moves)


def test_a_tile_leaves_the_most_room_only_where_no_other_place_leaves_more():
    state = position("B5=NSW", pool="NE")
    lays = [move for move in GAME.legal_moves(state) if isinstance(move, Lay)]
    rooms = {lay: len(turn.open_cells(GAME.apply(state, lay)[0], YELLOW)) for lay in lays}
    said = {room for lay, room in rooms.items() if claims.LeavesMostRoom(room).holds(state, [lay])}
    assert said == {max(rooms.values())} != set(rooms.values())


def test_what_is_true_of_one_move_is_not_said_of_another():
    state = position("B5=NS", pool="lake NEy")
    lay, draw = laying(state, "D5=SWy"), Draw(YELLOW)
    assert claims.Builds(1).holds(state, [lay])
    assert not claims.TileCanWait().holds(state, [draw])
    for claim in (
        claims.SpendsPower(),
        claims.PassesNextTile(),
        claims.Swallows("lake"),
        claims.Unblocks(YELLOW),
        claims.StaysApart(than=lay),
        claims.KeepsPool(1),
    ):
        assert not claim.holds(state, [lay])
