"""A hint: the buttons to press, in order, then why, and why not the next best."""

from msgspec import structs

from rendering.scene import Scene
from rendering.whouaaa import questions
from rendering.whouaaa.questions import POOL_LETTERS, SHORTCUT, WAYS
from rendering.words import Words
from rules.claims import Claim
from rules.computer import Advice
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow, WhouaaaMove
from rules.whouaaa.state import State


def hint(scene: Scene[State], advice: Advice[WhouaaaMove]) -> str:
    (move,), say = advice.moves, scene.say
    buttons = " → ".join(_buttons(scene.state, move))
    if advice.claims:
        why = _words(say, "whouaaa-hint-why", advice.claims[0], move.seat)
        told = say("whouaaa-hint", buttons=buttons, why=why)
    else:
        told = say("whouaaa-hint.unexplained", buttons=buttons)
    if not (other := advice.next_best) or not other.claims:
        return told
    buttons = " → ".join(_buttons(scene.state, other.moves[0]))
    why = _words(say, "whouaaa-hint-why-not", other.claims[0], move.seat)
    return f"{told} {say('whouaaa-hint-next-best', buttons=buttons, why=why)}"


def _words(say: Words, message: str, claim: Claim, seat: int) -> str:
    """A claim's text bears its name, and takes its fields. `whose` stands for its seat."""
    fields = structs.asdict(claim)
    details = {name: fact for name, fact in fields.items() if isinstance(fact, int | str)}
    whose = "own" if fields.get("seat") == seat else "partner"
    return say(f"{message}.{type(claim).__name__}", whose=whose, **details)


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
