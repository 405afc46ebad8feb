"""The search that every expert shares, and the worths that every game gives."""

import random

import pytest

from rules import GAMES
from rules.playouts import PlayoutComputer
from rules.search import Estimate, race

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def noisy(worths, played):
    """Much luck that all candidates share, and a little of their own."""

    def playout(candidate, future):
        played.append((candidate, future))
        shared, own = random.Random(future), random.Random(f"{candidate}{future}")
        return worths[candidate] + shared.gauss(0, 100) + own.gauss(0, 1)

    return playout


def test_an_obvious_choice_takes_no_playout():
    assert race({"bad": 0, "good": 20}, None, 100, trust=10, clearly_worse=5) == ["good", "bad"]


def test_playouts_overrule_an_opinion_within_their_budget():
    played = []
    playout = noisy({"favourite": 50, "outsider": 53}, played)
    assert race({"favourite": 1, "outsider": 0}, playout, 40, trust=10)[0] == "outsider"
    assert len(played) <= 40
    assert {n for c, n in played if c == "favourite"} == {n for c, n in played if c == "outsider"}


def test_a_trusted_opinion_outweighs_a_few_playouts():
    playout = noisy({"favourite": 50, "outsider": 53}, [])
    assert race({"outsider": 0, "favourite": 1}, playout, 40, trust=500)[0] == "favourite"


def test_the_budget_goes_to_the_close_rivals():
    worths, played = {"poor": -5, "second": 0, "best": 0.2, "fair": -2}, []
    order = race(dict.fromkeys(worths, 0), noisy(worths, played), 400)
    assert order == ["best", "second", "fair", "poor"]
    best, second, fair, poor = map([candidate for candidate, _ in played].count, order)
    assert best == second > fair == poor == 25


def test_a_race_for_a_negligible_stake_ends_early():
    played = []
    race({"one": 0, "other": 0}, noisy({"one": 0, "other": 0}, played), 400, negligible=1)
    assert len(played) == 100


def test_the_error_of_a_mean():
    assert Estimate([1, 3]).error == 1
    assert Estimate([1]).error == float("inf")


def positions(game, seed):
    """Those of a game between steady players, each with the seat that moves."""
    state, found = game.start(2, seed), []
    while cue := game.computer.cue(state, range(2), ()):
        found.append((state, cue.seat))
        for move in game.think(state, cue.seat, "steady", len(found)):
            state, _ = game.apply(state, move)
    return found, state


@every_game
def test_worths_owe_nothing_to_what_a_seat_cannot_see(game):
    found, _ = positions(game, 1)
    state, seat = found[len(found) * 2 // 3]
    twin = game.redeal(state, seat, 99)
    candidates = game.candidates(state, seat, 1)
    assert candidates == game.candidates(twin, seat, 1)
    weighed = game.weigh(state, seat, [*candidates[:2], candidates[0]], 1, futures=3)
    assert weighed[:-1] == game.weigh(twin, seat, candidates[:2], 1, futures=3)
    assert weighed[0] == weighed[-1]


@every_game
@pytest.mark.parametrize("method", ["choose", "advise", "candidates", "worth"])
def test_a_computer_is_only_shown_a_redealt_position(game, method, monkeypatch):
    state, seat = positions(game, 1)[0][3]
    twin, shown = game.redeal(state, seat, 99), []

    def look(*arguments, **_):
        shown.extend(each for each in arguments if isinstance(each, type(state)))
        return 0

    monkeypatch.setattr(game.computer, method, look)
    ask = {
        "choose": lambda state: game.think(state, seat, "expert", 1),
        "advise": lambda state: game.hint(state, seat, 1),
        "candidates": lambda state: game.candidates(state, seat, 1),
        "worth": lambda state: game.weigh(state, seat, [()], 1, futures=1),
    }[method]
    ask(state), ask(twin)
    assert state != twin and shown[0] == shown[1]


@every_game
def test_any_legal_move_has_a_worth(game):
    found, _ = positions(game, 2)
    for state, _ in found[-6::2]:
        for move in game.legal_moves(state)[:12]:
            (worth,) = game.weigh(state, move.seat, [[move]], 1, futures=1)
            assert game.computer.unit(state) == "points" or 0 <= worth.mean <= 1


@every_game
def test_a_finished_game_stands_as_it_ended(game):
    _, end = positions(game, 4)
    standings, winners = game.standings(end, 1, futures=2), game.outcome(end).winners
    assert [standing.error for standing in standings] == [0, 0]
    best = max(standing.mean for standing in standings)
    assert all(standings[seat].mean == best > 0 for seat in winners)


def test_the_default_computer_finds_worths_and_candidates_from_the_rules():
    game = GAMES["affames"]
    computer = PlayoutComputer(game)
    found, won = positions(game, 4)
    state, seat = found[-1]
    assert computer.worth(won, seat, (), 1) == 1
    lost = state
    while not game.outcome(lost):  # Nobody lifts a finger.
        idle = [m for m in game.legal_moves(lost) if type(m).__name__ in ("Pass", "EndRound")]
        lost, _ = game.apply(lost, idle[0])
    assert computer.worth(lost, seat, (), 1) == 0
    own = [(move,) for move in game.legal_moves(state) if move.seat == seat]
    assert computer.candidates(game, state, seat) == own
