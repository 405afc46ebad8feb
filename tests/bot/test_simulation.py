import pytest

from bot.simulation import PlayedGame, Simulation, agresti_min, compare, summarise, wilson
from rules import GAMES, Outcome
from rules.computer import LEVELS, Advice, Computer


def play(game, seed, levels=("random",), games=3):
    simulation = Simulation(game, 2, seed, levels, {})
    return [simulation.play(number) for number in range(games)]


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_its_games(game):
    assert play(game, seed=1) == play(game, seed=1) != play(game, seed=2)


def test_levels_rotate_round_the_seats_and_steady_beats_random():
    played = play("tavernes", 1, ("steady", "random"), games=2)

    assert [result.levels for result in played] == [("steady", "random"), ("random", "steady")]
    assert summarise("tavernes", played).wins_by_level == {"steady": 2, "random": 0}


def test_a_summary_averages_over_games_and_seats():
    won = PlayedGame(Outcome(scores=(15, 15), winners=(0, 1)), 30, ("steady",) * 2)
    lost = PlayedGame(Outcome(scores=(1, 1), winners=()), 12, ("steady",) * 2)
    summary = summarise("affames", [won, lost])

    assert (summary.games, summary.win_rate, summary.mean_score, summary.steps) == (2, 0.5, 8, 42)
    assert summary.mean_score_interval == pytest.approx((8 - 13.72, 8 + 13.72))
    assert summary.wins_by_level is None


def test_rivals_have_no_common_win_rate_and_split_a_shared_win():
    summary = summarise("tavernes", [PlayedGame(Outcome((9, 9), (0, 1)), 1, ("steady", "expert"))])

    assert (summary.win_rate, summary.wins_by_level) == (None, {"steady": 0.5, "expert": 0.5})


def test_intervals_match_published_values():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def duel(scores, levels):
    return PlayedGame(Outcome(scores, (scores.index(max(scores)),)), 1, levels)


def test_a_comparison_is_made_deal_by_deal_in_the_seats_that_differ():
    played = [duel((103, 101), ("expert", "steady")), duel((10, 55), ("steady", "expert"))]
    versus = [duel((100, 120), ("steady", "steady")), duel((30, 50), ("steady", "steady"))]
    summary = compare("tavernes", played, versus)

    assert (summary.difference.win_rate, summary.difference.mean_score) == (0.5, 4)
    assert summary.difference.mean_score_interval == pytest.approx((4 - 1.96, 4 + 1.96))
    assert summary.versus == summarise("tavernes", versus)
    assert summary.wins_by_level == {"expert": 2, "steady": 0}


def test_a_few_equal_games_do_not_prove_two_levels_equal():
    assert agresti_min([0] * 8) == pytest.approx((-0.196, 0.196))
    assert agresti_min([1] * 16 + [-1] * 6 + [0] * 76) == pytest.approx((0.008, 0.192), abs=1e-3)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_accepts_a_beginner(game):
    assert play(game, 1, ("beginner",), games=1)[0].steps > 0


@pytest.mark.parametrize("name", GAMES)
def test_a_computer_is_shown_only_a_redealt_position(monkeypatch, name):
    game = GAMES[name]
    monkeypatch.setattr(game.computer, "choose", lambda view, *_, led: view)
    monkeypatch.setattr(game.computer, "advise", lambda view, *_: Advice([view]))
    state = game.start(2, 1)
    (hinted,) = game.hint(state, 0, 5).moves
    assert game.think(state, 0, "steady", 5) == hinted == game.redeal(state, 0, 5)
    assert game.redeal(state, 0, 5) != state


def test_a_game_is_never_handed_a_level_that_it_does_not_know(monkeypatch):
    class TwoLevels(Computer):
        cue = advise = worth = None
        levels = ("steady", "expert")

        def choose(self, view, seat, level, seed, *, led):
            return level

    game = GAMES["whouaaa"]
    monkeypatch.setattr(game, "computer", TwoLevels())
    asked = [game.think(game.start(2, 1), 0, level, 0) for level in LEVELS]
    assert asked == ["steady", "steady", "expert"]


def test_a_team_that_carries_on_has_one_more_chance():
    once, twice = (Simulation("affames", 2, 1, ("random",), {}, on).play(0) for on in (False, True))
    assert twice.steps > once.steps and not twice.outcome.won
