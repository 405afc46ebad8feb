"""A review's chart and pages."""

from dataclasses import replace
from itertools import pairwise

import pytest

from rendering import PRESENTERS
from rendering.review import MORE, Pages, chart
from rendering.review.figures import about
from rendering.scene import Chair, Scene
from rendering.words import Words
from rules import GAMES
from rules.affames import moves as a
from rules.affames.review.claims import IdlePawn
from rules.claims import upheld
from rules.review import review as reviewed
from rules.review.findings import Gap, Habit, Lapse, Luck, Option, Praise, Review, TurningPoint
from rules.review.reviewer import Decision, Slip
from rules.tavernes import moves as t
from rules.tavernes import steps as turn_steps
from tests import phone
from tests.rendering.pictures import assert_names_fall_back, assert_small_and_true, fits_discord
from tests.rules import review_claims, reviews
from tests.rules.affames import positions as affames
from tests.rules.tavernes import positions as tavernes

EN = Words("en")


def point(state, played, best, *others, round=1, seat=0):
    return TurningPoint(
        decision=Decision(round, state, seat, played),
        round=round,
        played=Option(played, Gap(0.412, 0.02)),
        best=Option(best, None),
        others=[Option(moves, None) for moves in others],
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
    luck = Luck(9, 3, True, 0, events=(), after=None, is_good=False, gap=Gap(0.3, 0), claims=())
    review = chances(0.8, 0.754, 0.4, 0, points=[point(None, (), (), round=2)], luck=[luck])
    picture = chart.illustrate(review, ["Alice"], "Round", EN)
    assert picture.alt.endswith(
        "The team: 80, 80, 40, and 0% at the end. Round 2: turning point 1. Round 3: bad luck."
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


def test_an_answer_says_what_was_better():
    state = affames.position()
    turning = point(state, (a.Pass(0),), (a.Act(0, "cowshed"),))
    review = pages("affames", chances(1, 0, points=[turning]), state)
    assert review.answer(turning, turning.played).text.splitlines() == [
        "**That is what was played**, and there was better.",
        "🔷 Pass",
        "-# played · **costs about 40 wins in 100**",
        "🔺 🐄 Cowshed",
        "-# ⭐ **the best I found**",
    ]


def test_turns_are_told_by_what_sets_them_apart():
    state = tavernes.serving(tavernes.tavern(coins=7, beer=3))
    merchant, end = t.Buy(0, "merchant"), t.EndTurn(0)
    guest = t.Recruit(0, state.offer.guests[0])
    turning = point(state, (merchant, end), (guest, merchant, end), (merchant, guest, end))
    quiz = pages("tavernes", scores([0, 1], [0, 1], points=[turning]), state).quiz(turning)
    assert quiz.lines == ["🔷 Guest **A**", "🔺 Nothing more"]
    assert "Merchant" in quiz.in_common


def test_only_the_steps_that_a_turn_adds_are_told():
    state = tavernes.serving(tavernes.tavern(counter_guests=3))
    turning = point(state, (t.Donate(0), t.EndTurn(0)), (*[t.Donate(0)] * 3, t.EndTurn(0)))
    quiz = pages("tavernes", scores([0, 1], [0, 1], points=[turning]), state).quiz(turning)
    assert any("Monastery step\u00a0×2" in line for line in quiz.lines)


def test_a_turns_picture_offers_what_its_dice_can_pay_for(monkeypatch):
    state, shown = tavernes.serving(tavernes.tavern("4", dice="4")), []
    monkeypatch.setattr("rendering.tavernes.picture.illustrate_panel", lambda *a: shown.append(a))
    PRESENTERS["tavernes"].choices.illustrate(pages("tavernes", None, state).scene, 0)
    [(view, _)] = shown
    assert t.Buy(0, "merchant") in turn_steps.purchases(state.box, view.turn, 0)


@pytest.mark.parametrize(
    ("gap", "unit", "told"),
    [
        (Gap(0.17, 0.001), "chance", "about 15 wins in 100"),
        (Gap(0.17, 0.06), "chance", "about 20 wins in 100"),
        (Gap(13, 0.5), "points", "about 13 points"),
        (Gap(13, 2), "points", "about 15 points"),
    ],
)
def test_an_estimate_is_no_more_exact_than_its_error(gap, unit, told):
    assert about(gap, unit, EN) == told


def luck_of(game, state, move, *, is_good):
    step = reviews.step(game, state, [move], 1)
    claims = upheld(game.reviewer.explain_luck(step, 0, is_good=is_good), state, step.moves)
    luck = Luck(1, 1, False, 0, step.events, step.after, is_good, Gap(0.2, 0), claims)
    return pages(game.name, chances(1, 0, luck=[luck]), state).overview().text.splitlines()[2]


def test_luck_in_affames_says_what_came_and_whom_it_left_hungry():
    state = affames.position(track="Slurp@1", rolls=[0])
    told = luck_of(affames.GAME, state, a.Act(0, "cowshed"), is_good=False)
    assert told.endswith("rolls 0 at the cowshed: nothing. **A** (on step 1) still lacks 🥛.")


def test_luck_in_les_tavernes_says_what_was_drawn_and_what_is_usual():
    deck = "1 1 1 merchant merchant supplier waitress 6 6 6 5 5"
    state = tavernes.evening(tavernes.tavern(deck=deck, stage="bonus"), round=3)
    told = luck_of(tavernes.GAME, state, t.TakeGift(0, "die"), is_good=False)
    assert "guests 1️⃣1️⃣1️⃣, who can pay 3 coins, and 0 tavern cards. That deck averages" in told


def test_a_habit_its_tip_and_the_best_decision_replace_the_applause():
    state, idle = affames.position(), IdlePawn((a.Act(0, "cowshed"),))
    lapses = [Lapse(Decision(n, state, 0, ()), n, idle, Gap(0.02, 0)) for n in (2, 2, 5)]
    played = Option((a.Act(0, "market"),), None)
    others = [Option((a.Act(0, "salad"),), Gap(0.1, 0))]
    finest = TurningPoint(Decision(7, state, 1, played.moves), 3, played, played, others)
    found = replace(
        chances(1, 0),
        habits=[Habit(lapses, Gap(0.06, 0.01))],
        praise=Praise(finest, Gap(0.1, 0)),
        tip="discuss",
    )
    review = pages("affames", found, state)
    praise, habit, tip, _ = review.overview().text.splitlines()
    assert habit == "🔎 3 passes with an action left (rounds 2 and 5): about 5 wins in 100 in all"
    assert tip.endswith(EN("affames-tip.discuss")) and "Bruno" in praise and "about 10" in praise
    assert review.points == [finest] and "Well done" in review.answer(finest, played).text


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_the_fullest_review_goes_on_a_second_page_rather_than_off_the_phone(locale):
    state = affames.position(3, track="Slurp@1", rolls=[0])
    act, idle = (a.Act(0, "cowshed"),), IdlePawn(())
    points = [point(state, (a.Pass(0),), act, round=n) for n in (1, 2, 3)]
    played = Option(act, None)
    finest = TurningPoint(Decision(7, state, 1, act), 3, played, played, [])
    lapses = [Lapse(Decision(n, state, 0, ()), n, idle, Gap(0.02, 0)) for n in (1, 2, 3)]
    step = reviews.step(affames.GAME, state, act, 1)
    luck = Luck(1, 1, False, 0, step.events, step.after, False, Gap(0.2, 0), [])
    found = replace(
        chances(1, 0.5, 0.2, 0, points=points, luck=[luck] * 2),
        habits=[Habit(lapses, Gap(0.06, 0.01))] * 3,
        praise=Praise(finest, Gap(0.1, 0)),
        tip="discuss",
    )
    review = pages("affames", found, state, locale)
    first, second = review.overview(), review.more()
    assert max(map(phone.height, [first, second])) <= phone.HEIGHT
    assert first.rows[-1][-1].payload[-1] == MORE
    assert [(first.text + second.text).count(sign) for sign in "🏅🔎💡🌩"] == [1, 3, 1, 2]


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize(("name", "options"), [("affames", {"mode": "chief"}), ("tavernes", {})])
def test_every_claim_and_page_of_a_careless_game_has_words(name, options, locale):
    game, choices = GAMES[name], PRESENTERS[name].choices
    steps = reviews.play(game, game.start(2, seed=4, **options), seed=4, careless=50)
    for claim, state, moves, is_luck in review_claims.claims_of(game, steps):
        scene = pages(name, None, reviews.step(game, state, moves, 0).after, locale).scene
        if isinstance(claim, Slip):
            assert all(scene.say(f"{name}-slip.{claim.kind}", count=count) for count in (1, 2))
        else:
            assert choices.explain(scene if is_luck else replace(scene, state=state), claim)
    review = pages(name, reviewed(game, steps, seed=0, budget=300), steps[-1].after, locale)
    assert review.points and phone.height(review.overview()) <= phone.HEIGHT
    assert all(review.answer(point, point.best).text for point in review.points)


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
