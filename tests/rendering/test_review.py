"""A review's chart and pages."""

from itertools import pairwise

import pytest

from rendering import PRESENTERS
from rendering.review import Pages, chart
from rendering.scene import Chair, Scene
from rendering.words import Words
from rules import GAMES
from rules.affames import moves as a
from rules.review import Decision, Luck, Option, Review, TurningPoint
from rules.tavernes import moves as t
from rules.tavernes import steps as turn_steps
from rules.tavernes.events import Drew, Rolled
from tests import phone
from tests.rendering.pictures import assert_names_fall_back, assert_small_and_true, fits_discord
from tests.rules import reviews
from tests.rules.affames import positions as affames
from tests.rules.tavernes import positions as tavernes

EN = Words("en")


def point(state, played, best, *others, round=1, seat=0, worths=(0.304, 0.716)):
    low, high = worths
    return TurningPoint(
        decision=Decision(round, state, seat, played),
        round=round,
        played=Option(played, low, is_worse=True),
        best=Option(best, high, is_worse=False),
        others=[Option(moves, high, is_worse=False) for moves in others],
    )


def chances(*line, points=(), luck=()):
    return Review("chance", "chance", [*range(1, len(line))], [line], points, luck)


def scores(*lines, points=()):
    return Review("points", "score", [*range(1, len(lines[0]))], lines, points, [])


def pages(game, review, state, locale="en"):
    presenter, names = PRESENTERS[game], ["Alice", "Bruno", "Chloé"][: GAMES[game].seats(state)]
    chairs = [Chair(number, name) for number, name in enumerate(names, 1)]
    return Pages(review, presenter, Scene(state, Words(locale), chairs, presenter.marks), game)


def test_the_alt_text_has_all_that_the_chart_shows():
    luck = Luck(9, 3, opens_round=True, seat=0, events=(), after=None, gain=-0.3)
    review = chances(0.8, 0.754, 0.4, 0, points=[point(None, (), (), round=2)], luck=[luck])
    picture = chart.illustrate(review, ["Alice"], "Round", EN)
    assert picture.alt.endswith(
        "The team: 80, 75, 40, and 0% at the end. Round 2: turning point 1. Round 3: bad luck."
    )
    assert_small_and_true(picture)


def test_a_higher_chance_is_drawn_higher():
    image = chart.illustrate(chances(0.9, 0.25, 0.5), [""], "Round", EN).paint()
    scale, team = chart.Scale(2, range(0, 101, 25)), (0x8D, 0x62, 0xD6)
    marks = [(scale.x(column), scale.y(height)) for column, height in enumerate((90, 25, 50))]
    assert [image.getpixel(mark) for mark in marks] == [team] * 3
    assert marks[0][1] < marks[2][1] < marks[1][1]


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_rivals_are_named_in_the_legend(locale):
    review = scores([5, 30, 90], [5, 20, 110])
    assert_names_fall_back(lambda names: chart.illustrate(review, names, "", Words(locale)), locale)


@pytest.mark.parametrize("line", [[0, 0], [7, 7, 7], [-12, 3], [5, 139], [*range(400)]])
def test_any_scores_fit_the_grid_and_the_alt_text(line):
    review = scores(line, line)
    grid, picture = chart.grid_for(review), chart.illustrate(review, ["é" * 80, ""], "Round", EN)
    assert 2 <= len(grid) <= 6 and grid[0] <= min(line) and max(line) <= grid[-1]
    assert fits_discord(picture.alt) and picture.png()


@pytest.mark.parametrize("wanted", [[160] * 5, [900] * 5, [200, 230, 600, 880, 900]])
def test_badges_neither_overlap_nor_leave_the_paper(wanted):
    places = chart.spread(wanted)
    assert all(right - left >= chart.BADGE for left, right in pairwise(places))
    assert chart.PAPER.x < places[0] and places[-1] + chart.BADGE // 2 < chart.PAPER.right


def test_a_question_is_the_same_whichever_option_was_best():
    state, moves = affames.position(), [(a.Act(0, "market"),), (a.Pass(0),), (a.Act(0, "salad"),)]

    def asked(*options):
        turning = point(state, *options)
        screen = pages("affames", chances(1, 0, points=[turning]), state).question(turning)
        return screen.text, screen.rows

    assert asked(*moves) == asked(*reversed(moves))


def test_an_answer_says_what_was_better_and_its_figures_add_up():
    state = affames.position()
    turning = point(state, (a.Pass(0),), (a.Act(0, "cowshed"),))
    review = pages("affames", chances(1, 0, points=[turning]), state)
    assert review.answer(turning, turning.played).text.splitlines() == [
        "**That is what was played**, and there was better.",
        "🔷 Pass",
        "-# wins 30% of the time · played",
        "🔺 🐄 Cowshed",
        "-# wins 72% of the time · ⭐ **better by 42 wins in 100**",
    ]


def test_turns_are_told_by_what_sets_them_apart():
    state = tavernes.serving(tavernes.tavern(coins=7, beer=3))
    merchant, end = t.Buy(0, "merchant"), t.EndTurn(0)
    guest = t.Recruit(0, state.offer.guests[0])
    turning = point(state, (merchant, end), (guest, merchant, end), (merchant, guest, end))
    quiz = pages("tavernes", scores([0, 1], [0, 1], points=[turning]), state).quiz(turning)
    assert quiz.lines == ["🔷 Guest **A** · Keep 2 coins", "🔺 Keep 2 coins and 2 beer"]
    assert "Merchant" in quiz.in_common


def test_a_step_that_is_repeated_is_told_once():
    state = tavernes.serving(tavernes.tavern(counter_guests=2))
    turning = point(state, (t.EndTurn(0),), (t.Donate(0), t.Donate(0), t.EndTurn(0)))
    quiz = pages("tavernes", scores([0, 1], [0, 1], points=[turning]), state).quiz(turning)
    assert any("Send a counter guest\u00a0×2" in line for line in quiz.lines)


def test_a_turns_picture_offers_what_its_dice_can_pay_for(monkeypatch):
    state, shown = tavernes.serving(tavernes.tavern("4", dice="4")), []
    monkeypatch.setattr("rendering.tavernes.picture.illustrate_panel", lambda *a: shown.append(a))
    PRESENTERS["tavernes"].choices.illustrate(pages("tavernes", None, state).scene, 0)
    [(view, _)] = shown
    assert t.Buy(0, "merchant") in turn_steps.purchases(state.box, view.turn, 0)


def test_luck_names_even_a_cause_that_the_board_does_not_tell():
    state = tavernes.evening()
    luck = Luck(1, 1, True, 0, [Drew(0, ()), Rolled()], state, gain=-6)
    review = Review("points", "score", [1], [[0, 1], [0, 1]], [], [luck])
    told = pages("tavernes", review, state).overview().text
    assert "−6 points\n-# 🃏 The cards are drawn. 🎲 The dice clatter onto the coasters." in told


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize(("name", "options"), [("affames", {"mode": "chief"}), ("tavernes", {})])
def test_every_choice_of_a_game_can_be_asked_on_a_phone(name, options, locale):
    game, heights = GAMES[name], []
    steps = reviews.play(game, game.start(3, seed=2, **options), seed=2)
    for decision in game.reviewer.decisions(steps):
        found = game.reviewer.alternatives(game, decision, seed=0)
        for moves in found:
            scene = pages(name, None, decision.state, locale).scene
            assert all(PRESENTERS[name].choices.describe(scene, moves))
        others = [moves for moves in found if moves != decision.moves][:2]
        if others and decision.number % 3 == 0:
            turning = point(decision.state, decision.moves, *others, seat=decision.seat)
            review = pages(name, chances(1, 0, points=[turning]), steps[-1].after, locale)
            heights.append(phone.height(review.question(turning)))
    assert len(heights) > 5 and sorted(heights)[len(heights) * 9 // 10 - 1] <= phone.HEIGHT


def test_a_game_shows_its_choices_if_and_only_if_it_has_a_review():
    assert all(
        hasattr(game, "reviewer") == bool(PRESENTERS[name].choices) for name, game in GAMES.items()
    )
