"""What the board and the panels of Affamés say."""

from dataclasses import replace

import pytest

from rendering.affames import AffamesPresenter
from rendering.scene import Chair, Scene
from rendering.table import board
from rendering.words import LOCALES, Words
from rules.affames.moves import Act, EndRound, Pick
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
        "In any case, A reaches the gate.",
    ]


def test_plans_say_what_each_does_to_the_gate():
    assert plan_lines(track="Flanflan@0 Slurp@1 Omelor@2", barn="milk egg") == [
        "🍽️ A: C waits · B reaches the gate",
        "🍽️ B + C: A breaks a plank (5 left)",
    ]


def test_a_plans_line_names_only_those_whom_another_plan_would_stop():
    assert plan_lines(track="Slurp@1 Omelor@1 Chouchou@1", hands=["milk egg"]) == [
        "🍽️ A: keeps Ana's 🥚 · B reaches the gate",
        "🍽️ B: keeps Ana's 🥛 · A reaches the gate",
        "In any case, C reaches the gate.",
    ]


def test_a_plan_says_whose_cards_it_spends_or_keeps():
    assert plan_lines(track="Slurp@2 Flanflan@2", barn="milk", hands=["", "egg"]) == [
        "🍽️ A: keeps Bo's 🥚 · B waits",
        "🍽️ B: uses 🥛 + Bo's 🥚 · A waits",
    ]


def test_a_ticked_creature_that_no_plan_feeds_is_accounted_for():
    assert plan_lines(track="Slurp@2 Omelor@3", hands=["milk egg"]) == [
        "🍽️ A: uses Ana's 🥛",
        "-# B has to wait: each player feeds only one.",
    ]


def test_several_plans_leave_no_room_for_that_reminder():
    told = plan_lines(track="Slurp@2 Omelor@2 Chouchou@4", hands=["milk egg salad"])

    assert told == ["🍽️ A: keeps Ana's 🥚 · B waits", "🍽️ B: keeps Ana's 🥛 · A waits"]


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


def test_two_plans_share_a_row_with_the_other_buttons():
    state = position(phase="feeding", track="Slurp@2 Flanflan@2", barn="milk egg", powers=["gust"])

    assert labels(PRESENTER.board(scene(state, "fr"))) == [["A", "B", "Autre choix", "Pouvoirs"]]


def stories(state, *moves):
    """Each move's lines, as they are told once all are played."""
    history = []
    for move in moves:
        state, events = GAME.apply(state, move)
        history.append(events)
    return [PRESENTER.tell(scene(state), events) for events in history]


@pytest.mark.parametrize(
    ("market", "barn", "told"),
    [
        ("rat egg", "salad", "🐀🥚 at the market. The rat only eats 🧀."),
        ("rat egg", "cheese", "🐀🥚 at the market. The rat eats a 🧀 from the barn."),
        ("duck egg", "", "🦆🥚 at the market. The duck is harmless."),
        (
            "rat snail",
            "cheese",
            "🐀🐌 at the market. The rat eats a 🧀 from the barn. The snail only eats 🥬.",
        ),
    ],
)
def test_every_animal_from_the_market_is_accounted_for_on_one_line(market, barn, told):
    [story] = stories(position(track="Slurp@3", market=market, barn=barn), Act(0, "market"))

    assert read("\n".join(story)) == [f"🔴 Ana draws {told}"]


def test_a_harvest_roll_gives_way_to_the_crops_picked():
    state = position(track="Slurp@3", ripe="salad strawberry", rolls=[1])
    roll = Act(0, "harvest")

    [[asked]] = stories(state, roll)
    [rolled, [picked]] = stories(state, roll, Pick(0, ("salad",)))

    assert read(asked) == ["🔴 Ana rolls 1 for the harvest: a choice of crops."]
    assert (rolled, read(picked)) == ([], ["🔴 Ana harvests 🥬"])


def test_the_first_roll_is_still_in_the_recap_once_a_full_table_has_acted():
    state = position(
        4, track="Slurp@3", barn="cheese", ripe="salad strawberry", market="rat egg", rolls=[2, 1]
    )
    others = [Act(1, "harvest"), Pick(1, ("salad",)), Act(2, "market"), Act(3, "mushroom")]
    told = stories(state, Act(0, "cowshed"), *others)

    recap = board.recap(reversed(told), PRESENTER.recap_lines)

    assert read(recap)[0] == "-# 🔴 Ana rolls 2 at the cowshed: 🥛🥛"


def test_meals_are_told_in_the_order_of_their_letters():
    state = position(phase="feeding", track="Slurp@2 Omelor@2 Picnik@3", barn="milk egg")
    state, second = GAME.apply(state, feed(0, "Omelor", "egg"))
    state, first = GAME.apply(state, feed(1, "Slurp", "milk"))

    assert read(PRESENTER.tell(scene(state), second + first)[0]) == ["😋 Fed: A 🥛 and B 🥚"]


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
