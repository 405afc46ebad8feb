"""The review's judgement, on a toy whose true worths are known, then on the real games."""

from dataclasses import replace
from typing import ClassVar, NamedTuple

import pytest

from rules import GAMES
from rules.affames.moves import EndRound
from rules.chance import below
from rules.game import Event, Game, Move
from rules.review import Analysis, Decision, Reviewer, Step, review
from rules.search import Estimate
from rules.tavernes import moves as tavernes_moves
from tests.rules import reviews
from tests.rules.tavernes import positions as tavernes

ROUNDS = 12


class Waste(Move, frozen=True):
    points: int


class Rolled(Event, frozen=True):
    reveals: ClassVar = "roll"


class Purse(NamedTuple):
    round: int
    points: float


class Toy(Reviewer):
    """Each round, waste some points or none; then a die adds or takes some. Worths are noisy."""

    name, cooperative, standings = "toy", True, Game.standings

    def __init__(self, noise):
        self.reviewer = self.computer = self
        self.noise = noise

    def unit(self, state):
        return "points"

    def seats(self, state):
        return 1

    def cost(self, state):
        return 4

    def round(self, state):
        return state.round

    def decisions(self, steps):
        return [Decision(s.number, s.before, 0, s.moves) for s in steps if s.is_judged]

    def candidates(self, state, seat, seed):
        return [(Waste(0, points),) for points in (0, 1, 20)]

    def weigh(self, state, seat, options, seed, futures):
        def worth(moves, future):
            error = below(201, seed, repr((state, moves)), future) / 100 - 1
            return state.points - sum(move.points for move in moves) + self.noise * error

        return [Estimate([worth(moves, n) for n in range(futures)]) for moves in options]


def toy_review(wasted=None, rolled=None, *, noise=10, seed=0, robots=()):
    """`wasted` and `rolled` give points by round."""
    state, steps = Purse(1, 100), []
    for number in range(1, ROUNDS + 1):
        waste, roll = (wasted or {}).get(number, 0), (rolled or {}).get(number, 0)
        after = Purse(min(number + 1, ROUNDS), state.points - waste + roll)
        moves = (Waste(0, waste),)
        steps.append(Step(number, state, moves, [Rolled()], after, number not in robots))
        state = after
    return review(Toy(noise), steps, seed)


def numbers(points):
    return [point.decision.number for point in points]


def test_the_three_costliest_choices_are_named_in_the_order_of_play():
    found = toy_review({2: 12, 4: 30, 7: 8, 9: 20, 11: 16})
    assert numbers(found.turning_points) == [4, 9, 11] and not found.luck
    assert [point.cost for point in found.turning_points] == pytest.approx([30, 20, 16], abs=2)
    assert all(point.best.moves[0].points <= 1 for point in found.turning_points)


def test_bad_luck_is_no_bad_choice():
    found = toy_review(rolled={3: -25, 8: 15})
    assert not found.turning_points
    assert [luck.number for luck in found.luck] == [3, 8]
    assert [luck.gain for luck in found.luck] == pytest.approx([-25, 15], abs=4)


def test_a_bad_choice_that_luck_made_up_for_is_still_one():
    found = toy_review({5: 20}, {5: 20})
    assert numbers(found.turning_points) == [5] and [luck.number for luck in found.luck] == [5]
    assert found.standings[0] == pytest.approx([100] * (ROUNDS + 1), abs=5)


def test_noise_alone_is_hardly_ever_told():
    told = [toy_review(noise=60, seed=seed) for seed in range(10)]
    assert sum(len(found.turning_points) + len(found.luck) for found in told) <= 1


def test_what_only_a_glance_sees_is_not_told(monkeypatch):
    def misjudged(toy, game, question, seed, futures):
        error = 30 * (question.state.round == 5)
        wasted = [sum(move.points for move in moves) for moves in question.options]
        return [Estimate([error + points] * futures) for points in wasted]

    monkeypatch.setattr(Toy, "glance", misjudged)
    found = toy_review()
    assert not found.turning_points and not found.luck


def test_a_trifle_is_not_told_however_certain():
    found = toy_review({3: 2}, {6: -3}, noise=0)
    assert not found.turning_points and not found.luck


def test_only_the_judged_are_judged():
    assert numbers(toy_review({2: 20, 6: 20}, robots=[2]).turning_points) == [6]


def test_a_game_with_nothing_to_judge_has_only_its_chart():
    found = toy_review({2: 20}, noise=0, robots=range(ROUNDS + 1))
    assert found.standings == [[100, 100, *[80] * (ROUNDS - 1)]] and not found.turning_points


def test_whouaaa_blames_no_child():
    assert [name for name, game in GAMES.items() if not hasattr(game, "reviewer")] == ["whouaaa"]


# The real games


@pytest.mark.parametrize(
    ("name", "players", "blunder"),
    [("affames", 1, EndRound(0)), ("tavernes", 2, tavernes_moves.EndTurn(0))],
)
def test_a_planted_blunder_is_found_whatever_was_hidden(name, players, blunder):
    """Feeding nobody, or buying nothing, where that matters most."""
    game = GAMES[name]
    steps = reviews.play(game, game.start(players, seed=3), seed=3)

    def cost(step):
        played, idle = game.weigh(step.before, 0, [step.moves, [blunder]], seed=1, futures=6)
        return (played - idle).mean

    worst = max((step for step in steps if step.moves[-1] == blunder), key=cost)
    spoilt = reviews.with_blunder(game, steps, worst.number, [blunder])
    spoilt = [
        replace(step, is_judged=step.is_judged and abs(step.number - worst.number) < 9)
        for step in spoilt
    ]
    points = Analysis(game, spoilt, seed=0, budget=600).turning_points()
    assert worst.number in numbers(points)

    otherwise = [replace(step, before=game.redeal(step.before, 0, 77)) for step in spoilt]
    again = Analysis(game, otherwise, seed=0, budget=600).turning_points()
    assert [(p.played, p.best) for p in again] == [(p.played, p.best) for p in points]


def tavernes_decisions(state, *presses):
    steps = []
    for number, moves in enumerate(presses, 1):
        steps.append(reviews.step(tavernes.GAME, state, moves, number))
        state = steps[-1].after
    return tavernes.GAME.reviewer.decisions(steps), state


def test_a_tavernes_turn_is_judged_whole_without_what_was_taken_back():
    m = tavernes_moves
    start = tavernes.serving(tavernes.tavern("2 2", dice="2 2 6 1", coins=2))
    presses = [m.Place(0, 0, 0)], [m.Accept(0)], [m.Buy(0, "merchant")], [m.TakeBack(0)]
    last = [m.Place(0, 1, 1)], [m.Buy(0, "dishwasher")], [m.EndTurn(0)]
    [decision], end = tavernes_decisions(start, *presses, *last)
    assert (decision.number, decision.state) == (7, start)
    assert m.Buy(0, "merchant") not in decision.moves
    assert tavernes.play(start, *decision.moves) == end


def test_what_a_turns_last_press_itself_takes_back_is_left_out():
    m, start = tavernes_moves, tavernes.serving(tavernes.tavern(coins=2))
    [decision], _ = tavernes_decisions(start, [m.Buy(0, "merchant"), m.TakeBack(0), m.EndTurn(0)])
    assert decision.moves == (m.EndTurn(0),)


def test_only_the_last_of_a_tavernes_held_picks_is_judged():
    m, start = tavernes_moves, tavernes.drafting("1 2 6 6", "3 4 5 5")
    presses = [m.Pick(1, 3)], [m.KeepDraws(1, on=True)], [m.Pick(1, 5)], [m.Pick(0, 6)]
    decisions, _ = tavernes_decisions(start, *presses)
    assert [decision.moves for decision in decisions] == [(m.Pick(1, 5),), (m.Pick(0, 6),)]
