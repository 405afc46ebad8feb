"""This module turns a control's payload into a move, or into the next question."""

from rendering.presenter import Look, Play, Reaction, UnknownControl, number
from rendering.screen import Payload
from rendering.whouaaa import questions
from rendering.whouaaa.controls import tile_word
from rules import Refusal
from rules.whouaaa import turn
from rules.whouaaa.box import SIDES, Tile, read_exits
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow
from rules.whouaaa.state import State


def react(state: State, payload: Payload) -> Reaction:
    seat = state.seat
    match payload:
        case ["draw"]:
            return Play([Draw(seat)])
        case ["swallow", tile]:
            return Play([Swallow(seat, _tile(state, tile))])
        case ["shortcut", cell]:
            return Play([Shortcut(seat, _cell(state, cell))])
        case ["lay", tile, cell, exits] if set(exits) <= set(SIDES):
            return Play([Lay(seat, _tile(state, tile), _cell(state, cell), read_exits(exits))])
        case ["back"]:
            return Look(())
    asked = question(state, payload)
    if isinstance(asked, questions.WhichWay):
        if not asked.exits:
            raise Refusal("whouaaa-not-linked")
        if len(asked.exits) == 1:
            return Play([Lay(seat, asked.tile, asked.cell, asked.exits[0])])
    return Look(payload)


def question(state: State, focus: Payload) -> questions.Question | None:
    """Returns the question to which a press has led, when it played nothing."""
    match focus:
        case []:
            return questions.first_question(state)
        case ["take", tile, *letter]:
            return questions.where(state, _tile(state, tile), "".join(letter))
        case ["at", tile, cell]:
            return questions.which_way(state, _tile(state, tile), _cell(state, cell))
        case ["shortcut"] if not state.drawn and state.ships[state.seat].shortcut:
            return questions.where_shortcut(state)
    raise UnknownControl


def _tile(state: State, word: str) -> Tile:
    for tile in turn.takeable(state):
        if tile_word(tile) == word:
            return tile
    raise Refusal("whouaaa-tile-gone")


def _cell(state: State, word: str) -> int:
    return number(word, len(state.cells))
