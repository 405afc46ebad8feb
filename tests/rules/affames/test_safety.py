"""No computer and no hint loses a round that can be survived."""

import random
from functools import cache
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from rules.affames import moves as m
from rules.affames import plans, rounds
from rules.affames.box import CROPS, FOODS
from rules.affames.claims.gate import Doomed, Falls, NeedsHelp
from rules.affames.computer import expert, hints, safety, serving, steady
from rules.affames.computer.fast_state import FastState
from rules.computer import LEVELS
from tests.rules.affames.positions import BOX, CARDS, GAME, card, play, position


@pytest.fixture(autouse=True)
def brief_thoughts(monkeypatch):
    monkeypatch.setattr(expert, "GLANCES", 2)
    monkeypatch.setattr(expert, "PLAYOUTS", 8)
    monkeypatch.setattr(hints, "FUTURES", 4)


def siege(seed, phase="actions"):
    dice, seats = random.Random(seed), seed % 2 + 1 + (phase == "feeding")

    def some(foods, most):
        return " ".join(dice.sample(foods * 2, dice.randint(0, most)))

    creatures = dice.sample(BOX.creatures, dice.randint(2, 5))
    return position(
        seats,
        phase=phase,
        track=" ".join(f"{creature.name}@{dice.choice([0, 0, 0, 1])}" for creature in creatures),
        tiles=dice.randint(1, 2),
        barn=some(FOODS, 7 if phase == "feeding" else 3),
        ripe=some(CROPS, 2),
        hands=[some(FOODS, 2) for _ in range(seats)],
        powers=dice.sample(["bonus", "gust", "repair", "reroll", None, None, None], seats),
        mode=dice.choice(["standard", "standard", "chief"]),
        face=dice.choice("AB"),
    )


def survives(state, roll):
    """By trying everything, with a die that always shows this."""
    start, seen = replace(state, box=replace(BOX, die=(roll,))), set()

    def search(state):
        if state.over or state.round > start.round:
            return state.tiles > 0
        key = replace(state, box=None, roll=state.question and state.roll, rolls=0, fed=())
        if key in seen:
            return False
        seen.add(key)
        moves = [
            move for move in GAME.legal_moves(state) if getattr(move, "action", 0) not in CROPS
        ]
        return any(search(GAME.apply(state, move)[0]) for move in reversed(moves))

    return search(start)


@cache
def sieges():
    return [state for state in map(siege, range(70)) if rounds.is_threatened(state)]


def by_hints(state):
    """The seat whose turn it is follows its hint, even to ask another."""
    advice = GAME.hint(state, GAME.due(state)[0], 1)
    return advice.moves or GAME.hint(state, advice.claims[0].help.seat, 1).moves


def by_level(level):
    def choose(state):
        cued = GAME.computer.cue(state, range(len(state.players)), ())
        return GAME.think(state, cued.seat, level, 1)

    return choose


@cache
def safety_of(number):
    state = sieges()[number]
    return survives(state, 0) + survives(state, 2)


def test_safety_is_what_trying_everything_finds():
    found = [safety.safeties(state, [()])[0] for state in sieges()]
    assert found == [safety_of(number) for number in range(len(found))]
    assert set(found) == set(safety.Safety)


def test_the_claims_about_the_gate_are_what_trying_everything_finds():
    for number, state in enumerate(sieges()):
        found = [claim.holds(state, ()) for claim in (Doomed(), Falls(True), Falls(False))]
        assert found == [safety_of(number) == each for each in (0, 0, 1)]


@pytest.mark.parametrize("choose", [by_hints, *map(by_level, LEVELS)], ids=["hints", *LEVELS])
def test_no_move_gives_up_the_round(choose):
    for state in sieges():
        while not state.over and state.round == 1:
            moves = choose(state)
            before, after = safety.safeties(state, [(), moves])
            assert after == before, (state, moves)
            state = play(state, *moves)


def test_the_safest_plan_is_the_first_of_the_safest_plans():
    for seed in range(400):
        fast = FastState(siege(seed, "feeding"))
        besiegers = [on_track for on_track in fast.track if on_track[0] == 0]
        assert serving.safest_plan(fast, besiegers) == serving.safest_plans(fast, besiegers)[0]


def test_a_crowd_at_the_gate_is_not_served_in_every_possible_way(monkeypatch):
    crowd = " ".join(f"{name}@0" for name in random.Random(1).sample(sorted(CARDS), 12))
    hands = ["milk egg", "salad strawberry", "mushroom egg", "milk salad"]
    state = position(4, phase="feeding", track=crowd, barn=" ".join(FOODS * 2), hands=hands)
    assert len(expert.candidates(state, 0, holders=[0])) <= expert.MOST_FEEDINGS + 1
    monkeypatch.setattr(serving, "_ways", ways := Mock(wraps=serving._ways))
    serving.choose_servings(FastState(state))
    safety.safeties(replace(state, tiles=rounds.damage(state)), [()])
    assert 0 < ways.call_count < 2000


def test_steady_feeds_so_as_to_spare_the_most_blows():
    for seed in range(400):
        state = siege(seed, "feeding")
        usual = steady.as_plan(serving.choose_servings(FastState(state)))
        best = plans.best_plan(state, state.track)
        assert rounds.damage(plans.after(state, usual)) == rounds.damage(plans.after(state, best))


@pytest.mark.parametrize("choose", [by_hints, *map(by_level, LEVELS)], ids=["hints", *LEVELS])
def test_two_eggs_go_to_two_besiegers_rather_than_one(choose):
    state = position(
        3,
        phase="feeding",
        track="Raclettor@0 Chichi@0 Quichotron@0 Yoyolk@0 Smoothulhu@2 Césarus Rex@1",
        barn="cheese egg egg milk salad",
        hands=["strawberry strawberry"],
        tiles=3,
        pile="",
    )
    after = play(state, *choose(state))
    assert after.tiles == 1 and after.visitor(card("Yoyolk"))


def test_a_hint_asks_for_the_power_that_another_seat_holds():
    state = position(phase="feeding", track="Kaboum@0", tiles=2, powers=[None, "gust"])
    advice = GAME.hint(state, 0, 1)
    assert (advice.moves, advice.claims) == ((), (NeedsHelp(0, m.Gust(1, card("Kaboum"))),))
    assert GAME.hint(state, 1, 1).moves == (m.Gust(1, card("Kaboum")),)
