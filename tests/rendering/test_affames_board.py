"""What the board and the panels of Affamés say."""

from dataclasses import replace

import pytest

from rendering.affames import AffamesPresenter
from rendering.scene import Chair, Scene
from rendering.words import LOCALES, Words
from rules.affames.moves import Act, EndRound
from tests import phone
from tests.rules.affames.positions import GAME, feed, play, position

PRESENTER = AffamesPresenter()


def scene(state, locale="en", mine=()):
    chairs = [Chair(n + 1, name) for n, name in enumerate(["Ana", "Bo", "Cy", "Di"])]
    return Scene(state, Words(locale), chairs[: len(state.players)], PRESENTER.marks, mine)


def read(text):
    return text.replace("*", "").replace("\u00a0", " ").split("\n")


def plan_lines(**given):
    return read(PRESENTER.board(scene(position(phase="feeding", **given))).text)[1:]


def labels(screen):
    return [[button.label for button in row] for row in screen.rows]


def test_a_plan_says_for_whom_it_keeps_food_and_what_all_share_is_said_once():
    assert plan_lines(track="Milkshrik@1 Omelor@1 Slurp@3", barn="milk egg") == [
        "🍽️ B + C: uses 🥚🥛",
        "🍽️ B: keeps 🥛 for A · C waits",
        "Then A reaches the gate.",
    ]


def test_plans_say_what_each_does_to_the_gate():
    assert plan_lines(track="Flanflan@0 Slurp@1 Omelor@2", barn="milk egg") == [
        "🍽️ A: uses 🥚🥛 · C waits · B reaches the gate",
        "🍽️ B + C: uses 🥚🥛 · A breaks a plank (5 left)",
    ]


def test_a_plan_says_whose_cards_it_spends_or_keeps():
    assert plan_lines(track="Slurp@2 Flanflan@2", barn="milk", hands=["", "egg"]) == [
        "🍽️ A: keeps Bo's 🥚 card · B waits",
        "🍽️ B: uses 🥛 + Bo's 🥚 card · A waits",
    ]


def test_a_ticked_creature_that_no_plan_feeds_is_accounted_for():
    assert plan_lines(track="Slurp@2 Omelor@3", hands=["milk egg"]) == [
        "🍽️ A: uses Ana's 🥛 card",
        "-# B has to wait: a player feeds only one.",
    ]


def test_a_frozen_creature_is_not_said_to_reach_the_gate():
    state = position(phase="feeding", track="Slurp@1 Omelor@1", powers=["freeze"])
    frozen = play(state, GAME.legal_moves(state)[-1])

    assert read(PRESENTER.board(scene(frozen)).text)[1:] == ["Then A reaches the gate."]


def test_three_long_plans_keep_to_one_line_of_buttons():
    track = "Slurp@2 Omelor@2 Chouchou@2 Pipelou@2"
    state = position(3, phase="feeding", track=track, barn="milk egg salad strawberry")
    [plans, _] = PRESENTER.board(scene(state, "fr")).rows

    assert [button.label for button in plans] == ["A + B + C", "A + B + D", "A + C + D"]


def test_a_question_has_only_its_answers_and_they_name_the_food():
    state = position(barn="salad", hands=["salad"], market="snail duck", powers=["gust"])
    asked = play(state, Act(1, "market"))

    assert labels(PRESENTER.board(scene(asked))) == [["The barn's lettuce", "Ana's lettuce"]]
    assert labels(PRESENTER.board(scene(asked, "fr"))) == [["Salade de la grange", "Salade d’Ana"]]


@pytest.mark.parametrize("locale", LOCALES)
def test_each_row_of_actions_is_one_line_on_a_phone(locale):
    state = position(track="Slurp@3", tiles=3, barn="milk", ripe="salad", powers=["gust"])
    rows = PRESENTER.board(scene(state, locale)).rows

    assert [(len(row), phone.row_lines(row)) for row in rows] == [(3, 1), (4, 1), (4, 1)]


def test_the_busiest_end_of_a_round_is_told_in_three_lines():
    track = "Slurp@0 Omelor@0 Kaboum@0 Picnik@1"
    state = position(3, phase="feeding", track=track, barn="milk egg", unripe="salad")
    events = []
    for move in (feed(0, "Slurp", "milk"), feed(1, "Omelor", "egg"), EndRound(0)):
        state, happened = GAME.apply(state, move)
        events += happened

    assert read("\n".join(PRESENTER.tell(scene(state), events))) == [
        "😋 Fed: A 🥛 and B 🥚",
        "💥 C breaks 2 planks. ⚠️ D reaches the gate.",
        "🌙 Round 2. E, F and G arrive. Now ripe: 🥬",
    ]


@pytest.mark.parametrize("mine", [[0], [0, 1]])
def test_bonus_actions_buttons_come_right_under_its_text(mine):
    state = position(3, track="Slurp@3", tiles=3, powers=["bonus", "repair", "gust"])
    panel = PRESENTER.react(scene(state, mine=mine), ("powers",)).screen

    assert read(panel.text)[-2] == "➕ Bonus Action · 🔴 Ana"
    assert panel.rows[0][0].payload == ("bonus", "cowshed")


def test_the_boards_picture_marks_what_the_last_move_changed():
    before = position(track="Slurp@3")
    seen = scene(play(before, Act(0, "salad")))

    marked, unmarked = (PRESENTER.board(s).picture for s in (replace(seen, before=before), seen))

    assert marked.paint() != unmarked.paint()
