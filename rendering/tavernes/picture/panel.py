"""The private panel's tavern: room, counter and tiles, above a line for each rival."""

from collections.abc import Sequence

from rendering.kit import WIDTH, Canvas, Rect, name_tag, pawn, sprite
from rendering.kit.colours import CREAM, INK, SEAT_COLOURS
from rendering.tavernes.picture import room, stations
from rendering.tavernes.picture.colours import OAK, PARCHMENT
from rendering.tavernes.picture.dice import draw_coaster, draw_dice
from rendering.tavernes.picture.icons import icon, token
from rendering.tavernes.picture.room import BEAM
from rendering.words import Words
from rules.tavernes.earnings import spendable
from rules.tavernes.state import State, Tavern

TABLES = Rect(15, BEAM, 970, 206)
COUNTER = Rect(17, TABLES.bottom + 4, 966, 82)
TAVERN = COUNTER.bottom + 6 + stations.HEIGHT + 8
RIVALS = 66
HEIGHT = TAVERN + RIVALS
DIE = 62


def draw(canvas: Canvas, state: State, seat: int, names: Sequence[str], say: Words) -> None:
    box, tavern = state.box, state.taverns[seat]
    canvas.lay(room.walls(TAVERN, wall=124, windows=True))
    room.draw_keeper(canvas, state, seat, names[seat], say, width=660)
    coins, beer = spendable(box, tavern)
    room.draw_purse(canvas, coins, beer, tavern.score(box))
    room.draw_tables(canvas, box, tavern, seat, TABLES)
    _draw_counter(canvas, tavern, seat, say)
    stations.draw(canvas.below(COUNTER.bottom + 6), box, tavern, seat, say)
    _draw_rivals(canvas.below(TAVERN), state, seat, names, say)


def _draw_counter(canvas: Canvas, tavern: Tavern, seat: int, say: Words) -> None:
    """Merchants and counter guests on the left; the dice in hand and the coaster on the right."""
    y = COUNTER.cy
    canvas.panel(COUNTER, OAK, 16)
    canvas.panel(COUNTER._replace(w=166), PARCHMENT, 16)
    canvas.put(icon("merchant", 70), 61, y + 2)
    canvas.put(sprite("common/chevron", 20, INK), 108, y)
    canvas.put(token("beer", tavern.cards.count("merchant"), 52), 147, y)
    canvas.panel(COUNTER._replace(x=180, w=204), PARCHMENT, 16)
    canvas.text(say("tavernes-picture-counter"), 312, y, align="right")
    canvas.put(token("counter", tavern.counter_guests, 60), 346, y)

    hand = [die for die in tavern.dice if die.space is None]
    if hand:
        status = "hand"
    elif tavern.dice:
        status = "placed"
    else:
        status = "none"
    canvas.text(say(f"tavernes-picture-dice.{status}"), 398, y, fill=CREAM, align="left")
    draw_dice(canvas, hand, seat, 508, y, DIE)
    if tavern.coaster:
        draw_coaster(canvas, tavern.coaster, COUNTER.right - 4, y, DIE, tavern.held)


def _draw_rivals(canvas: Canvas, state: State, seat: int, names: Sequence[str], say: Words) -> None:
    """In playing order: the first of them gets this seat's coaster next."""
    rivals = [*range(seat + 1, len(names)), *range(seat)]
    pitch = (WIDTH - 6) // len(rivals)
    for place, rival in enumerate(rivals):
        rect = Rect(6 + place * pitch, 0, pitch - 6, RIVALS - 4)
        canvas.panel(rect, CREAM, 16, SEAT_COLOURS[rival], 4)
        canvas.put(pawn(rival, 42), rect.x + 32, rect.cy - 1)
        tag = name_tag(names[rival], say.seat(rival), rect.w - 124)
        canvas.put(tag, rect.x + 58, rect.cy, "left")
        canvas.put(token("points", state.taverns[rival].score(state.box)), rect.right - 36, rect.cy)
