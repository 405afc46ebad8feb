"""The picture of a Whouaaa position, for a child who cannot read.

The planet lies between the two ships, with a column on its right for the question being asked.
Each button's symbol appears beside what it chooses, and only while it can be pressed.
"""

from collections.abc import Sequence
from functools import cache, partial
from itertools import chain

from PIL import Image

from rendering.kit import Illustration, Palette, build_palette
from rendering.kit.catalogue import Change, illustrate_cards
from rendering.whouaaa.alt import describe, describe_stopped
from rendering.whouaaa.names import or_nicknames
from rendering.whouaaa.picture import (
    changes,
    column,
    ending,
    markers,
    previews,
    ships,
    symbols,
    village,
)
from rendering.whouaaa.picture.catalogue import entries
from rendering.whouaaa.picture.layout import BACK_X, BACK_Y, PLANET_X, PlanetGrid
from rendering.whouaaa.picture.palette_samples import sample_positions
from rendering.whouaaa.picture.planets import swatches
from rendering.whouaaa.picture.scenery import playing_backdrop
from rendering.whouaaa.questions import Question, What, Where, WhichWay, can_go_back
from rendering.words import Words
from rules.whouaaa.box import Box
from rules.whouaaa.state import State


def illustrate(
    state: State,
    names: Sequence[str],
    say: Words,
    question: Question | None,
    before: State | None = None,
    *,
    shares_a_phone: bool = False,
) -> Illustration:
    """`names` has one raw name a seat, and "" for an open seat. A finished game asks nothing."""
    names = or_nicknames(state, names, say)
    return Illustration(
        paint=partial(_paint, state, names, say, question, before, shares_a_phone),
        palette=_palette,
        alt=describe(state, names, say, question),
    )


def illustrate_stopped(state: State, names: Sequence[str], say: Words) -> Illustration:
    """In a game that was ended early, no ship glows and nothing can be pressed."""
    names = or_nicknames(state, names, say)
    return Illustration(
        paint=partial(_paint_stopped, state, names, say),
        palette=_palette,
        alt=describe_stopped(state, names, say),
    )


def illustrate_box(box: Box, changes: Sequence[Change], say: Words) -> Illustration:
    return illustrate_cards(entries(box, say), changes, _palette, say)


def _paint(
    state: State,
    names: Sequence[str],
    say: Words,
    question: Question | None,
    before: State | None = None,
    shares_a_phone: bool = False,
) -> Image.Image:
    if question is None:
        return ending.paint(state, names, say)
    canvas = playing_backdrop(state, state.seat)
    grid = PlanetGrid.centred(state.planet, PLANET_X)
    changed = changes.since(before, state)
    if isinstance(question, Where) and not question.tile:
        village.draw_shortcut_targets(canvas, state, grid, question.cells)
    else:
        village.draw(canvas, state, grid, changed.cells)
    markers.draw(canvas, state, grid, question)
    ships.draw(canvas, state, grid, names, say, changed.fed)
    if isinstance(question, What) and question.shortcut:
        ships.draw_shortcut_key(canvas, grid, state.seat)
    if isinstance(question, WhichWay):
        previews.draw(canvas, state, question)
    else:
        column.draw(canvas, state, question, changed.pool)
    if shares_a_phone and not isinstance(question, WhichWay):  # Its previews fill the column.
        column.draw_phone(canvas, state.seat)
    if can_go_back(state, question):
        symbols.draw(canvas, "back", BACK_X, BACK_Y)
    return canvas.image


def _paint_stopped(state: State, names: Sequence[str], say: Words) -> Image.Image:
    canvas = playing_backdrop(state, active=None)
    grid = PlanetGrid.centred(state.planet, PLANET_X)
    village.draw_tiles(canvas, state, grid, network=[])
    ships.draw(canvas, state, grid, names, say, just_fed=())
    column.draw_stopped(canvas, state)
    return canvas.image


@cache
def _palette() -> Palette:
    boards = (_paint(state, ("", ""), Words("en"), asked) for state, asked in sample_positions())
    return build_palette(chain(boards, [swatches()]))
