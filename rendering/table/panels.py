"""What the table adds to a game's own private panels and refusals."""

from dataclasses import replace
from itertools import product
from typing import Any

from rendering.scene import Scene
from rendering.screen import Button, Menu, Payload, Screen, fits, in_rows, is_one_line, lines
from rendering.table import board
from rendering.verbs import Verb
from rendering.words import Words


def with_hint(panel: Screen, opened_by: Payload, say: Words) -> Screen:
    """The button's press names the panel, so that it can be answered there."""
    return _with_button(panel, Verb.HINT.button(say("hint-button"), "💡", *opened_by))


def with_way_to_board(panel: Screen, say: Words) -> Screen:
    return _with_button(panel, Verb.BOARD.button(say("daily-board"), "🗺️"))


def _with_button(panel: Screen, button: Button) -> Screen:
    """The button goes in the last row that has room, without its sign if need be."""
    rows, last_first = list(panel.rows), reversed(list(enumerate(panel.rows)))
    for (number, row), added in product(last_first, [button, replace(button, emoji="")]):
        if row and not isinstance(row, Menu) and is_one_line([*row, added]):
            rows[number] = [*row, added]
            break
    else:
        rows.append([button])
    return replace(panel, rows=rows) if fits(rows) else panel


def with_join(screen: Screen, say: Words) -> Screen:
    return replace(screen, rows=[*screen.rows, [board.join_button(say)]])


def for_watcher(screen: Screen, say: Words, *, may_join: bool, seat_is_open: bool) -> Screen:
    if not may_join:
        return screen.under(say("watching.only"))
    offer = say("watching.open-seat" if seat_is_open else "watching.spare-seat")
    join = board.join_button(say, "main" if seat_is_open else "plain")
    return replace(screen, text=lines([screen.text, offer]), rows=[[join], *screen.rows])


def with_welcome(screen: Screen, scene: Scene[Any]) -> Screen:
    return screen.under(scene.say("seated-as", name=scene.name(scene.mine[0])))


def with_stand_ins(refusal: Screen, scene: Scene[Any]) -> Screen:
    """Offer the ways to go on while the game waits for an open seat."""
    text = lines([refusal.text, scene.say("borrow-offer")])
    return Screen(text, in_rows(board.stand_in_buttons(scene)))


def left(say: Words, opened_by: Payload) -> Screen:
    return Screen(say("panel-left"), [[Button(opened_by, say("panel-left.play-here"))]])


def game_over(say: Words, result: str) -> Screen:
    return Screen(lines([say("game-over"), result]))


def move_played(say: Words, told: str) -> Screen:
    """A private step has nothing to tell but that it was played."""
    return Screen(told or say("done.move"))
