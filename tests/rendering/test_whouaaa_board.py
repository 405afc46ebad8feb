"""Whouaaa's board as a child meets it: its warnings, its buttons and its few words."""

import random
from dataclasses import replace

import pytest

from rendering.presenter import Look
from rendering.scene import Chair, Scene
from rendering.screen import Screen
from rendering.table import board
from rendering.whouaaa import WhouaaaPresenter, picture, presses
from rendering.words import LOCALES, Words
from rules.whouaaa import dead_ends, turn
from rules.whouaaa.events import Stuck
from tests import phone
from tests.rules.whouaaa.positions import GAME, cell, laying, position

PRESENTER = WhouaaaPresenter()
CHAIRS = (Chair(1, "Camille"), Chair(2, "Mamie Zoé"))
ONE_ROAD = "B5=NS D5=mountain"  # Yellow can only carry on at B4.


def scene_of(state, focus=(), locale="en"):
    return Scene(state, Words(locale), CHAIRS, PRESENTER.marks, (state.seat,), focus)


def buttons(screen):
    return [button for row in screen.rows for button in row]


def warned(state, *focus):
    """The faces of the red buttons."""
    screen = PRESENTER.board(scene_of(state, focus))
    red = [button.emoji + button.label for button in buttons(screen) if button.style == "danger"]
    assert ("🚧" in screen.text) == ("🚧" in screen.picture.alt) == ("🚧" in "".join(red))
    return red


def test_an_obstacle_on_the_last_road_is_warned_of_if_it_can_be_swallowed():
    assert warned(position(ONE_ROAD, drawn="mountain")) == ["🚧1"]


def test_a_forced_move_is_not_warned_of():
    assert warned(position(ONE_ROAD, drawn="lake")) == []


def test_blocking_one_road_of_two_is_not_warned_of():
    assert warned(position("B5=NS", drawn="mountain")) == []


def test_only_the_way_that_leads_nowhere_is_warned_of():
    state = position(f"{ONE_ROAD} C4=lake", drawn="NE")
    assert warned(state) == []
    assert warned(state, "at", "NE", str(cell("B4"))) == ["🐸🚧"]


def test_a_cell_is_warned_of_when_all_its_ways_lead_nowhere():
    state = position(f"{ONE_ROAD} C4=lake A4=lake", pool="NE")
    assert warned(state, "take", "NE") == ["🚧1"]


def test_a_house_keeps_the_road_open():
    state = position(f"{ONE_ROAD} C4=lake A4=lake", pool="NEy")
    assert warned(state, "take", "NEy") == []


def test_blocking_the_partners_last_road_is_warned_of():
    state = position("B1=lake D2=NS D3=NS D4=NS D5=NS B5=NS", drawn="lake")
    assert warned(state) == ["🚧1"]


def test_a_shortcut_that_frees_nothing_is_warned_of():
    state = position("B5=NS B4=NS B3=lake A5=lake C5=mountain D5=mountain")
    assert warned(state, "shortcut") == ["🚧2"]


def test_the_last_tile_needs_no_road_after_it():
    assert warned(position(ONE_ROAD, drawn="mountain", pile="")) == []


def test_a_blocked_child_is_told_of_the_shortcut():
    screen = PRESENTER.board(scene_of(position(f"{ONE_ROAD} B4=lake")))
    assert [button.emoji for button in buttons(screen)] == ["🌈"] and "Blocked!" in screen.text


def test_an_obstacle_that_can_be_swallowed_is_named_with_both_choices():
    screen = PRESENTER.board(scene_of(position("B5=NS", drawn="mountain")))
    assert screen.text == "**A mountain!** Lay it, or eat it 😋"


@pytest.mark.parametrize(
    ("state", "focus", "faces"),
    [
        (position("B5=NS B3=NSy", pool="NE lake NSy"), (), ["C 🏠"]),
        (position("B5=NS B3=NSy", drawn="NS"), (), ["1 🏠"]),
        (position("B5=NS C4=EWy", drawn="NE"), ("at", "NE", str(cell("B4"))), ["🐸🏠"]),
        (position("B5=NSy", drawn="mountain"), (), ["1 🏠", "😋🏠"]),
    ],
)
def test_a_choice_that_builds_a_house_shows_it_on_its_button_and_in_the_picture(
    state, focus, faces
):
    screen = PRESENTER.board(scene_of(state, focus))
    unmarked = replace(presses.question(state, focus), building=())

    assert [b.emoji + b.label for b in buttons(screen) if b.style == "go"] == faces
    assert screen.picture.alt.count("🏠") == len(faces)
    names = [chair.name for chair in CHAIRS]
    assert screen.picture.paint() != picture.illustrate(state, names, Words("en"), unmarked).paint()


def can_build(scene, payload):
    reaction = PRESENTER.react(scene, payload)
    if not isinstance(reaction, Look):
        return GAME.apply(scene.state, reaction.moves[0])[0].score > scene.state.score
    scene = replace(scene, focus=reaction.focus)
    forward = [button for button in buttons(PRESENTER.board(scene)) if button.emoji != "↩️"]
    return any(can_build(scene, button.payload) for button in forward)


def test_a_button_shows_a_house_exactly_when_it_leads_to_one():
    seen = set()
    for state in random_positions(4):
        for scene in questions(state, "en"):
            for button in buttons(PRESENTER.board(scene)):
                if button.emoji != "↩️":
                    seen.add(("🏠" in button.label, can_build(scene, button.payload)))
    assert seen == {(True, True), (False, False)}


def random_positions(games):
    for seed in range(games):
        dice, state = random.Random(seed), GAME.start(2, seed)
        while not state.over:
            yield state
            state, _ = GAME.apply(state, dice.choice(GAME.legal_moves(state)))


def test_no_tile_ends_the_game_unwarned_when_another_would_not():
    seen = 0
    for state in random_positions(40):
        if not state.drawn:
            continue
        moves = GAME.legal_moves(state)
        partner = 1 - state.seat
        fatal = {move for move in moves if Stuck(partner) in GAME.apply(state, move)[1]}
        if fatal and len(fatal) < len(moves) and turn.open_cells(state, partner):
            seen += 1
            assert fatal <= dead_ends.avoidable(state)
    assert seen


def questions(state, locale, focus=()):
    """Every step of a turn, by its own buttons."""
    scene = scene_of(state, focus, locale)
    yield scene
    for button in buttons(PRESENTER.board(scene)):
        reaction = PRESENTER.react(scene, button.payload)
        if isinstance(reaction, Look) and button.emoji != "↩️":
            yield from questions(state, locale, reaction.focus)


@pytest.mark.parametrize("locale", LOCALES)
def test_one_line_parts_the_picture_from_buttons_that_are_never_grey(locale):
    prompts = set()
    for state in random_positions(6):
        for scene in questions(state, locale):
            screen = board.running(PRESENTER, scene, "The recap.", [state.seat], [])
            assert all(button.style != "plain" for button in buttons(screen))
            prompts.add(screen.text)
    assert len(prompts) > 12
    one_line = phone.height(Screen("A"))
    assert [text for text in prompts if phone.height(Screen(text)) > one_line] == []


@pytest.mark.parametrize(
    ("state", "entry", "english", "french"),
    [
        (
            position(drawn="NSb"),
            "B5=NSb",
            "lays a straight path with a blue settler.",
            "pose un chemin droit avec un habitant bleu.",
        ),
        (
            position("B5=NS C4=EWy", drawn="NSy"),
            "B4=NSy",
            "lays a straight path and builds 2 houses!",
            "pose un chemin droit et construit 2 maisons\u00a0!",
        ),
        (
            position(drawn="lake"),
            "B5=lake",
            "lays a lake and turns up 2 tiles.",
            "pose un lac et retourne 2 tuiles.",
        ),
    ],
)
def test_a_turn_is_told_in_one_sentence(state, entry, english, french):
    after, events = GAME.apply(state, laying(state, entry))
    told = [PRESENTER.tell(scene_of(after, locale=locale), events) for locale in LOCALES]
    assert told == [[f"🟡\u00a0**Camille** {deeds}"] for deeds in (english, french)]


def test_the_board_marks_what_changed_since_the_previous_one():
    scene = scene_of(position("B5=NS"))
    unchanged, changed = (
        PRESENTER.board(replace(scene, before=before)).picture.paint()
        for before in (scene.state, position())
    )
    assert unchanged != changed
