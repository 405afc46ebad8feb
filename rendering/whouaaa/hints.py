"""A hint: the buttons to press, in order, then why, and why not the next best."""

from rendering.scene import Scene
from rendering.whouaaa import questions
from rendering.whouaaa.questions import POOL_LETTERS, SHORTCUT, WAYS
from rules.computer import Advice
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State


def hint(scene: Scene[State], advice: Advice[WhouaaaMove]) -> str:
    def sentence(key: str, reasons: str, told: Advice[WhouaaaMove]) -> str:
        (move,) = told.moves
        why = scene.say(f"{reasons}.{told.reason}", **told.facts)
        return scene.say(key, buttons=" → ".join(_buttons(scene.state, move)), why=why)

    sentences = [sentence("whouaaa-hint", "whouaaa-hint-why", advice)]
    if other := advice.next_best:
        sentences.append(sentence("whouaaa-hint-next-best", "whouaaa-hint-why-not", other))
    return " ".join(sentences)


def _buttons(state: State, move: WhouaaaMove) -> list[str]:
    """Lists the buttons that play the move, from the turn's start or from its draw."""
    match move:
        case Draw():
            return ["🎲"]
        case Shortcut(cell=cell):
            return [SHORTCUT, _marker(questions.where_shortcut(state), cell)]
        case Swallow(tile=tile):
            return [*_letter(questions.where(state, tile)), "😋"]
        case Lay(tile=tile, cell=cell, exits=exits):
            where = questions.where(state, tile)
            ways = questions.which_way(state, tile, cell).exits
            way = [WAYS[ways.index(exits)]] if len(ways) > 1 else []
            return [*_letter(where), _marker(where, cell), *way]


def _letter(where: questions.Where) -> list[str]:
    return [] if where.place is None else [POOL_LETTERS[where.place]]


def _marker(where: questions.Where, cell: int) -> str:
    return str(where.cells.index(cell) + 1)
