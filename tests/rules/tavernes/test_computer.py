import random
from collections import Counter

import pytest
from msgspec.structs import replace

from rules.tavernes import moves as m
from rules.tavernes import placement, rounds, spaces
from rules.tavernes.box import TavernCard, UpgradePrice
from rules.tavernes.computer import drafting as expert_drafting
from rules.tavernes.computer import expert, playouts
from rules.tavernes.computer.appraisal import appraisals
from rules.tavernes.computer.knapsack import Basket, Shelf, best_basket
from rules.tavernes.computer.layouts import arrange, layouts
from rules.tavernes.computer.playouts import score_from_evening
from rules.tavernes.computer.weights import NO_WEIGHTS, expert_weights
from rules.tavernes.rounds import set_up
from tests.rules.tavernes.positions import (
    BOX,
    GAME,
    drafting,
    evening,
    play,
    serving,
    tavern,
)

LEVELS = ["steady", "expert"]


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(expert, "BUDGET", 8)
    monkeypatch.setattr(expert, "CANDIDATES", 3)
    monkeypatch.setattr(expert_drafting, "BUDGET", 8)


def finish(state, levels):
    for seed in range(300):
        if not (cue := GAME.computer.cue(state, range(len(levels)), ())):
            return GAME.outcome(state)
        moves = GAME.think(state, cue.seat, levels[cue.seat], seed)
        assert {move.seat for move in moves} == {cue.seat}
        for move in moves[:-1]:
            state, events = GAME.apply(state, move)
            assert not any(event.reveals for event in events)
        state = play(state, moves[-1])
    pytest.fail("the game does not end")


def wandering(players, seed, box=BOX):
    """The positions of a game in which people press anything, and steady players carry on."""
    state, chance = rounds.set_up(box, players, seed), random.Random(seed)
    while due := GAME.due(state):
        yield state
        if chance.random() < 0.7:
            state = play(state, chance.choice(GAME.legal_moves(state)))
        else:
            state = play(state, *GAME.think(state, due[0], "steady", seed))


def odd_box(seed):
    """Values from all over the ranges that a user's box may hold."""
    chance = random.Random(seed)
    roll = chance.randint
    guests = [
        replace(guest, cost=roll(1, 9), die=roll(1, 6), coins=roll(0, 12), points=roll(0, 12))
        for guest in BOX.guests
    ]
    return replace(
        BOX,
        guests=tuple(guests),
        cards={kind: TavernCard(roll(1, 8), roll(0, 5)) for kind in BOX.cards},
        upgrades={
            tile: UpgradePrice(roll(0, 25), price.discount and roll(0, 9))
            for tile, price in BOX.upgrades.items()
        },
        monastery={roll(1, 22): bonus for bonus in BOX.monastery.values()},
        cashbox_dice=roll(1, 3),
        barrel_dice=roll(1, 3),
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_computers_play_a_legal_game_to_its_end(players):
    assert finish(GAME.start(players, players), ["expert", *["steady"] * (players - 1)])


@pytest.mark.parametrize("seed", [0, 2])
def test_they_play_with_any_box(seed):
    assert finish(rounds.set_up(odd_box(seed), 3, seed), ["beginner", *LEVELS])


def test_steady_players_score_well():
    scores = [finish(GAME.start(2, seed), ["steady"] * 2).scores for seed in range(15)]
    assert sum(map(sum, scores)) / 30 > 85


def test_only_a_computer_that_is_due_is_cued():
    cue, state = GAME.computer.cue, drafting("1 2 6 6", "3 4 5 5")
    assert cue(state, [1], [0]).seat == 1  # It need not wait for the first player's pick.
    assert cue(play(state, m.Pick(1, 3)), [1], [0]) is None
    assert cue(serving(), [1], [0]) is None


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_left_half_played_is_ended(level):
    begun = [s for s in wandering(3, 4) if s.turns and s.turns[s.active].steps]
    assert len(begun) > 15
    for state in begun[:: 1 if level == "steady" else 3]:
        seat = state.active
        while state.turns[seat].dismissals:
            state = play(state, *GAME.think(state, seat, level, 0))
        after = play(state, *GAME.think(state, seat, level, 0))
        assert (after.round, after.done) != (state.round, state.done)


@pytest.mark.parametrize("level", LEVELS)
def test_an_open_dismissal_is_answered(level):
    state = serving(tavern("6 1 noble", dice="5>monk", monastery=4))
    assert GAME.think(play(state, m.Pray(0)), 0, level, 0) == [m.Dismiss(0, 1)]


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_things_change_no_choice(level):
    for state in list(wandering(2, 5))[::6]:
        seat = GAME.due(state)[0]
        twin = GAME.redeal(state, seat, 99)
        assert twin.reserve != state.reserve
        assert GAME.think(twin, seat, level, 1) == GAME.think(state, seat, level, 1)


@pytest.mark.parametrize("level", LEVELS)
def test_the_die_that_a_rich_guest_wants_is_picked(level):
    state = drafting("2 3 3 4", "3 3 3 3", taverns=[tavern("4 1 1", coins=2)])
    assert GAME.think(state, 0, level, 0) == [m.Pick(0, 4)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("top", "move"), [("1 1 1", m.Redraw), ("table 6 5 4 3", m.Keep)])
def test_only_a_poor_draw_is_redrawn(level, top, move):
    rest = "supplier supplier merchant waitress 5 6 4" if move is m.Redraw else "1 1 2 2"
    state = evening(tavern(deck=f"{top} {rest}"), round=6)
    assert GAME.think(state, 0, level, 0) == [move(0)]


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_turn_goes_for_points(level):
    state = serving(tavern("4", cards="supplier " * 3, dice="4 6 6", coins=2, beer=1), round=8)
    state = play(state, *GAME.think(state, 0, level, 0))
    assert state.taverns[0].owned(BOX).count(BOX.noble) == 3  # The safe, the supplier, 9 beer.


def test_steady_beats_a_beginner_who_still_plays_sensibly():
    games = [finish(GAME.start(2, seed), ["steady", "beginner"]) for seed in range(10)]
    assert sum(game.winners == (0,) for game in games) >= 8
    assert sum(game.scores[1] for game in games) / 10 > 55  # Random play makes about 30.


def test_the_expert_outscores_steady_even_without_playouts(monkeypatch):
    def by_opinion(opinions, *_, **__):
        return sorted(opinions, key=opinions.get, reverse=True)

    monkeypatch.setattr(expert, "race", by_opinion)
    scores = {
        level: sum(finish(GAME.start(2, seed), [level, "steady"]).scores[0] for seed in range(5))
        for level in LEVELS
    }
    assert scores["expert"] > scores["steady"] + 50


def test_the_expert_takes_the_last_bonus_that_plays_out_best(monkeypatch):
    monkeypatch.setattr(expert, "BUDGET", 72)
    state = evening(tavern(deck="1 1 1", coins=2), round=8)
    moves = GAME.candidates(state, 0, 0)
    worths = dict(zip(moves, GAME.weigh(state, 0, moves, 1, 8), strict=True))
    chosen = worths[tuple(GAME.think(state, 0, "expert", 0))]
    assert chosen.mean == max(worth.mean for worth in worths.values())


def test_playouts_overrule_the_favourite_turn(monkeypatch):
    state = serving(tavern("4", dice="4 6", coins=2), round=7)
    _, outsider, *_ = GAME.candidates(state, 0, 0)
    wanted = play(state, *outsider).taverns[0].owned(BOX)

    def rigged(appraisals, solo, turn):
        return 1000 * (Counter(turn.tavern.owned(BOX)) == Counter(wanted))

    monkeypatch.setattr(playouts, "score_from_turn", rigged)
    assert tuple(GAME.think(state, 0, "expert", 0)) == outsider


@pytest.mark.parametrize(("guests", "die"), [("3 1 1", 3), ("4 1 1", 4)])
def test_of_two_useless_dice_the_expert_takes_the_one_that_the_next_player_wants(guests, die):
    taverns = [tavern("1 1 1", dice="1 1"), tavern(guests, dice="1 1", coins=2)]
    state = replace(drafting("3 4", "2 2", taverns=taverns), lap=2)
    assert GAME.think(state, 0, "expert", 0) == [m.Pick(0, die)]
    denying, leaving = GAME.weigh(state, 0, [[m.Pick(0, die)], [m.Pick(0, 7 - die)]], 0, 2)
    assert (denying - leaving).mean > 0


def test_any_move_has_a_worth_and_every_candidate_is_legal():
    phases = set()
    for state in list(wandering(3, 7))[::9]:
        phases.add(state.phase)
        for seat in state.order:
            own = [(move,) for move in GAME.legal_moves(state) if move.seat == seat]
            for moves in (candidates := GAME.candidates(state, seat, 0)):
                play(state, *moves)
            assert candidates or seat not in GAME.due(state)
            for worth in GAME.weigh(state, seat, [(), *own[::4], *candidates[:1]], 0, 1):
                assert 0 < worth.mean < 300
    assert phases == {"evening", "draft", "service"}


def test_wasting_a_rich_turn_is_worth_less_than_the_best_candidate():
    state = serving(tavern("4", cards="supplier " * 3, dice="4 6 6", coins=2, beer=1), round=7)
    wasted, *sensible = GAME.weigh(state, 0, [[m.EndTurn(0)], *GAME.candidates(state, 0, 0)], 0, 8)
    assert (sensible[0] - wasted).mean > 10


def test_standings_follow_the_taverns_and_end_on_the_scores():
    state = serving(tavern("1", deck="noble " * 5 + "1 1 2"), tavern("1", deck="1 1 2"), round=7)
    rich, poor = GAME.standings(state, 0, 4)
    assert 40 < rich.mean - poor.mean < 60
    while due := GAME.due(state):
        state = play(state, *GAME.think(state, due[0], "steady", 0))
    assert tuple(each.mean for each in GAME.standings(state, 0, 2)) == GAME.outcome(state).scores


def test_the_experts_weights_score_far_more_than_none():
    def mean_score(weighting):
        by_round = appraisals(BOX, weighting)
        return sum(score_from_evening(by_round, set_up(BOX, 1, seed)) for seed in range(10)) / 10

    assert mean_score(expert_weights) > mean_score(lambda *_: NO_WEIGHTS) + 30


def test_a_purse_takes_one_basket_a_shelf():
    shelves = Shelf(Basket(5, 4, ("a",)), Basket(4, 2, ("b",))), Shelf(Basket(3, 3, ("c",)))
    bought = ["".join(best_basket(shelves, purse).steps) for purse in (1, 2, 4, 5, 99)]
    assert bought == ["", "b", "a", "bc", "ac"]


@pytest.mark.parametrize("box", [BOX, odd_box(7)])
def test_layouts_are_legal_yield_what_they_say_and_include_the_best(box):
    for state in [state for state in wandering(2, 6, box) if state.turns][::5]:
        seat, own = state.active, state.turns[state.active]
        if own.dismissals:
            continue
        found = layouts(box, own.tavern)
        for layout in found[:: len(found) // 8 + 1]:
            moves = placement.moves_between(seat, own.tavern, arrange(box, own.tavern, layout))
            assert spaces.pending(box, play(state, *moves).turns[seat].tavern) == layout.gain
        for taste in "balanced", "coins", "beer":
            suggested = spaces.pending(box, placement.suggest(box, own.tavern, taste))
            best = max(placement.worth(box, layout.gain, taste) for layout in found)
            assert best == placement.worth(box, suggested, taste)
