import random
from itertools import product
from math import inf
from statistics import fmean

import pytest
from msgspec.structs import replace

from data.weights import Layers
from rules.affames import actions, rounds
from rules.affames import events as told
from rules.affames import moves as m
from rules.affames.box import PESTS, Creature
from rules.affames.computer import expert, gathering, hints, outlook, playout
from rules.affames.computer.fast_state import FastState, Serving
from rules.affames.computer.lookahead import Lookahead
from rules.affames.computer.packed_foods import pack
from rules.affames.rounds import set_up
from rules.affames.state import Options
from rules.computer import LEVELS, Cue
from rules.game import IllegalMove
from rules.network import Network
from tests.rules.affames.positions import BOX, GAME, card, feed, play, position

cue = GAME.computer.cue
MODES = ("standard", "hardcore", "chief", "survival")


@pytest.fixture(autouse=True)
def brief_thoughts(monkeypatch):
    monkeypatch.setattr(expert, "GLANCES", 2)
    monkeypatch.setattr(expert, "PLAYOUTS", 8)
    monkeypatch.setattr(expert, "WHOLE_GAMES", 4)
    monkeypatch.setattr(expert, "WHOLE_GAMES_CANDIDATES", 2)
    monkeypatch.setattr(hints, "FUTURES", 6)


def think(state, seat, level="steady", led=True):
    return list(GAME.think(state, seat, level, 5, led=led))


def finish(state, level="steady"):
    for step in range(600):
        if not (cued := cue(state, range(len(state.players)), ())):
            assert state.over
            return state
        state = play(state, *GAME.think(state, cued.seat, level, step))
    raise AssertionError("the game does not end")


def steady_game(state):
    """Each position, with the seat that moves."""
    while cued := cue(state, range(len(state.players)), ()):
        yield state, cued.seat
        state = play(state, *think(state, cued.seat, led=False))


def random_game(seed):
    """Each position, move and its events, under options that vary with the seed."""
    dice = random.Random(seed)
    options = {"face": dice.choice("AB"), "mode": dice.choice(MODES), "repair_2": seed % 3 == 0}
    state = GAME.start(seed % 4 + 1, seed, **options)
    while not state.over:
        move = dice.choice(GAME.legal_moves(state))
        after, events = GAME.apply(state, move)
        yield state, move, events, after
        state = after


# Whole games


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_steady_games_are_legal_and_end(seats, mode):
    for face in "AB":
        finish(GAME.start(seats, seats, face=face, mode=mode))


@pytest.mark.parametrize(("seats", "mode"), list(zip((2, 3, 4, 1), MODES, strict=True)))
def test_expert_games_are_legal_and_end(seats, mode):
    finish(GAME.start(seats, 1, face="B", mode=mode), "expert")


def test_steady_wins_most_games_and_playouts_agree():
    deals = [GAME.start(3, seed, face="B") for seed in range(30)]
    assert sum(finish(deal).won for deal in deals) >= 20
    assert sum(Lookahead(deal, inf).worth((), n) for n, deal in enumerate(deals)) >= 20


def test_a_beginner_ignores_a_creature_until_it_is_next_to_the_gate():
    def action(step, level):
        state = position(1, track=f"Slurp@{step}", market="", ripe="salad", unripe="mushroom")
        return think(state, 0, level)[0].action

    assert action(2, "steady") == action(1, "beginner") == "cowshed" != action(2, "beginner")


def test_a_beginner_spends_its_power_at_the_first_chance():
    state = position(1, track="Slurp@3", powers=["freeze"])
    assert think(state, 0, "beginner") == [m.Freeze(0, card("Slurp"))] != think(state, 0)


def test_a_beginner_loses_many_deals_that_steady_wins():
    deals = [GAME.start(3, seed, face="B") for seed in range(100)]
    assert sum(finish(deal).won - finish(deal, "beginner").won for deal in deals) >= 15


def test_a_siege_that_cannot_be_lifted_is_not_mended_for_ever():
    glutton = Creature("Glutton", 1, (("cheese",) * 9,), strong=False, hard=False)
    state = position(1, track="Slurp@0", pile="", spare="", repair_2=True)
    state = replace(state, box=replace(BOX, creatures=(glutton,)))
    assert not any(finish(state, level).won for level in LEVELS)
    assert not Lookahead(state, inf).worth((), 1)


@pytest.mark.parametrize("die", [(0,), (1,), (0, 3, 5)])
def test_other_boxes_are_played_too(die):
    far = tuple(replace(creature, start=creature.start * 2) for creature in BOX.creatures)
    tokens = {**BOX.tokens, "cheese": 0, "salad": 9}
    box = replace(BOX, creatures=far, steps=10, die=die, plots=9, tokens=tokens)
    state = set_up(box, 2, 3, Options(mode="chief"))
    assert finish(state).over
    assert 0 <= GAME.hint(state, 0, 1).chance <= 1


def test_hidden_things_change_no_choice():
    for state, *_ in [*random_game(2), *random_game(5)][::4]:
        twin, everyone = GAME.redeal(state, 0, 99), range(len(state.players))
        cued = cue(state, everyone, ())
        assert cued == cue(twin, everyone, ())
        for level in LEVELS:
            assert think(state, cued.seat, level, False) == think(twin, cued.seat, level, False)
        assert GAME.hint(state, cued.seat, 5) == GAME.hint(twin, cued.seat, 5)


def test_an_obvious_move_takes_no_playout(monkeypatch):
    monkeypatch.setattr(Lookahead, "worth", None)
    state = position(phase="feeding", track="Slurp@0", barn="milk")
    assert think(state, 0, "expert", led=False) == [feed(0, "Slurp", "milk"), m.EndRound(0)]


def test_a_winning_plan_does_not_end_the_round():
    state = position(phase="feeding", track="Slurp@0", barn="milk", pile="")
    assert think(state, 0, led=False) == [feed(0, "Slurp", "milk")]


# Worths


@pytest.mark.parametrize(("action", "food"), [("cowshed", "milk"), ("henhouse", "egg")])
def test_the_expert_plays_for_what_the_network_likes(action, food, monkeypatch):
    """Steady would plant for this creature."""
    network = Network(Layers({f"{food} 1 in the barn": (1000,)}, (1000,)))
    monkeypatch.setattr(outlook, "network_for", lambda _: network)
    state = position(1, track="Chouchou@3", market="")
    monkeypatch.setattr(expert, "GLANCES", 12)
    assert think(state, 0, "expert") == [m.Act(0, action)] != think(state, 0, "steady")


def test_playouts_overrule_a_first_opinion_that_is_slightly_wrong(monkeypatch):
    """This network is fond of salads, but only milk can feed Slurp before the last tile falls."""
    network = Network(Layers({"salad 1 ripe": (1000,)}, (100,)))
    monkeypatch.setattr(outlook, "network_for", lambda _: network)
    state = position(1, track="Slurp@1 Omelor@2", tiles=1, pile="", market="")
    useless, good = (m.Act(0, "salad"),), (m.Act(0, "cowshed"),)
    glance = Lookahead(state, 0)
    assert glance.worth(useless, 1) > glance.worth(good, 1)
    monkeypatch.setattr(expert, "PLAYOUTS", 400)
    assert expert.rank(state, [useless, good], 1) == [good, useless]


@pytest.mark.parametrize("box", [BOX, replace(BOX, plots=7)], ids=["learnt", "played out"])
def test_the_expert_ranks_a_good_move_above_a_useless_one(box, monkeypatch):
    monkeypatch.setattr(expert, "PLAYOUTS", 80)
    monkeypatch.setattr(expert, "WHOLE_GAMES", 80)
    state = position(1, track="Kaboum@1 Omelor@1", barn="egg", tiles=1, pile="", market="")
    useless, good = (m.Act(0, "salad"),), (m.Act(0, "cowshed"),)
    assert expert.rank(replace(state, box=box), [useless, good], 1) == [good, useless]


def test_the_network_serves_only_where_it_has_learnt():
    assert outlook.network_for(position())
    assert not outlook.network_for(position(mode="survival"))
    assert not outlook.network_for(replace(position(), box=replace(BOX, plots=7)))


def test_the_network_tells_the_chance_that_whole_games_find():
    """This fails too if the facts change and the network is not fitted again."""
    gaps = []
    for seed in range(8):
        game = list(steady_game(GAME.start(seed % 3 + 2, seed, face="B", mode="hardcore")))
        state, _ = game[len(game) * 2 // 3]
        learnt, played_out = Lookahead(state, 0), Lookahead(state, inf)
        gaps.append(fmean(learnt.worth((), n) - played_out.worth((), n) for n in range(36)))
    assert fmean(map(abs, gaps)) < 0.1


def test_a_worth_asks_the_network_about_many_later_positions(monkeypatch):
    """Or its error about one position would pass for luck, or for a mistake."""
    asked = []
    monkeypatch.setattr(outlook, "facts", lambda end: asked.append((end.round, end.key())) or [])
    state = position(phase="feeding", track="Slurp@3")
    GAME.weigh(state, 0, [[m.EndRound(0)]], 1, futures=6)
    assert {round for round, _ in asked} == {state.round + 3} and len(set(asked)) > 1


def test_what_playouts_remember_changes_no_worth():
    for seed in range(6):
        for state, move, *_ in list(random_game(seed))[::5]:
            if state.holder("kiss") is None and state.options.mode != "survival":
                shared = Lookahead(state, 0)
                for moves, future in product([(), (move,)], range(6)):
                    assert shared.worth(moves, future) == Lookahead(state, 0).worth(moves, future)


def test_survival_is_weighed_in_points():
    state = GAME.start(2, 1, mode="survival")
    assert GAME.computer.unit(state) == "points"
    assert GAME.standings(state, 1, futures=2)[0].mean > 5


def test_an_illegal_move_has_no_worth():
    with pytest.raises(IllegalMove):
        GAME.weigh(position(track="Slurp@1"), 0, [[m.Act(0, "dairy")]], 1, futures=1)


# The playouts' model


@pytest.mark.parametrize("mode", MODES)
def test_without_luck_a_playout_is_steadys_own_game(mode):
    """Up to a round that threatens the gate, in which steady takes more care."""
    box = replace(BOX, die=(1,), market={"milk": 9})
    for seed in range(12):
        state = set_up(box, seed % 4 + 1, seed, Options(face="B", mode=mode))
        if state.holder("kiss") is not None:
            continue
        fast = FastState(state)
        game = playout.Playout(fast, seed)
        for real, _ in steady_game(state):
            if rounds.is_threatened(real):
                break
            if real.round > fast.round:
                game.gather()
                playout.feed(fast)
                fast.end_round()
                fast.admit()
                assert fast.key() == FastState(real).key()


def mirror(fast, move, events):
    """Play on a FastState what the real rules did."""
    on_track = next((w for w in fast.track if w[1].card == getattr(move, "creature", None)), None)
    match move:
        case m.Act() | m.BonusAct():
            fast.act(move.seat, move.action)
            if isinstance(move, m.BonusAct):
                del fast.powers["bonus"]
        case m.Help():
            fast.help(move.favour)
        case m.Pick():
            fast.pick(pack(move.crops))
        case m.Feed():
            fast.serve(Serving(move.seat, on_track, pack(move.tokens), pack(move.cards)))
        case m.Kiss():
            fast.kiss(on_track[1], fast.spare[0])
        case m.Freeze():
            fast.freeze(on_track[1])
        case m.Gust():
            fast.gust(on_track)
        case m.EndRound():
            fast.end_round()
            if fast.tiles:
                fast.admit()
    for event in events:
        match event:
            case told.Rolled(roll) if roll.place == "garden":
                fast.pick(pack(roll.gain))
            case told.Rolled(roll):
                fast.produce(roll.place, roll.value)
            case told.Nibbled(pest, victim):
                fast.lose(PESTS[pest], victim)


def test_a_fast_state_follows_the_real_rules():
    # Playouts keep the order of the pawns themselves, and reroll before a roll takes effect.
    unshared = dict.fromkeys(("waiting", "fresh", "spare", "all_at_gate_by"))
    for seed in range(40):
        for state, move, events, after in random_game(seed):
            fast = FastState(state)
            assert set(gathering.rate_actions(fast)) == set(actions.open_actions(state))
            if not isinstance(move, m.Reroll | m.Repair):
                mirror(fast, move, events)
                fast.frozen = [creature for _, creature in fast.track if creature in fast.frozen]
                assert vars(fast) | unshared == vars(FastState(after)) | unshared, move


# Beside people


def test_computers_act_after_people_and_do_not_wait_for_open_seats():
    state = position(3, track="Slurp@1")
    assert cue(state, [1], [0]) is None
    assert cue(play(state, m.Pass(0)), [1], [0]) == Cue(1)


def test_the_feeding_is_left_to_people():
    state = position(phase="feeding", track="Slurp@0", barn="milk")
    assert cue(state, [1], [0]) is None
    assert cue(state, [1], []) == Cue(1)


def test_each_answers_their_own_question():
    state = position(track="Chouchou@1", ripe="salad mushroom", rolls=[1])
    asked = play(state, m.Act(1, "harvest"))
    assert cue(asked, [0], [1]) is None
    assert cue(asked, [1], [0]) == Cue(1)
    assert think(asked, 1) == [m.Pick(1, ("salad",))]


@pytest.mark.parametrize(("rolled", "delay"), [(0, 20), (1, 0)])
def test_a_person_gets_time_to_reroll_a_zero(rolled, delay):
    state = play(position(track="Slurp@1", powers=["reroll"], rolls=[rolled]), m.Act(0, "cowshed"))
    assert cue(state, [1], [0]) == Cue(1, delay)


def test_magic_die_is_kept_for_a_zero_that_matters():
    state = position(3, track="Slurp@0", powers=[None, None, "reroll"], rolls=[0])
    assert cue(play(state, m.Act(0, "henhouse")), [2], [0, 1]) is None
    missed = play(state, m.Act(0, "cowshed"))
    assert cue(missed, [2], [0, 1]) == Cue(2)
    assert think(missed, 2) == [m.Reroll(2)]


@pytest.mark.parametrize(
    ("power", "track", "move"),
    [
        ("gust", "Kaboum@0", m.Gust(1, card("Kaboum"))),
        ("freeze", "Kaboum@1", m.Freeze(1, card("Kaboum"))),
        ("bonus", "Kaboum@0", m.BonusAct(1, "cowshed")),
    ],
)
def test_a_power_is_kept_until_the_gate_is_threatened(power, track, move):
    def feeding(**more):
        return position(phase="feeding", powers=[None, power], **more)

    assert cue(feeding(track="Kaboum@2"), [1], [0]) is None
    assert cue(feeding(track=track, barn="milk"), [1], [0]) is None
    assert cue(feeding(track=track), [1], [0]) == Cue(1)
    assert think(feeding(track=track), 1) == [move]


def test_big_kiss_is_kept_for_a_demanding_creature():
    assert think(position(track="Miam!@1", powers=["kiss"]), 0) != [m.Kiss(0, card("Miam"))]
    state = position(track="Miam!@1 Raclettor!@5", powers=["kiss"])
    assert think(state, 0) == [m.Kiss(0, card("Raclettor"))]


def test_the_chief_takes_the_bonus_once_the_rolls_are_known():
    state = position(track="Omelor@0", mode="chief")
    assert think(state, 0) == [m.Act(0, "henhouse")]
    state = play(state, m.Pass(0), m.Pass(1))
    assert cue(state, [0], [1]) == Cue(0)
    assert think(state, 0) == [m.Help(0, "egg")]


@pytest.mark.parametrize("seed", range(24))
def test_beside_a_careless_person_computers_play_only_their_own_moves(seed):
    dice, seats = random.Random(seed), seed % 3 + 2
    state, person = GAME.start(seats, seed, mode=MODES[seed % 4]), dice.randrange(seats)
    while not state.over:
        if cued := cue(state, set(range(seats)) - {person}, [person]):
            (move,) = think(state, cued.seat)
            assert move.seat == cued.seat != person
            assert not isinstance(move, m.Feed | m.EndRound)
            assert person not in state.waiting or isinstance(move, m.Reroll | m.Pick | m.Lose)
        else:
            move = dice.choice([own for own in GAME.legal_moves(state) if own.seat == person])
        state = play(state, move)
