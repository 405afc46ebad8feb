import re
from dataclasses import replace

import pytest

from rendering.screen import Menu, Screen
from rendering.teaching import lessons
from rendering.teaching.lessons import Progress, Step
from rendering.words import Words
from rules import GAMES
from rules.affames.box import CROPS
from tests import phone


def name_of(button):
    """The crops share one label, so each goes with its sign."""
    is_crop = button.payload[-1] in CROPS
    return f"{button.emoji} {button.label}" if is_crop else button.label or button.emoji


def presses(screen):
    """Every press that a screen allows, with what its control shows."""
    for row in screen.rows:
        if isinstance(row, Menu):
            yield from (((*row.payload, choice.word), choice.label) for choice in row.choices)
        else:
            yield from ((b.payload, name_of(b)) for b in row if b.enabled)


def steps(game, say):
    """Through all of a game's lessons, by their own buttons."""
    screen = lessons.screen(Progress(game), say, "Ana")
    while True:
        place = lessons.progress_of(*screen.address.split(":"))
        if place.step:
            wanted = tuple(place.step.press.split("."))
            yield place, screen, wanted
        elif (wanted := lessons.NEXT_LESSON) not in dict(presses(screen)):
            assert place.number == len(lessons.lessons_of(game))
            return
        screen = lessons.answer(place, say, "Ana", wanted)
        assert screen.address != place.address


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_each_step_offers_its_press_and_says_what_every_other_is_for(game, locale):
    say = Words(locale)
    for place, screen, wanted in steps(game, say):
        offered = dict(presses(screen))
        # Several choices of a menu may be wanted at once.
        assert any(wanted[: len(press)] == press for press in offered), place
        for wrong in set(offered) - {wanted}:
            again = lessons.answer(place, say, "Ana", wrong)
            purpose_text = lessons.purpose_text(game, say, wrong)
            assert purpose_text.startswith(game), f"No text says what {wrong} is for."
            purpose = say(purpose_text, label=offered[wrong])
            assert again.text.startswith(purpose) and again.text.endswith(screen.text)
            assert again.address == screen.address


@pytest.mark.parametrize("game", GAMES)
def test_each_step_shows_its_button_without_scrolling(game):
    """In French, which is the longer. Buttons below the wanted one may be out of sight."""
    for place, screen, wanted in steps(game, Words("fr")):
        rows = list(screen.rows)
        while any(wanted[: len(p)] == p for p, _ in presses(Screen(rows=rows[:-1]))):
            rows.pop()
        assert phone.height(replace(screen, rows=rows)) <= phone.HEIGHT, place


def test_a_button_with_no_text_of_its_own_is_named():
    say = Words("en")
    assert say(lessons.purpose_text("chess", say, ("castle",)), label="Castle").count("Castle") == 1


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_whouaaa_points_at_each_button_without_a_word(locale):
    for _, screen, wanted in steps("whouaaa", Words(locale)):
        assert f"# 👉 {dict(presses(screen))[wanted]}" in screen.text


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_affames_calls_each_button_by_its_label(locale):
    named = [
        (found[1], dict(presses(screen))[wanted])
        for _, screen, wanted in steps("affames", Words(locale))
        if (found := re.search(r"(?:[Pp]ress|[Aa]ppuie sur) \*\*(.+?)\*\*", screen.text))
    ]
    assert len(named) > 10 and all(name == label for name, label in named), named


def test_a_step_without_a_press_only_explains(monkeypatch):
    [first, *_] = lessons.lessons_of("affames")
    explaining = lessons.Lesson(first.players, first.seed, (Step(), Step()))
    monkeypatch.setattr(lessons, "lessons_of", lambda game: [explaining])
    before = lessons.screen(Progress("affames"), Words("en"), "Ana")
    assert [b.label for row in before.rows[:1] for b in row if b.style == "go"] == ["Next"]
    after = lessons.answer(Progress("affames"), Words("en"), "Ana", lessons.NEXT_STEP)
    assert "2/2" in after.heading and after.picture.alt == before.picture.alt


@pytest.mark.parametrize("stamp", ["", "t", "l0s0", "l3s0", "l1s99", "l1s-1"])
def test_a_place_that_no_lesson_has_is_not_read(stamp):
    assert lessons.progress_of("affames", stamp) is None
