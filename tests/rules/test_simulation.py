import pytest

from rules import GAMES, Outcome
from rules.game import AnyGame
from rules.simulation import Playout, Summary, playouts, random_move, summarise


def play(game: AnyGame, *, seed: int, games: int = 5) -> list[Playout]:
    players = game.seat_counts[-1]
    return list(playouts(game, random_move, players=players, games=games, seed=seed, options={}))


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_repeats_its_games(name: str) -> None:
    game = GAMES[name]

    assert play(game, seed=1) == play(game, seed=1) != play(game, seed=2)


@pytest.mark.parametrize("name", GAMES)
def test_a_longer_run_begins_with_the_same_games(name: str) -> None:
    game = GAMES[name]

    assert play(game, seed=1, games=5)[:2] == play(game, seed=1, games=2)


def test_the_random_player_can_choose_every_legal_move() -> None:
    game = GAMES["affames"]
    state = game.start(players=3, seed=1)

    assert {random_move(game, state, seed) for seed in range(500)} == set(game.legal_moves(state))


WON = Playout(Outcome(scores=(10, 20), winners=(0, 1)), steps=30)
LOST = Playout(Outcome(scores=(1, 1), winners=()), steps=12)


def test_a_summary_averages_over_games_and_seats() -> None:
    summary = summarise(GAMES["affames"], [WON, LOST])

    assert summary == Summary(games=2, win_rate=0.5, mean_score=8, steps=42)


def test_only_a_cooperative_game_has_a_win_rate(monkeypatch: pytest.MonkeyPatch) -> None:
    game = GAMES["affames"]
    monkeypatch.setattr(type(game), "cooperative", False)

    assert summarise(game, [WON]).win_rate is None
