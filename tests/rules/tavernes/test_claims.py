"""What the hints of Les Tavernes claim, and the plan that they follow."""

from functools import cache
from itertools import pairwise
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from rules.tavernes import claims
from rules.tavernes import moves as m
from rules.tavernes.box import ROUNDS
from rules.tavernes.computer import drafting as expert_drafting
from rules.tavernes.computer import expert
from rules.tavernes.spaces import Gain
from tests.bench.claims import claims_of
from tests.rules.claims import miscounts
from tests.rules.tavernes.positions import BOX, GAME, drafting, play, serving, tavern


@cache
@patch.object(expert, "BUDGET", 4)
@patch.object(expert_drafting, "BUDGET", 1)
def followed(seed):
    """Everyone does as the hints say, the last seat to play first. No claim has been checked."""
    state, found = GAME.start(2, seed), []
    while not GAME.outcome(state):
        assert len(found) < 1000, "the hints go round in circles"
        hints = (
            (s, GAME.computer.advise(GAME.redeal(state, s, 0), s, 0)) for s in state.order[::-1]
        )
        seat, advice = next((seat, advice) for seat, advice in hints if advice)
        found.append((state, seat, advice))
        state = play(state, *advice.moves)
    return found


def every_claim():
    for state, _, advice in [*followed(1), *followed(2)]:
        for claim, moves in claims_of(advice):
            yield state, claim, moves


def test_every_claim_holds_whatever_is_hidden():
    for state, claim, moves in every_claim():
        assert claim.holds(state, moves)
        assert claim.holds(GAME.redeal(state, moves[0].seat, 99), moves)


def test_a_claim_with_a_wrong_figure_does_not_hold():
    for state, claim, moves in every_claim():
        for wrong in miscounts(claim):
            assert not wrong.holds(state, moves)


def test_the_plan_holds_while_the_player_follows_it():
    turns = [each for each in [*followed(1), *followed(2)] if each[0].phase == "service"]
    for (_, _, advice), (_, _, following) in pairwise(turns):
        plan, next_plan = advice.claims[0], following.claims[0]
        if plan.then:
            assert (*following.moves, *next_plan.then) == plan.then
            assert next_plan.points == plan.points


def test_a_plan_scores_what_it_promised():
    for seat in range(2):
        last = [each for each in followed(1) if each[0].round == ROUNDS and each[0].turns]
        state, advice = next((state, advice) for state, mover, advice in last if mover == seat)
        end = play(followed(1)[-1][0], *followed(1)[-1][2].moves)
        scored = GAME.outcome(end).scores[seat] - state.taverns[seat].score(BOX)
        assert scored == advice.claims[0].points


def test_a_plan_that_is_illegal_or_unfinished_does_not_hold():
    state = play(serving(tavern("1", coins=2)), m.Accept(0))
    buy, end = [m.Buy(0, "merchant")], m.EndTurn(0)
    assert claims.WholeTurn((end,), (), 1).holds(state, buy)
    assert not claims.WholeTurn((), (), 1).holds(state, buy)
    assert not claims.WholeTurn((m.Buy(0, "dishwasher"), end), (), 2).holds(state, buy)
    assert not claims.AffordsNothing().holds(state, [end])


def test_a_purchase_is_not_compared_with_a_turn_that_merely_wastes_its_purse():
    state = play(serving(tavern("1", coins=2, beer=9), round=ROUNDS), m.Accept(0))
    advice = GAME.hint(state, 0, 0)
    assert (advice.moves, advice.next_best) == ([m.Buy(0, "merchant")], None)


@pytest.mark.parametrize(("monastery", "step"), [(0, m.EndTurn(0)), (2, m.Pray(0))])
def test_praying_is_a_step_only_if_it_leads_to_a_bonus(monastery, step):
    state = play(serving(tavern("6", dice="5>monk", monastery=monastery)), m.Accept(0))
    assert GAME.hint(state, 0, 0).moves == [step]


@pytest.mark.parametrize(("coaster", "is_sure"), [("1 2 3 6", False), ("1 2 6 6", True)])
def test_a_die_can_wait_only_if_the_neighbour_cannot_take_the_last_one(coaster, is_sure):
    state = drafting("2 3 4 6", coaster)
    assert claims.ComesAgain().holds(state, [m.Pick(0, 6)]) == is_sure
    held = play(state, m.Pick(1, 1))
    assert claims.ComesAgain().holds(held, [m.Pick(0, 6)]) == is_sure


def test_a_die_can_wait_once_the_neighbour_has_left_it():
    state = play(drafting("1 2 3 6", "2 3 4 6"), m.Pick(0, 1))
    assert claims.ComesAgain().holds(state, [m.Pick(1, 6)])
    assert not claims.ComesAgain().holds(state, [m.Pick(1, 1)])


@pytest.mark.parametrize(("coaster", "is_sure"), [("2 2", True), ("2 4", False)])
def test_a_die_is_a_gift_only_if_the_next_player_cannot_serve_that_guest_first(coaster, is_sure):
    taverns = [tavern("1 1 1", dice="1 1"), tavern("4 1 1", dice="1 1")]
    state = replace(drafting("3 4", coaster, taverns=taverns), lap=2)
    assert claims.PassesOn(4, 1, Gain(coins=4)).holds(state, [m.Pick(0, 3)]) == is_sure
