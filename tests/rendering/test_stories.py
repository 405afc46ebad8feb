"""The story that opens a game's lesson and its rules, and its voice in the recap."""

import pickle

import pytest

from rendering.screen import Screen
from rendering.teaching import lessons, pages
from rendering.words import LOCALES, Words
from rules.affames.box import FOODS
from tests import phone
from tests.rendering.pictures import assert_small_and_true

OURS = ("affames", "whouaaa", "tavernes")


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("game", OURS)
def test_the_lesson_and_the_rules_open_on_the_story_which_fits_a_phone(game, locale):
    say = Words(locale)
    first, second = (pages.rules_page(say, game, page, 0) for page in (1, 2))

    for screen in (lessons.opening(game, say, "Ana"), first):
        assert screen.text.startswith(say(f"{game}-story"))
        assert pickle.loads(pickle.dumps(screen.picture)).alt == say(f"{game}-story.alt")
        assert phone.height(screen) <= phone.HEIGHT
    assert second.text.startswith(say(f"{game}-rules-1")) and not second.picture


@pytest.mark.parametrize("game", OURS)
def test_the_storys_picture_is_small_and_its_colours_true(game):
    assert_small_and_true(lessons.opening(game, Words("en"), "Ana").picture)


@pytest.mark.parametrize("locale", LOCALES)
def test_a_meal_and_the_endings_of_affames_take_one_line_each(locale):
    say = Words(locale)
    dishes = [(say(f"affames-dish.{food}"), "🥛") for food in FOODS]
    dishes.append((say("affames-dish.several"), "🥛" * 4))

    for dish, foods in dishes:
        told = say("affames-fed", creature="**W**", dish=dish, foods=foods)
        assert phone.height(Screen(told)) == phone.height(Screen("A"))
    defeat = say("affames-defeat", round=12, score=20)
    assert phone.height(Screen(defeat)) == phone.height(Screen("A"))
    achieved = [say("affames-achieved", fed=fed, everyone=24, round=12) for fed in (0, 1, 20)]
    for heading in (say("affames-victory"), *achieved):
        assert phone.height(Screen(heading)) == phone.height(Screen("## A"))


def test_the_first_lesson_of_affames_goes_to_the_market():
    assert "act.market" in [step.press for step in lessons.lessons_of("affames")[0].steps]
