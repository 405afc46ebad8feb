"""What the table adds to a game's own private panels and refusals."""

from dataclasses import replace
from typing import Any

from rendering.scene import Scene
from rendering.screen import Button, Menu, Payload, Screen, fits, in_rows, is_one_line, lines
from rendering.table import board
from rendering.verbs import Verb
from rendering.words import Words


def with_hint(panel: Screen, opened_by: Payload) -> Screen:
    """The button's press names the panel, so that it can be answered there."""
    return _with_button(panel, Verb.HINT.button("", "💡", *opened_by))


def with_way_to_board(panel: Screen, say: Words) -> Screen:
    return _with_button(panel, Verb.BOARD.button(say("daily-board"), "🗺️"))


def _with_button(panel: Screen, button: Button) -> Screen:
    """The button goes in the last row that has room."""
    rows = list(panel.rows)
    for number, row in reversed(list(enumerate(rows))):
        if row and not isinstance(row, Menu) and is_one_line([*row, button]):
            rows[number] = [*row, button]
            break
    else:
        rows.append([button])
    return replace(panel, rows=rows) if fits(rows) else panel


def with_join(screen: Screen, say: Words) -> Screen:
    return replace(screen, rows=[*screen.rows, [board.join_button(say)]])


def with_welcome(screen: Screen, scene: Scene[Any]) -> Screen:
    return screen.under(scene.say("seated-as", name=scene.name(scene.mine[0])))


def with_stand_ins(refusal: Screen, scene: Scene[Any]) -> Screen:
    """Offer the ways to go on while the game waits for an open seat."""
    text = lines([refusal.text, scene.say("borrow-offer")])
    return Screen(text, in_rows(board.stand_in_buttons(scene)))


def move_played(say: Words, told: str) -> Screen:
    """A private step has nothing to tell but that it was played."""
    return Screen(told or say("done.move"))
