"""Whouaaa's hints: the buttons that they name, and their words."""

import re

import pytest

from rendering.presenter import Play
from rendering.scene import Chair, Scene
from rendering.whouaaa import WhouaaaPresenter, controls, presses
from rendering.words import LOCALES, Words
from rules.computer import Advice
from rules.whouaaa.computer import hints
from rules.whouaaa.moves import Draw
from tests.rules.whouaaa.positions import GAME, laying, position
from tests.rules.whouaaa.test_computer import every_kind_of_move, pairs_of_moves

PRESENTER = WhouaaaPresenter()
CHAIRS = (Chair(1, "Ana"), Chair(2, "Bo"))


def hint(state, advice, locale="en"):
    scene = Scene(state, Words(locale), CHAIRS, PRESENTER.marks, mine=(state.seat,))
    return PRESENTER.hint(scene, advice)


def press(state, symbols):
    """The moves played by the buttons that show these symbols."""
    focus = ()
    for symbol in symbols:
        rows = controls.rows(state, presses.question(state, focus))
        (button,) = [
            b for row in rows for b in row if symbol in (b.label.removesuffix(" 🏠"), b.emoji)
        ]
        reaction = presses.react(state, button.payload)
        focus = None if isinstance(reaction, Play) else reaction.focus
    return reaction.moves


@pytest.mark.parametrize("locale", LOCALES)
def test_a_hint_is_one_sentence_whose_buttons_play_the_move(locale):
    for state, move in every_kind_of_move():
        told = hint(state, hints.explain(state, move), locale)
        sentence = re.fullmatch(r"(?:Try |Essaie )?(.+?)(\s?: [^.\n{}]+)?\.", told)
        (pressed,) = press(state, sentence[1].split(" → "))
        assert GAME.apply(state, pressed)[0] == GAME.apply(state, move)[0]


@pytest.mark.parametrize("locale", LOCALES)
def test_the_next_best_move_gets_a_second_sentence_with_its_own_buttons(locale):
    for state, move, other in pairs_of_moves():
        if (advice := hints.explain(state, move, other)).next_best:
            second = re.fullmatch(
                r"[^.]+\. [^,]+, ([^,]+), [^.\n{}]+\.", hint(state, advice, locale)
            )
            (pressed,) = press(state, second[1].split(" → "))
            assert GAME.apply(state, pressed)[0] == GAME.apply(state, other)[0]


def test_the_words():
    state = position("B5=NS", pool="lake NEy")
    advice = hints.explain(state, laying(state, "D5=SWy"))
    assert hint(state, advice) == "B → 2: this builds a house."
    assert hint(state, advice, "fr") == "B → 2\u00a0: tu construis une maison."


def test_without_claims_a_hint_only_names_its_buttons():
    state = position("B5=NS", pool="lake NEy")
    advice = Advice([laying(state, "D5=SWy")], next_best=Advice([Draw(state.seat)]))
    assert hint(state, advice) == "Try B → 2."


def test_the_first_hint_is_to_draw():
    state = GAME.start(2, 1)
    advice = GAME.hint(state, state.seat, 1)
    assert hint(state, advice) == "🎲: the pile’s 20 tiles hide 4 settlers of your colour."
