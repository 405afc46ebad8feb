"""The pictures of Les Tavernes: the public board, and those of a seat's private panel.

`names` has one raw name a seat, and "" for an open seat.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Literal

from PIL import Image

from rendering.kit import Illustration, Palette, build_palette, new_frame
from rendering.kit.catalogue import Change, illustrate_cards
from rendering.kit.colours import NIGHT
from rendering.tavernes import alt, panel_alt
from rendering.tavernes.picture import calendar, ending, market, monastery, panels, seats
from rendering.tavernes.picture.catalogue import entries
from rendering.tavernes.picture.palette_samples import sample_positions
from rendering.tavernes.score_sheet import score_sheet
from rendering.tavernes.seat_view import SeatView
from rendering.words import Words
from rules.game import Ranking
from rules.tavernes import rounds
from rules.tavernes.box import MONASTERY_SPACES, Box
from rules.tavernes.state import State

Subject = Literal["bonus", "draw", "draft", "plan", "dice", "shop", "home", "cards", "visit"]

# How each is painted, and told.
SUBJECTS: dict[Subject, tuple[Callable[[SeatView], Image.Image], panel_alt.Describer]] = {
    "bonus": (panels.bonus, panel_alt.bonus),
    "draw": (panels.draw, panel_alt.draw),
    "draft": (panels.draft, panel_alt.draft),
    "plan": (panels.plan, panel_alt.plan),
    "dice": (panels.dice, panel_alt.dice),
    "shop": (panels.shop, panel_alt.shop),
    "home": (panels.home, panel_alt.home),
    "cards": (panels.cards, panel_alt.cards),
    "visit": (panels.visit, panel_alt.visit),
}


def illustrate(
    state: State,
    names: Sequence[str],
    say: Words,
    before: State | None = None,
    *,
    stopped: bool = False,
) -> Illustration:
    """What differs from `before` is marked. A game that was stopped awaits nobody."""
    if state.phase == "over":
        return illustrate_ending(state, names, say)
    due = () if stopped else rounds.due(state)
    return Illustration(
        paint=partial(_paint_board, state, before or state, due, tuple(names), say),
        palette=_palette,
        alt=alt.describe(state, due, names, say),
    )


def illustrate_ending(
    state: State, names: Sequence[str], say: Words, ranking: Ranking | None = None
) -> Illustration:
    sheet = score_sheet(state, ranking)
    paint = partial(ending.paint, state, sheet, tuple(names), say)
    return Illustration(paint, _palette, alt.describe_ending(state, sheet, names, say))


def illustrate_panel(view: SeatView, subject: Subject) -> Illustration:
    paint, tell = SUBJECTS[subject]
    return Illustration(partial(paint, view), _palette, panel_alt.describe(view, tell))


def illustrate_box(box: Box, changes: Sequence[Change], say: Words) -> Illustration:
    return illustrate_cards(entries(box, say), changes, _palette, say)


def _paint_board(
    state: State, before: State, due: Sequence[int], names: Sequence[str], say: Words
) -> Image.Image:
    # Four taverns leave a phone no room for the tavern cards, whose prices never change.
    has_piles = len(names) < 4
    offer = market.GUESTS_HEIGHT + market.PILES_HEIGHT * has_piles
    taverns = seats.TAVERN_HEIGHTS[len(names)] * len(names)
    canvas = new_frame(calendar.HEIGHT + offer + monastery.HEIGHT + taverns, NIGHT)
    calendar.draw(canvas, state, say)

    canvas = canvas.below(calendar.HEIGHT)
    market.draw_guests(canvas, state.box, state.offer)
    market.mark_newcomers(canvas, state.offer, before.offer)
    if has_piles:
        market.draw_piles(canvas.below(market.GUESTS_HEIGHT), state.box, state.offer, say)

    canvas = canvas.below(offer)
    positions = {seat: tavern.monastery for seat, tavern in enumerate(state.taverns)}
    trails = {
        seat: (was.monastery, (positions[seat] - was.monastery) % MONASTERY_SPACES)
        for seat, was in enumerate(before.taverns)
    }
    monastery.draw(canvas, state.box, positions, trails)
    seats.draw(canvas.below(monastery.HEIGHT), state, before, due, names, say)
    return canvas.image


@cache
def _palette() -> Palette:
    drafting, serving = sample_positions()
    board = _paint_board(drafting.state, drafting.state, [0, 1], [""] * 4, drafting.say)
    return build_palette([board, panels.draft(drafting), panels.shop(serving)])
