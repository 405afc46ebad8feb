import pytest

from rendering import lessons
from rendering.screen import Menu
from rendering.words import Words
from rules import GAMES


def presses(screen):
    """Every press that a screen allows, with what its control shows."""
    for row in screen.rows:
        if isinstance(row, Menu):
            yield from (((*row.payload, choice.word), choice.label) for choice in row.choices)
        else:
            yield from ((b.payload, b.label or b.emoji) for b in row if b.enabled)


def steps(game, say):
    screen = lessons.begin(game, say, "Ana")
    for done, step in enumerate(lessons.lesson_of(game).steps):
        wanted = tuple(step.press.split("."))
        yield done, screen, wanted
        screen = lessons.answer(game, say, "Ana", done, wanted)


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_each_step_offers_its_press_and_explains_every_other(game, locale):
    say = Words(locale)
    for done, screen, wanted in steps(game, say):
        offered = dict(presses(screen))
        assert wanted in offered
        for wrong in set(offered) - {wanted}:
            again = lessons.answer(game, say, "Ana", done, wrong)
            assert again.text == say(f"{game}-lesson-{done + 1}.wrong") + "\n" + screen.text
            assert again.address == screen.address


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_whouaaa_points_at_each_button_without_a_word(locale):
    for _, screen, wanted in steps("whouaaa", Words(locale)):
        assert f"# 👉 {dict(presses(screen))[wanted]}" in screen.text
