"""The two pictures of Les Tavernes: the public board, and one seat's private tavern.

Both open with the rounds, the offer and the monastery. `names` has one raw name a seat, and ""
for an open seat.
"""

from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace
from PIL import Image

from rendering.kit import Canvas, Illustration, Palette, build_palette
from rendering.kit.catalogue import Change, illustrate_cards
from rendering.kit.colours import NIGHT
from rendering.tavernes.alt import describe, describe_tavern
from rendering.tavernes.picture import calendar, ending, market, monastery, panel, seats
from rendering.tavernes.picture.catalogue import entries
from rendering.tavernes.picture.showcase import showcase
from rendering.words import Words
from rules.tavernes.box import Box
from rules.tavernes.state import Offer, State, Tavern

SHARED_HEIGHT = calendar.HEIGHT + market.HEIGHT + monastery.HEIGHT


def illustrate(state: State, names: Sequence[str], say: Words) -> Illustration:
    return Illustration(
        paint=partial(_paint_board, state, tuple(names), say),
        palette=_palette,
        alt=describe(state, names, say),
    )


def illustrate_tavern(
    state: State, seat: int, tavern: Tavern, offer: Offer, names: Sequence[str], say: Words
) -> Illustration:
    """`tavern` and `offer` are as this seat sees them: during service, its turn's copies."""
    seen = replace(state.with_tavern(seat, tavern), offer=offer)
    return Illustration(
        paint=partial(_paint_tavern, seen, seat, tuple(names), say),
        palette=_palette,
        alt=describe_tavern(seen, seat, names, say),
    )


def illustrate_box(box: Box, changes: Sequence[Change], say: Words) -> Illustration:
    return illustrate_cards(entries(box, say), changes, _palette, say)


def _paint_board(state: State, names: Sequence[str], say: Words) -> Image.Image:
    if state.phase == "over":
        return ending.paint(state, names, say)
    canvas = _draw_shared(state, seats.tavern_height(len(names)) * len(names), say)
    seats.draw(canvas, state, names, say)
    return canvas.image


def _paint_tavern(state: State, seat: int, names: Sequence[str], say: Words) -> Image.Image:
    canvas = _draw_shared(state, panel.HEIGHT, say)
    panel.draw(canvas, state, seat, names, say)
    return canvas.image


def _draw_shared(state: State, room: int, say: Words) -> Canvas:
    """Draws what the taverns share, and returns the canvas below, which is `room` high."""
    canvas = Canvas.blank(SHARED_HEIGHT + room, NIGHT)
    calendar.draw(canvas, state, say)
    market.draw(canvas.below(calendar.HEIGHT), state.box, state.offer, say)
    positions = [tavern.monastery for tavern in state.taverns]
    monastery.draw(canvas.below(SHARED_HEIGHT - monastery.HEIGHT), state.box, positions)
    return canvas.below(SHARED_HEIGHT)


@cache
def _palette() -> Palette:
    state, names, say = showcase(), [""] * 4, Words("en")
    return build_palette([_paint_board(state, names, say), _paint_tavern(state, 0, names, say)])
