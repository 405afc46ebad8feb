import pytest

from rules import GAMES, Outcome
from rules.simulation import PlayedGame, Simulation, summarise, wilson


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
