"""The review's judgement, on a toy whose true worths are known, then on the real games."""

from dataclasses import replace
from typing import ClassVar, NamedTuple

import pytest

from rules import GAMES
from rules.affames import moves as a
from rules.affames.moves import EndRound
from rules.affames.review import claims as affames_claims
from rules.chance import below
from rules.claims import Claim
from rules.game import Event, Move
from rules.review import review
from rules.review.reviewer import Decision, Reviewer, Slip, Step
from rules.search import Estimate
from rules.tavernes import moves as tavernes_moves
from rules.tavernes.review import claims as tavernes_claims
from tests.rules import review_claims, reviews
from tests.rules.affames import positions as affames
from tests.rules.tavernes import positions as tavernes

ROUNDS = 12
UNEXPLAINED = 10  # No true claim explains this round's luck.


class Waste(Move, frozen=True):
    points: int


class Rolled(Event, frozen=True):
    reveals: ClassVar = "roll"


class Said(Claim, frozen=True):
    is_true: bool = True

    def holds(self, state, moves):
        return self.is_true


class Wasteful(Slip, frozen=True):
    kind: ClassVar = "waste"

    def holds(self, state, moves):
        return moves[0].points == 2


class Purse(NamedTuple):
    round: int
    points: float


class Toy(Reviewer):
    """Each round, waste some points or none; then a die adds or takes some. Worths are noisy."""

    name, cooperative = "toy", True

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

    def slips(self, decision):
        return [Wasteful((Waste(0, 0),))]

    def reasons(self, decision, moves):
        return [Said(is_true=False), Said()]

    def explain_luck(self, step, seat, *, is_good):
        return [Said(is_true=step.number != UNEXPLAINED)]

    def tip(self, decision, better):
        return "thrift" if decision.moves[0].points == 2 else "care"

    def weigh(self, game, question, seed, futures):
        state, _, options, _ = question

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
    for point, truth in zip(found.turning_points, (30, 20, 16), strict=True):
        assert abs(point.cost - truth) < 2.5 * point.played.loss.error < 4
    assert all(point.best.moves[0].points <= 1 for point in found.turning_points)


def test_bad_luck_is_no_bad_choice():
    found = toy_review(rolled={3: -25, 8: 15})
    assert not found.turning_points
    assert [luck.number for luck in found.luck] == [3, 8]
    assert [luck.is_good for luck in found.luck] == [False, True]
    assert [luck.gap.size for luck in found.luck] == pytest.approx([25, 15], abs=4)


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
    found = toy_review({3: 1}, {6: -3}, noise=0)
    assert not (found.turning_points or found.luck or found.habits or found.praise or found.tip)


def test_small_losses_of_one_kind_are_added_up():
    found = toy_review({2: 2, 3: 1, 5: 2, 9: 2}, noise=0)
    [habit] = found.habits
    assert [lapse.round for lapse in habit.lapses] == [2, 5, 9] and not found.turning_points
    assert habit.cost == (6, 0)


def test_a_sum_that_may_be_noise_gets_no_figure_and_no_tip():
    found = toy_review({2: 2}, noise=60)
    assert [habit.cost for habit in found.habits] == [None] and not found.tip


@pytest.mark.parametrize(("mistake", "tip"), [(6, "thrift"), (10, "care")])
def test_the_tip_is_the_one_that_would_have_saved_most(mistake, tip):
    assert toy_review({1: 2, 2: 2, 3: 2, 4: 2, 7: mistake}, noise=0).tip == tip


def test_a_choice_is_praised_if_all_the_others_were_clearly_worse(monkeypatch):
    def candidates(toy, state, seat, seed):
        return [(Waste(0, points),) for points in {4: (9, 20), 7: (1, 40)}.get(state.round, (1,))]

    monkeypatch.setattr(Toy, "candidates", candidates)
    praise = toy_review(noise=3).praise
    assert praise.point.round == 4 and praise.lead.size == pytest.approx(9, abs=1)


def test_a_choice_is_not_praised_if_another_was_nearly_as_good(monkeypatch):
    monkeypatch.setattr(Toy, "candidates", lambda *_: [(Waste(0, 2),), (Waste(0, 40),)])
    assert not toy_review(noise=0).praise


def test_only_claims_that_hold_are_kept_and_luck_needs_one():
    found = toy_review({4: 30}, {3: -25, UNEXPLAINED: 40})
    assert found.turning_points[0].best.claims == (Said(),)
    assert [luck.number for luck in found.luck] == [3]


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
    points = review(game, spoilt, seed=0, budget=600).turning_points
    assert worst.number in numbers(points)

    otherwise = [
        replace(step, before=game.redeal(step.before, 0, 77), events=()) for step in spoilt
    ]
    again = review(game, otherwise, seed=0, budget=600).turning_points
    assert [(p.played, p.best) for p in again] == [(p.played, p.best) for p in points]


@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [
        ("affames", 1, {"face": "B"}),
        ("affames", 3, {"face": "B", "mode": "chief"}),
        ("affames", 4, {"face": "B", "mode": "survival"}),
        ("tavernes", 2, {}),
        ("tavernes", 4, {}),
    ],
)
def test_every_claim_about_a_careless_game_is_true(name, seats, options):
    game = GAMES[name]
    steps = reviews.play(game, game.start(seats, seed=5, **options), seed=5, careless=30)
    counts, false = review_claims.check(game, steps)
    assert not false and len(counts) >= 4


@pytest.mark.parametrize("name", ["affames", "tavernes"])
def test_a_game_that_stopped_early_is_reviewed_as_far_as_it_went(name):
    game = GAMES[name]
    steps = reviews.play(game, game.start(2, seed=1), seed=1, careless=30)
    opening = next(step.number for step in steps if step.after.round == 3)
    for played in (1, opening - 1, opening):
        found = review(game, steps[:played], seed=0, budget=100)
        assert found.rounds == [*range(1, steps[played - 1].after.round + 1)]
        assert len(found.standings[0]) == len(found.rounds) + 1


def pressed(game, state, *presses):
    steps = []
    for number, moves in enumerate(presses, 1):
        steps.append(reviews.step(game, state, moves, number))
        state = steps[-1].after
    return steps


def affames_review(state, *presses):
    return review(affames.GAME, pressed(affames.GAME, state, *presses), seed=0, budget=300)


@pytest.mark.parametrize(
    ("aid", "rescue"),
    [
        ({"powers": [None, None, "gust"]}, a.Gust(2, affames.card("Slurp"))),
        ({"powers": [None, "bonus"]}, a.BonusAct(1, "gate")),
        ({"mode": "chief", "round": 2}, a.Help(1, "milk")),
    ],
)
def test_a_team_is_blamed_for_a_round_that_another_seat_could_have_saved(aid, rescue):
    """It is, even though the game would very likely have been lost a round later."""
    track = "Slurp@0 Kaboum@1 Bulldozaure@1 Saladosaure@1 Raclettor@1"
    state = affames.position(3, phase="feeding", tiles=1, track=track, **aid)
    found = affames_review(state, [EndRound(0)])
    [point] = found.turning_points
    assert point.is_fatal and point.decision.is_shared and point.best.moves == (rescue,)
    assert affames_claims.HoldsTheGate() in point.best.claims and found.tip == "discuss"
    assert point.played.claims == (affames_claims.LeavesPlanks(0),)


def test_a_friends_power_is_an_option_at_any_feeding():
    state = affames.position(phase="feeding", track="Bulldozaure@0", powers=[None, "gust"])
    found = affames.GAME.reviewer.alternatives(
        affames.GAME, Decision(1, state, 0, (EndRound(0),)), 0
    )
    assert found == [(a.Gust(1, affames.card("Bulldozaure")),)]


def test_the_blame_goes_to_the_press_after_which_nothing_could_be_done():
    state = affames.position(1, tiles=1, track="Slurp@0")
    [point] = affames_review(state, [a.Act(0, "salad")], [EndRound(0)]).turning_points
    assert point.decision.number == 1 and point.best.moves == (a.Act(0, "gate"),)
    assert affames_claims.DoomsTheGate() in point.played.claims


def test_a_gamble_that_failed_is_not_called_fatal():
    state = affames.position(1, tiles=1, track="Slurp@0", rolls=[0])
    found = affames_review(state, [a.Act(0, "cowshed")], [EndRound(0)])
    assert not any(point.is_fatal for point in found.turning_points)


def test_a_feeding_is_one_decision_however_many_presses_it_took():
    state = affames.position(phase="feeding", track="Slurp@0 Miam@1", barn="milk egg")
    feed = affames.feed(0, "Slurp", "milk")
    steps = pressed(affames.GAME, state, [feed], [EndRound(1)])
    [decision] = affames.GAME.reviewer.decisions(steps)
    assert (decision.state, decision.moves) == (state, (feed, EndRound(1)))


def slips(game, state, *moves):
    [decision] = game.reviewer.decisions(pressed(game, state, moves))
    return [s.kind for s in game.reviewer.slips(decision) if s.holds(state, decision.moves)]


@pytest.mark.parametrize(
    ("position", "move", "kinds"),
    [
        ({"track": "Slurp@2"}, a.Pass(0), ["pass"]),
        ({"track": "Slurp@2", "barn": "milk", "pile": "", "tiles": 5}, a.Pass(0), []),
        ({"phase": "feeding", "track": "Slurp@0", "barn": "milk"}, EndRound(0), ["planks"]),
        ({"phase": "feeding", "track": "Slurp@2", "barn": "milk"}, EndRound(0), []),
        ({"phase": "feeding", "track": "Slurp@2", "mode": "chief"}, EndRound(1), ["chief"]),
    ],
)
def test_the_slips_of_affames(position, move, kinds):
    assert slips(affames.GAME, affames.position(**position), move) == kinds


@pytest.mark.parametrize(
    ("stock", "round", "kinds"),
    [
        ({"beer": 9}, 3, ["noble"]),
        ({"beer": 8, "coins": 2}, 3, []),
        ({"coins": 4}, 3, ["coins"]),
    ],
)
def test_the_slips_of_les_tavernes(stock, round, kinds):
    state = tavernes.serving(tavernes.tavern(**stock), round=round)
    assert slips(tavernes.GAME, state, tavernes_moves.EndTurn(0)) == kinds


@pytest.mark.parametrize(
    ("track", "played", "better", "tip"),
    [
        ("Slurp@2", a.Pass(0), a.Act(0, "cowshed"), "discuss"),
        ("Slurp@2", a.Freeze(0, 0), a.Freeze(0, 1), "powers"),
        ("Saladosaure@4", a.Act(0, "market"), a.Act(0, "salad"), "plan"),
        ("Slurp!@2", a.Act(0, "market"), a.Act(0, "cowshed"), "adapt"),
        ("Slurp@1", a.Act(0, "market"), a.Act(0, "cowshed"), "threats"),
        ("Slurp@3", affames.feed(0, "Slurp", "milk"), EndRound(0), "wait"),
    ],
)
def test_each_kind_of_mistake_has_its_tip(track, played, better, tip):
    decision = Decision(1, affames.position(track=track, round=2), 0, (played,))
    assert affames.GAME.reviewer.tip(decision, (better,)) == tip


def test_a_false_claim_does_not_hold():
    state, milking = affames.position(track="Slurp@1", rolls=[1]), [a.Act(0, "cowshed")]
    slurp = affames.card("Slurp")
    assert affames_claims.Brought(slurp, ("milk",)).holds(state, milking)
    for claim in (
        affames_claims.Brought(slurp, ("egg",)),
        affames_claims.StillLacks(slurp, ("milk",)),
        affames_claims.Serves(slurp, "cheese", takes_milk=True),
        affames_claims.LeavesPlanks(6),
        affames_claims.DoomsTheGate(),
    ):
        assert not claim.holds(state, milking)
    m, poor = tavernes_moves, tavernes.serving(tavernes.tavern(beer=8))
    noble = tavernes_claims.UnspentNoble((m.Invite(0, 1), m.EndTurn(0)))
    assert not noble.holds(poor, [m.EndTurn(0)])


def tavernes_decisions(state, *presses):
    steps = pressed(tavernes.GAME, state, *presses)
    return tavernes.GAME.reviewer.decisions(steps), steps[-1].after


def test_a_tavernes_turn_that_was_cut_short_is_not_judged():
    start = tavernes.serving(tavernes.tavern(coins=2))
    assert not tavernes_decisions(start, [tavernes_moves.Buy(0, "merchant")])[0]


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
