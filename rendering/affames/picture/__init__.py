"""The picture of an Affamés position: sky, road, village and players, from top to bottom."""

from collections.abc import Sequence
from functools import cache, partial

from PIL import Image

from rendering.affames.alt import describe
from rendering.affames.picture import ending, players, road, scenery, sky, village
from rendering.affames.picture.catalogue import entries
from rendering.affames.picture.layout import lay_out
from rendering.affames.picture.showcase import showcase
from rendering.kit import Canvas, Illustration, Palette, build_palette
from rendering.kit.catalogue import Change, illustrate_cards
from rendering.words import Words
from rules.affames.box import MOST_SEATS, Box
from rules.affames.state import State


def illustrate(state: State, names: Sequence[str], say: Words) -> Illustration:
    """`names` has one raw name a seat, and "" for an open seat."""
    return Illustration(
        paint=partial(_paint, state, tuple(names), say),
        palette=_palette,
        alt=describe(state, names, say),
    )


def illustrate_box(box: Box, changes: Sequence[Change], say: Words) -> Illustration:
    return illustrate_cards(entries(box, say), changes, _palette, say)


def _paint(state: State, names: Sequence[str], say: Words) -> Image.Image:
    layout = lay_out(state)
    wall = sky.HEIGHT + layout.height
    canvas = Canvas.blank(wall + scenery.HEIGHT + players.HEIGHT, scenery.MOOR)
    outside, inside = canvas.below(sky.HEIGHT), canvas.below(wall)

    sky.draw(canvas, state, say)
    village.draw(inside, state, say)
    road.draw(outside, state, layout)
    players.draw(inside.below(scenery.HEIGHT), state, names, say)
    if state.won:
        ending.draw_victory(outside, state, say)
    elif state.over:
        ending.draw_defeat(inside, state, say)
    return canvas.image


@cache
def _palette() -> Palette:
    return build_palette(_paint(state, [""] * MOST_SEATS, Words("en")) for state in showcase())
