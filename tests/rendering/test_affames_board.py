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


def test_kept_food_is_only_for_a_creature_whose_share_gets_it():
    told = plan_lines(track="Flanflan@1 Milkshrik@2 Kaboum@3", barn="milk")
    assert told[1] == "🍽️ Nobody: keeps 🥛 for A · C waits"
    told = plan_lines(track="Milkshrik@1 Yoyolk@2 Kaboum@3", barn="egg", hands=["", "milk"])
    assert told[1] == "🍽️ Nobody: keeps Bo's 🥛 for A · C waits"


def test_food_that_a_creature_does_not_eat_is_not_said_to_be_for_it():
    told = plan_lines(track="Milkshrik@1 Flanflan@3", barn="milk egg")
    assert told[1] == "🍽️ Nobody: keeps 🥛 for A · B waits"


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


def red(screen):
    return [button.label for row in screen.rows for button in row if button.style == "danger"]


@pytest.mark.parametrize(
    ("given", "rescue"),
    [
        ({"powers": ["freeze", "gust"]}, "✨ 🔵 Bo's Gust can still save the village."),
        ({"mode": "chief"}, "✨ 🔴 Ana's chief's bonus can still save the village."),
        (
            {"track": "Slurp@0 Omelor@0 Chouchou@0", "tiles": 1, "powers": ["gust", "bonus"]},
            None,  # Each would save a plank, but not the game.
        ),
        (
            {"track": "Kaboum@0", "powers": ["bonus"]},
            "✨ With a lucky roll, 🔴 Ana's Bonus Action can still save the village.",
        ),
        (
            {"track": "Chouchou@0 Pipelou@0", "powers": ["gust", "bonus"]},
            "✨ 🔴 Ana's Gust and 🔵 Bo's Bonus Action can still save the village.",
        ),
    ],
)
def test_the_press_that_loses_is_red_and_told_with_what_would_save_the_game(given, rescue):
    state = position(phase="feeding", **{"track": "Slurp@0", "tiles": 1} | given)
    screen, reaction = (
        PRESENTER.board(scene(state)),
        PRESENTER.react(scene(state, mine=[0]), ("plan",)),
    )

    assert red(screen) == ["End the round and lose"]
    assert "the game is lost" in read(screen.text)[1]
    if rescue:
        assert read(screen.text)[2:] == [rescue]
        assert read(reaction.screen.text)[:2] == ["💥 This loses the game.", rescue]
    else:
        assert read(screen.text)[2:] == ["-# Nothing can save the village now."]
        assert reaction.moves == [EndRound(0)]


def test_a_plan_that_loses_is_red_too():
    state = position(phase="feeding", track="Slurp@0 Chouchou@0", tiles=1, barn="milk")

    assert red(PRESENTER.board(scene(state))) == ["Feed A and lose"]


def test_actions_that_surely_lose_are_red_and_confirmed_and_the_others_named():
    seen = scene(position(1, track="Slurp@0", tiles=1), mine=[0])
    screen = PRESENTER.board(seen)

    assert read(screen.text) == ["💥 Red loses the game: pick Cowshed / Gate."]
    assert red(screen) == ["Henhouse", "Plant", "Plant", "Plant", "Pass"]
    assert "loses the game" in PRESENTER.react(seen, ("pass",)).screen.text
    assert PRESENTER.react(seen, ("act", "gate")).moves == [Act(0, "gate")]


def test_keeping_a_0_is_red_when_only_a_reroll_can_save_the_game():
    state = position(2, track="Kaboum@0", tiles=1, powers=["reroll"], rolls=[0, 0], face="B")
    state = play(state, Act(1, "henhouse"), Act(0, "cowshed"))

    assert red(PRESENTER.board(scene(state))) == ["End the round and lose", "Keep the 0"]


def test_no_action_is_red_while_a_friend_can_still_save_the_game():
    assert red(PRESENTER.board(scene(position(2, track="Slurp@0", tiles=1)))) == []


def test_the_first_meal_warns_that_it_ends_the_chiefs_bonus_unless_it_wins():
    state = position(phase="feeding", track="Slurp@3", barn="milk", mode="chief")
    last = position(phase="feeding", track="Slurp@3", barn="milk", mode="chief", pile="")
    meal = [feed(0, "Slurp", "milk")]

    assert "has not taken the chief's bonus" in PRESENTER.warnings(scene(state), meal)["c"]
    assert PRESENTER.warnings(scene(last), meal) == {}


@pytest.mark.parametrize("locale", LOCALES)
def test_every_button_has_a_word_and_at_most_40_characters_whatever_the_names(locale):
    given = {"track": "Béchamolosse@1", "hands": ["cheese"] * 2, "market": "rat egg"}
    state = position(**given, powers=["gust", "reroll"], rolls=[0], mode="chief")
    doomed = position(
        4,
        phase="feeding",
        tiles=1,
        barn="milk egg salad strawberry",
        track="Slurp@0 Omelor@0 Chouchou@0 Pipelou@0 Champignouf@0",
    )
    states = [play(state, Act(0, "market")), play(state, Act(0, "cowshed")), doomed]
    scenes = [
        replace(
            scene(s, locale, [0]), chairs=[Chair(n + 1, "W" * 32) for n in range(len(s.players))]
        )
        for s in states
    ]
    screens = [*map(PRESENTER.board, scenes), PRESENTER.watch(scenes[1], ("powers",))]

    for screen in screens:
        shown = [label for row in labels(screen) for label in row]
        faces = [(button.emoji, button.label) for row in screen.rows for button in row]
        assert len(set(faces)) == len(faces) and all(0 < len(label) <= 40 for label in shown)


def test_the_boards_picture_marks_what_the_last_move_changed():
    before = position(track="Slurp@3")
    seen = scene(play(before, Act(0, "salad")))

    marked, unmarked = (PRESENTER.board(s).picture for s in (replace(seen, before=before), seen))

    assert marked.paint() != unmarked.paint()
