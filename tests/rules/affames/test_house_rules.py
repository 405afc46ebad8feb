import pytest

from rules import GAMES, BadSetup, IllegalMove
from rules.affames.moves import Act, CarryOn, Repair
from tests.rules.affames.positions import end_round, play, position, step_of

GAME = GAMES["affames"]


def lost(**options):
    return end_round(position(tiles=1, track="Bulldozaure@0 Slurp@2", **options))


@pytest.mark.parametrize(("mode", "each"), [("standard", 3), ("hardcore", 4), ("chief", 5)])
def test_a_short_game_has_four_creatures_fewer_a_seat(mode, each):
    state = GAME.start(3, 1, mode=mode, short_game=True)
    assert len(state.pile) + len(state.track) == 3 * each


def test_survival_is_neither_short_nor_carried_on():
    with pytest.raises(BadSetup):
        GAME.start(2, 1, mode="survival", short_game=True)
    assert not GAME.carry_on(lost(mode="survival"), 0)


def test_a_stronger_gate_has_twelve_planks_and_is_mended_up_to_them():
    assert GAME.start(2, 1, strong_gate=True).tiles == 12
    assert play(position(tiles=6, strong_gate=True), Act(0, "gate")).tiles == 7
    assert play(position(tiles=11, powers=["repair"], strong_gate=True), Repair(0)).tiles == 12


@pytest.mark.parametrize(("strong_gate", "tiles"), [(False, 6), (True, 12)])
def test_carrying_on_mends_the_gate_and_sends_its_creatures_back(strong_gate, tiles):
    before = lost(strong_gate=strong_gate)
    state = play(before, *GAME.carry_on(before, 0))
    assert (state.tiles, state.round, GAME.outcome(state)) == (tiles, 2, None)
    assert (step_of(state, "Bulldozaure"), step_of(state, "Slurp")) == (4, 2)


def test_only_a_fallen_gate_is_rebuilt():
    for state in (position(tiles=1), position(pile="")):
        with pytest.raises(IllegalMove):
            GAME.apply(state, CarryOn(0))


@pytest.mark.parametrize("rule", ["short_game", "strong_gate"])
def test_a_house_rule_sets_no_record_and_has_its_own_statistics(rule):
    plain, bent = position(pile=""), position(pile="", **{rule: True})
    assert GAME.may_set_a_record(plain) and not GAME.may_set_a_record(bent)
    assert GAME.variant(bent) == f"{GAME.variant(plain)} {rule}"


@pytest.mark.parametrize("level", ["beginner", "steady"])
def test_robots_who_carry_on_feed_everyone(level):
    state = GAME.start(3, 5, strong_gate=True)
    while not state.over:
        state = end_round(state)
    while not state.won:
        cue = GAME.computer.cue(state, range(3), ())
        moves = GAME.think(state, cue.seat, level, 1) if cue else GAME.carry_on(state, 0)
        state = play(state, *moves)
        assert state.round < 60
    assert len(state.fed) == 21 and not GAME.may_set_a_record(state)


@pytest.mark.parametrize("rule", ["short_game", "strong_gate"])
def test_a_hint_has_true_reasons_after_carrying_on(rule):
    state = lost(**{rule: True}, pile="")
    state = play(state, *GAME.carry_on(state, 0))
    advice = GAME.hint(state, 0, seed=1)
    assert advice.claims and all(claim.holds(state, advice.moves) for claim in advice.claims)
