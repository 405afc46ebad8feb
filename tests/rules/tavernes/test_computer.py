import random

import pytest
from msgspec.structs import replace

from rules.tavernes import moves as m
from rules.tavernes import placement, rounds, spaces
from rules.tavernes.box import TavernCard, UpgradePrice
from rules.tavernes.computer import drafting as expert_drafting
from rules.tavernes.computer import expert
from rules.tavernes.computer.knapsack import Basket, Shelf, best_basket
from rules.tavernes.computer.layouts import arrange, layouts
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
    monkeypatch.setattr(expert_drafting, "PLAYOUTS", 2)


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
    assert finish(rounds.set_up(odd_box(seed), 2, seed), LEVELS)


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
