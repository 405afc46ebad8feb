import random
import re
from functools import cache
from unittest.mock import patch

import pytest

from rendering.affames import AffamesPresenter
from rendering.affames.symbols import EMOJI
from rendering.presenter import Panel
from rendering.scene import Chair, Scene, plain
from rendering.screen import Menu
from rendering.words import LOCALES, Words
from rules.affames import feeding, plans, rounds
from rules.affames import moves as m
from rules.affames.box import FOODS, PESTS
from rules.affames.computer import hints
from tests.rules.affames.positions import GAME, play, position

PRESENTER = AffamesPresenter()
REASONS = {
    *("wanted", "churn", "stock", "spare", "room", "market", "mend", "idle", "token", "card"),
    *("burden", "delay", "repel", "win", "save", "ahead", "keep", "nobody"),
}
LAST_ROUNDS = {"pile": "", "market": ""}
RARE = [
    position(phase="feeding", track="Slurp@0", tiles=1, powers=["repair"]),
    position(phase="feeding", track="Flanflan@1 Kaboum@3", barn="milk"),
    position(track="Chouchou@2", ripe="mushroom " * 4 + "strawberry " * 2, market=""),
    play(position(hands=["salad", "salad"], market="snail duck"), m.Act(0, "market")),
    play(position(hands=["salad"], barn="salad", market="snail duck"), m.Act(0, "market")),
    play(
        position(track="Slurp@1", ripe="salad mushroom", rolls=[1], **LAST_ROUNDS),
        m.Act(0, "harvest"),
    ),
]


def scene(state, seat, locale="en"):
    chairs = [Chair(n + 1, name) for n, name in enumerate(["Ana", "Bo", "Cy", "Di"])]
    return Scene(state, Words(locale), chairs[: len(state.players)], PRESENTER.marks, [seat])


def positions():
    """From games that follow the hints more often than not."""
    yield from RARE
    for seed in range(24):
        dice = random.Random(seed)
        mode = dice.choice(["standard", "chief"])
        state = GAME.start(seed % 4 + 1, seed, face=dice.choice("AB"), mode=mode)
        while cue := GAME.computer.cue(state, range(len(state.players)), ()):
            yield state
            slip = [dice.choice(GAME.legal_moves(state))]
            state = play(state, *(slip if dice.random() < 0.15 else hints.suggest(state, cue.seat)))


@cache
def advised():
    with patch.object(hints.playout, "win_chance", return_value=0.5):
        asked = [(state, n % len(state.players)) for n, state in enumerate(positions())]
        asked += [(state, 0) for state in RARE]
        return [(s, seat, advice) for s, seat in asked if (advice := GAME.hint(s, seat, 1))]


def test_every_reason_and_kind_of_move_comes_up():
    assert {advice.reason for *_, advice in advised()} == REASONS
    kinds = set(m.AffamesMove.__args__) - {m.KeepRoll}
    assert {type(advice.moves[0]) for *_, advice in advised()} == kinds


def test_the_moves_are_legal_and_the_seats_own():
    for state, seat, advice in advised():
        play(state, *advice.moves)
        assert all(move.seat == seat or isinstance(move, m.Feed) for move in advice.moves)


def yields(state, move):
    """The foods that a move can bring nearer."""
    if isinstance(move, m.Pick):
        return move.crops
    what = state.roll.place if isinstance(move, m.Reroll) else move.__struct_fields__[-1]
    what = getattr(move, what, what)
    named = {"cowshed": ["milk"], "henhouse": ["egg"], "dairy": ["cheese"]}
    return state.ripe if what in ("harvest", "garden") else named.get(what, [what])


def is_true(state, advice):
    facts, move = advice.facts, advice.moves[0]
    visitor = state.visitor(facts.get("creature"))
    creature = visitor and state.creature(visitor)
    plan = [move for move in advice.moves if isinstance(move, m.Feed)]
    fed = plans.after(state, plan)
    match advice.reason:
        case "wanted" | "churn":
            food = facts["food"]
            brought = food if advice.reason == "wanted" else food == "cheese" and "milk"
            in_meal = any(meal.count(food) == facts["count"] > 0 for meal in creature.wants)
            return in_meal and visitor.step == facts["step"] and brought in yields(state, move)
        case "stock":
            return facts["coming"] == len(state.pile) > 0
        case "spare":
            return not state.pile
        case "room":
            return facts["plots"] == state.free_plots <= 1 and move.action == "harvest"
        case "market":
            foods = [card for card in state.market if card in FOODS]
            return facts == {"foods": len(foods), "cards": len(state.market)}
        case "mend":
            return facts["tiles"] == state.tiles < play(state, move).tiles
        case "idle":
            return isinstance(move, m.Pass)
        case "token" | "card":
            eaten = facts["food"] == PESTS[state.question.pests[0]] and move.victim is not None
            return eaten and (facts["food"] in state.barn) == (advice.reason == "token")
        case "burden":
            return visitor.fresh and move.creature == visitor.card
        case "delay":
            return visitor.step == 1 and move.creature == visitor.card
        case "repel":
            blown = play(state, move)
            spared = rounds.damage(state) - rounds.damage(blown)
            return (facts["blow"], facts["start"]) == (spared, blown.visitor(visitor.card).step)
        case "win":
            return fed.won
        case "save":
            return facts["tiles"] == rounds.damage(state) - rounds.damage(fed) > 0
        case "ahead":
            return visitor.step == facts["step"] > 0 and visitor not in fed.track
        case "keep":
            steps = [state.visitor(feed.creature).step for feed in feeding.feeds(state)]
            return not plan and min(steps) > 1 and len(state.track) > 1
        case "nobody":
            return not feeding.feeds(state)


def test_the_reasons_are_true():
    for state, _, advice in advised():
        assert is_true(state, advice), (advice, state)


def pressed(screen, named):
    """The live button with this label. One that plants is named by its crop."""
    rows = [row for row in screen.rows if not isinstance(row, Menu)]
    [payload] = [
        button.payload
        for row in rows
        for button in row
        if button.enabled
        and named in (plain(button.label), button.label, EMOJI.get(button.payload[-1]))
    ]
    return payload


@pytest.mark.parametrize("locale", LOCALES)
def test_a_hint_is_one_sentence_that_names_a_live_button(locale):
    for state, seat, advice in advised():
        seen = scene(state, seat, locale)
        text = PRESENTER.hint(seen, advice)
        assert text.endswith(".") and text.count(".") == 1 and "\n" not in text
        path = re.search(r"\*\*(.+?)\*\*(?: → \*\*(.+?)\*\*)?", text)
        payload = pressed(PRESENTER.board(seen), path[1])
        if path[2] and not isinstance(advice.moves[0], m.Kiss | m.Freeze | m.Gust):
            panel = PRESENTER.react(seen, payload)
            assert isinstance(panel, Panel) and pressed(panel.screen, path[2])


def test_the_wording():
    state = position(track="Vinaigrrr@3", market="")
    advice = GAME.hint(state, 0, 1)
    assert PRESENTER.hint(scene(state, 0), advice) == (
        "Plant **🥬**: **A**\u00a0Vinaigrrr wants 🥬🥬 and reaches the gate in 3 rounds."
    )


def test_the_chance_is_certain_when_the_end_is():
    last = {"phase": "feeding", "track": "Slurp@0", "tiles": 1, "pile": ""}
    assert GAME.hint(position(barn="milk", **last), 0, 1).chance == 1
    assert GAME.hint(position(**last), 0, 1).chance == 0


def test_a_seat_that_waits_for_others_gets_no_hint():
    assert GAME.hint(play(position(track="Slurp@1"), m.Pass(0)), 0, 1) is None
