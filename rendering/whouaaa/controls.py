"""The buttons of each question. None needs reading: each repeats a symbol of the picture."""

from rendering.scene import Scene
from rendering.screen import Button, Payload, Row, in_rows
from rendering.whouaaa import choices
from rendering.whouaaa.choices import POOL_LETTERS, WAYS, Question, What, Where, WhichWay
from rules.whouaaa.box import COLOURS, Tile, exit_letters
from rules.whouaaa.state import State

SYMBOLS_PER_ROW = 5


def tile_word(tile: Tile) -> str:
    settler = "" if tile.colour is None else COLOURS[tile.colour][0]
    return exit_letters(tile.exits) + settler if tile.kind == "path" else tile.kind


def prompt(scene: Scene[State], question: Question) -> str:
    say = scene.say
    match question:
        case What(draw, pool, shortcut):
            offers = {"draw": draw, "pool": pool, "shortcut": shortcut}
            letters = " ".join(POOL_LETTERS[: len(scene.state.pool)])
            return " · ".join(
                say(f"whouaaa-ask-what.{key}", letters=letters) for key in offers if offers[key]
            )
        case Where(None, costly=costly):
            return say("whouaaa-ask-shortcut-costly" if costly else "whouaaa-ask-shortcut")
        case Where(Tile(kind), swallow=True):
            return f"{say('whouaaa-ask-where')} {say(f'whouaaa-ask-swallow.{kind}')}"
        case WhichWay(exits=ways):
            return say("whouaaa-ask-which-way", marks=" ".join(WAYS[: len(ways)]))
    return say("whouaaa-ask-where")


def rows(state: State, question: Question) -> list[Row]:
    match question:
        case What():
            buttons = _what(state, question)
        case Where():
            buttons = _where(state, question)
        case WhichWay(tile, cell, ways):
            word = tile_word(tile)
            buttons = [
                Button(("lay", word, str(cell), exit_letters(exits)), emoji=mark)
                for mark, exits in zip(WAYS, ways, strict=False)
            ]
    if choices.can_go_back(state, question):
        buttons.insert(_back_slot(state, question, len(buttons)), _back(state, question))
    return in_rows(buttons, SYMBOLS_PER_ROW)


def _what(state: State, question: What) -> list[Button]:
    buttons = [Button(("draw",), emoji="🎲", style="go")] if question.draw else []
    for letter, tile in zip(POOL_LETTERS, state.pool if question.pool else (), strict=False):
        # The letter only tells two identical tiles' buttons apart.
        buttons.append(Button(("take", tile_word(tile), letter), letter, style="main"))
    if question.shortcut:
        buttons.append(Button(("shortcut",), emoji="➕"))
    return buttons


def _where(state: State, question: Where) -> list[Button]:
    tile = question.tile
    verb = ("at", tile_word(tile)) if tile else ("shortcut",)
    buttons = []
    for marker, cell in enumerate(question.cells, 1):
        payload = (*verb, str(cell))
        if cell in question.costly:
            buttons.append(Button(payload, str(marker), emoji="⚠️", style="danger"))
        else:
            buttons.append(Button(payload, str(marker), style="main"))
    if tile and question.swallow:
        buttons.append(Button(("swallow", tile_word(tile)), emoji="😋", style="go"))
    return buttons


def _back(state: State, question: Question) -> Button:
    payload: Payload = ("back",)
    if isinstance(question, WhichWay) and not state.drawn:
        payload = ("take", tile_word(question.tile))
    return Button(payload, emoji="↩️")


def _back_slot(state: State, question: Question, others: int) -> int:
    """Last, but once ➕ is pressed, where ➕ was: a double tap must not spend the shortcut."""
    if not isinstance(question, Where) or question.tile:
        return others
    before = choices.first_question(state)
    plus = len(_what(state, before)) - 1 if isinstance(before, What) else 0
    return plus if plus <= others else 0
