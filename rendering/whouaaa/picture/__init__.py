"""The picture of a Whouaaa position, for a child who cannot read.

The planet lies between the two ships, with a column on its right for the question being asked.
Each button's symbol appears beside what it chooses, and only while it can be pressed.
"""

from collections.abc import Sequence
from functools import cache, partial

from PIL import Image

from rendering.kit import Illustration, Palette, build_palette
from rendering.kit.catalogue import Change, illustrate_cards
from rendering.whouaaa.alt import describe
from rendering.whouaaa.choices import Question, Where, WhichWay, can_go_back
from rendering.whouaaa.names import ship_names
from rendering.whouaaa.picture import column, ending, markers, previews, ships, symbols, village
from rendering.whouaaa.picture.catalogue import entries
from rendering.whouaaa.picture.layout import BACK_X, BACK_Y, PLANET_X, PlanetGrid
from rendering.whouaaa.picture.scenery import playing_backdrop
from rendering.whouaaa.picture.showcase import showcase
from rendering.words import Words
from rules.whouaaa.box import Box
from rules.whouaaa.state import State


def illustrate(
    state: State, names: Sequence[str], say: Words, question: Question | None
) -> Illustration:
    """`names` has one raw name a seat, and "" for an open seat. A finished game asks nothing."""
    names = ship_names(state, names, say)
    return Illustration(
        paint=partial(_paint, state, names, say, question),
        palette=_palette,
        alt=describe(state, names, say, question),
    )


def illustrate_box(box: Box, changes: Sequence[Change], say: Words) -> Illustration:
    return illustrate_cards(entries(box, say), changes, _palette, say)


def _paint(
    state: State, names: Sequence[str], say: Words, question: Question | None
) -> Image.Image:
    if question is None:
        return ending.paint(state, names, say)
    canvas = playing_backdrop(state.planet, state.seat)
    grid = PlanetGrid.centred(state.planet, PLANET_X)
    if isinstance(question, Where) and not question.tile:
        village.draw_shortcut_targets(canvas, state, grid, question.cells)
    else:
        village.draw(canvas, state, grid)
    markers.draw(canvas, state, grid, question)
    ships.draw(canvas, state, grid, names, say, question)
    if isinstance(question, WhichWay):
        previews.draw(canvas, state, question)
    else:
        column.draw(canvas, state, question)
    if can_go_back(state, question):
        symbols.draw(canvas, "back", BACK_X, BACK_Y)
    return canvas.image


@cache
def _palette() -> Palette:
    return build_palette(_paint(state, ("", ""), Words("en"), asked) for state, asked in showcase())
