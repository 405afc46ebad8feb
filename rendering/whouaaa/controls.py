"""The buttons of each question. None needs reading: each repeats a symbol of the picture.

None is grey, which is hard to see on either theme, and sets the table's own buttons apart.
"""

from collections.abc import Sequence
from dataclasses import replace

from rendering.scene import Scene
from rendering.screen import Button, Payload, Row, in_rows
from rendering.whouaaa import questions
from rendering.whouaaa.questions import (
    DEAD_END,
    HOUSE,
    POOL_LETTERS,
    SHORTCUT,
    WAYS,
    Question,
    What,
    Where,
    WhichWay,
)
from rendering.whouaaa.symbols import tile_sign
from rendering.words import Words
from rules.whouaaa.box import COLOURS, Tile, exit_letters
from rules.whouaaa.state import State

SYMBOLS_PER_ROW = 5


def tile_word(tile: Tile) -> str:
    settler = "" if tile.colour is None else COLOURS[tile.colour][0]
    return exit_letters(tile.exits) + settler if tile.kind == "path" else tile.kind


def prompt(scene: Scene[State], question: Question) -> str:
    """The question fits one line of a phone, for whoever reads to the child."""
    say = scene.say
    match question:
        case What(blocked=True):
            return say("whouaaa-ask-blocked")
        case What(draw=True, pool=False, shortcut=False):
            return say("whouaaa-ask-draw")
        case What(draw, pool, shortcut):
            offers = {"draw": draw, "pool": pool, "shortcut": shortcut}
            letters = POOL_LETTERS[: len(scene.state.pool)]
            span = f"{letters[0]}-{letters[-1]}" if len(letters) > 1 else letters
            return " · ".join(
                say(f"whouaaa-ask-what.{key}", letters=span) for key in offers if offers[key]
            )
        case Where():
            return _ask_where(question, say)
        case WhichWay(dead_ends=dead_ends):
            return say("whouaaa-ask-which-way-with-sign" if dead_ends else "whouaaa-ask-which-way")


def _ask_where(question: Where, say: Words) -> str:
    tile = question.tile
    signs = ["costly"] if question.costly else []
    if question.dead_ends:
        signs.append("dead-end")
    if tile and question.swallow:
        if not signs:
            return say(f"whouaaa-ask-swallow.{tile.kind}")
        signs.append(tile.kind)
    if signs:
        legend = " · ".join(say(f"whouaaa-sign.{sign}") for sign in signs)
        return say("whouaaa-ask-where-with-signs", signs=legend)
    if tile is None:
        return say("whouaaa-ask-shortcut")
    return say("whouaaa-ask-where" if tile.kind == "path" else "whouaaa-ask-obstacle")


def rows(state: State, question: Question) -> Sequence[Row]:
    match question:
        case What():
            buttons = _what(state, question)
        case Where():
            buttons = _where(question)
        case WhichWay():
            buttons = _which_way(question)
    if building := _building(question):
        buttons = [_beside_a_house(button, n in building) for n, button in enumerate(buttons)]
    if questions.can_go_back(state, question):
        buttons.insert(_back_slot(state, question, len(buttons)), _back(state, question))
    return in_rows(buttons, SYMBOLS_PER_ROW)


def _building(question: Question) -> list[int]:
    """Lists the places, among a question's buttons, of those that build a house."""
    match question:
        case What():
            return [question.draw + n for n in question.building if n < len(POOL_LETTERS)]
        case Where():
            swallowing = [len(question.cells)] if question.swallow_builds else []
            return [*map(question.cells.index, question.building), *swallowing]
        case WhichWay():
            return [question.exits.index(exits) for exits in question.building]


def _beside_a_house(button: Button, builds: bool) -> Button:
    """While a house can be built, only the buttons that build one are green."""
    if button.style != "danger":
        button = replace(button, style="go" if builds else "main")
    return replace(button, label=f"{button.label} {HOUSE}".lstrip()) if builds else button


def _what(state: State, question: What) -> list[Button]:
    buttons = [Button(("draw",), emoji="🎲", style="go")] if question.draw else []
    for letter, tile in zip(POOL_LETTERS, state.pool if question.pool else (), strict=False):
        # The letter only tells two identical tiles' buttons apart.
        buttons.append(Button(("take", tile_word(tile), letter), letter, tile_sign(tile), "main"))
    if question.shortcut:
        buttons.append(Button(("shortcut",), emoji=SHORTCUT, style="main"))
    return buttons


def _where(question: Where) -> list[Button]:
    tile = question.tile
    verb = ("at", tile_word(tile)) if tile else ("shortcut",)
    buttons = []
    for marker, cell in enumerate(question.cells, 1):
        payload = (*verb, str(cell))
        if cell in question.dead_ends:
            buttons.append(Button(payload, str(marker), emoji=DEAD_END, style="danger"))
        elif cell in question.costly:
            buttons.append(Button(payload, str(marker), emoji="⚠️", style="danger"))
        else:
            buttons.append(Button(payload, str(marker), style="main"))
    if tile and question.swallow:
        buttons.append(Button(("swallow", tile_word(tile)), emoji="😋", style="go"))
    return buttons


def _which_way(question: WhichWay) -> list[Button]:
    buttons = []
    for mark, exits in zip(WAYS, question.exits, strict=False):
        payload = ("lay", tile_word(question.tile), str(question.cell), exit_letters(exits))
        sign = tile_sign(Tile("path", exits), beside=mark)  # A settler would hide the road's turn.
        if exits in question.dead_ends:
            buttons.append(Button(payload, DEAD_END, emoji=sign, style="danger"))
        else:
            buttons.append(Button(payload, emoji=sign, style="main"))
    return buttons


def _back(state: State, question: Question) -> Button:
    payload: Payload = ("back",)
    if isinstance(question, WhichWay) and not state.drawn:
        payload = ("take", tile_word(question.tile))
    return Button(payload, emoji="↩️", style="main")


def _back_slot(state: State, question: Question, others: int) -> int:
    """↩️ comes last, but after 🌈 it takes 🌈's slot, so that a double tap spends no shortcut."""
    if not isinstance(question, Where) or question.tile:
        return others
    before = questions.first_question(state)
    rainbow = len(_what(state, before)) - 1 if isinstance(before, What) else 0
    return rainbow if rainbow <= others else 0
