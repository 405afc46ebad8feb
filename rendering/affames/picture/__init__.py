"""The picture of an Affamés position: sky, road, village and players, from top to bottom."""

from collections.abc import Sequence
from functools import cache, partial

from PIL import Image

from rendering.affames.alt import describe
from rendering.affames.picture import ending, phone, players, road, scenery, sky, village
from rendering.affames.picture.catalogue import entries
from rendering.affames.picture.layout import lay_out
from rendering.affames.picture.palette_samples import sample_positions
from rendering.kit import Illustration, Palette, build_palette, new_frame
from rendering.kit.catalogue import Change, illustrate_cards
from rendering.words import Words
from rules.affames import Affames
from rules.affames.box import MOST_SEATS, Box
from rules.affames.state import State


def illustrate(
    state: State,
    names: Sequence[str],
    say: Words,
    before: State | None = None,
    *,
    stopped: bool = False,
    holders: Sequence[int] = (),
) -> Illustration:
    """Draws the board. `names` has one raw name a seat, and "" for an open seat.

    What differs from `before` is marked. A game that was `stopped` waits for nobody. At a
    shared phone, `holders` are the seats that are to hold it.
    """
    due = () if stopped else Affames().due(state)
    return Illustration(
        paint=partial(_paint, state, before or state, tuple(names), due, say, tuple(holders)),
        palette=_palette,
        alt=describe(state, names, due, say),
    )


def illustrate_box(box: Box, changes: Sequence[Change], say: Words) -> Illustration:
    return illustrate_cards(entries(box, say), changes, _palette, say)


def _paint(
    state: State,
    before: State,
    names: Sequence[str],
    due: Sequence[int],
    say: Words,
    holders: Sequence[int] = (),
) -> Image.Image:
    layout = lay_out(state)
    wall = sky.HEIGHT + layout.height
    foot = wall + scenery.HEIGHT + players.HEIGHT
    canvas = new_frame(foot + (phone.HEIGHT if holders else 0), scenery.MOOR)
    outside, inside = canvas.below(sky.HEIGHT), canvas.below(wall)

    sky.draw(canvas, state, before, say)
    village.draw(inside, state, before, say)
    road.draw(outside, state, before, layout)
    players.draw(inside.below(scenery.HEIGHT), state, before, names, holders or due, say)
    if holders:
        phone.draw(canvas.below(foot), holders, names, say)
    if state.won:
        ending.draw_victory(outside, state, say)
    elif state.over:
        ending.draw_defeat(inside, state, say)
    return canvas.image


@cache
def _palette() -> Palette:
    states, names = sample_positions(), [""] * MOST_SEATS
    return build_palette(_paint(state, states[-1], names, [0], Words("en")) for state in states)
