"""The private pictures: one for each question that a round asks, and one of the deck."""

from collections.abc import Collection

from PIL import Image

from rendering.kit import Canvas, Rect, new_frame
from rendering.kit.colours import NIGHT
from rendering.tavernes.picture import (
    calendar,
    coaster,
    deck,
    gifts,
    income,
    market,
    monastery,
    room,
    stations,
    upgrades,
)
from rendering.tavernes.picture.room import BEAM
from rendering.tavernes.seat_view import SeatView
from rules.tavernes import spaces, steps
from rules.tavernes.box import ROUNDS, TILES
from rules.tavernes.moves import Upgrade
from rules.tavernes.state import Tavern

TABLES = Rect(15, BEAM, 970, 206)
ROOM = TABLES.bottom + 12
TAVERN = TABLES.bottom + stations.HEIGHT + 18
HEADER = BEAM + 6
GAP = 14


def bonus(view: SeatView) -> Image.Image:
    is_last = view.state.round == ROUNDS
    offer = upgrades.HEIGHT if is_last else gifts.HEIGHT
    canvas = _under_calendar(view, HEADER + offer + deck.piles_height(view.piles_to_draw))
    canvas = _draw_header(canvas, view)
    if is_last:
        upgrades.draw(canvas, view, lit=TILES, free=True)
    else:
        gifts.draw(canvas, view)
    deck.draw_piles(canvas.below(offer), view, view.piles_to_draw)
    return canvas.image


def draw(view: SeatView) -> Image.Image:
    canvas = _under_calendar(view, ROOM + deck.DRAWN_HEIGHT + deck.piles_height(view.piles_to_draw))
    _draw_room(canvas, view, view.tavern, ROOM)
    deck.draw_tavern_cards(canvas.below(ROOM), view)
    deck.draw_piles(canvas.below(ROOM + deck.DRAWN_HEIGHT), view, view.piles_to_draw)
    return canvas.image


def draft(view: SeatView) -> Image.Image:
    """The dice already taken lie where they would do best, and the latest is marked."""
    tavern, has_next = view.placed, not view.has_picked and len(view.tavern.coaster) > 1
    canvas = new_frame(TAVERN + coaster.HEIGHT + coaster.NEXT_HEIGHT * has_next, NIGHT)
    latest = [number for number, die in enumerate(tavern.dice) if not die.coloured][-1:]
    canvas = _draw_tavern(canvas, view, tavern, latest)
    coaster.draw(canvas, view)
    if has_next:
        coaster.draw_next(canvas.below(coaster.HEIGHT), view)
    return canvas.image


def plan(view: SeatView) -> Image.Image:
    """Dice that are not where the bot suggested are marked."""
    pairs = enumerate(zip(view.tavern.dice, view.placed.dice, strict=True))
    moved = [number for number, (die, best) in pairs if die.space != best.space]
    canvas = new_frame(TAVERN + 2 * income.HEIGHT + monastery.HEIGHT, NIGHT)
    canvas = _draw_tavern(canvas, view, view.tavern, moved)
    income.draw(canvas, view, "coin")
    income.draw(canvas.below(income.HEIGHT), view, "beer")
    _draw_monastery(canvas.below(2 * income.HEIGHT), view)
    return canvas.image


def shop(view: SeatView) -> Image.Image:
    """Each purse stands above what it buys, and what it cannot buy is grey."""
    box, turn = view.box, view.turn
    assert turn
    affordable = steps.purchases(box, turn, view.seat)
    for_coins = income.HEIGHT + market.PILES_HEIGHT + upgrades.HEIGHT + 2 * GAP
    for_beer = income.HEIGHT + market.GUESTS_HEIGHT + 4
    canvas = new_frame(HEADER + for_coins + for_beer + monastery.HEIGHT, NIGHT)

    canvas = _draw_header(canvas, view)
    income.draw(canvas, view, "coin")
    tiles = [step.tile for step in affordable if isinstance(step, Upgrade)]
    upgrades.draw(canvas.below(income.HEIGHT), view, tiles)
    piles = canvas.below(income.HEIGHT + upgrades.HEIGHT + GAP)
    market.draw_piles(piles, box, turn.offer, view.say, affordable, turn.steps)

    canvas = canvas.below(for_coins)
    income.draw(canvas, view, "beer")
    market.draw_guests(canvas.below(income.HEIGHT), box, view.state.offer, affordable, turn.steps)
    _draw_monastery(canvas.below(for_beer), view)
    return canvas.image


def cards(view: SeatView) -> Image.Image:
    piles = {title: pile for title, pile in view.piles.items() if pile or title == "deck"}
    height = deck.piles_height(piles)
    canvas = _draw_header(new_frame(HEADER + height + deck.POINTS_HEIGHT, NIGHT), view)
    deck.draw_piles(canvas, view, piles)
    deck.draw_points(canvas.below(height), view)
    return canvas.image


def visit(view: SeatView) -> Image.Image:
    """Shows only what an onlooker may see."""
    height = TAVERN + upgrades.HEIGHT + deck.POINTS_HEIGHT + monastery.HEIGHT
    canvas = _draw_tavern(new_frame(height, NIGHT), view, view.tavern, ())
    upgrades.draw(canvas, view, lit=TILES)
    deck.draw_points(canvas.below(upgrades.HEIGHT), view)
    _draw_monastery(canvas.below(upgrades.HEIGHT + deck.POINTS_HEIGHT), view)
    return canvas.image


def _under_calendar(view: SeatView, height: int) -> Canvas:
    canvas = new_frame(calendar.HEIGHT + height, NIGHT)
    calendar.draw(canvas, view.state, view.say)
    return canvas.below(calendar.HEIGHT)


def _draw_header(canvas: Canvas, view: SeatView) -> Canvas:
    canvas.lay(room.bare_beam())
    _draw_beam(canvas, view)
    return canvas.below(HEADER)


def _draw_beam(canvas: Canvas, view: SeatView) -> None:
    """In service the purse is left out, since it is drawn in full below."""
    state = view.state.with_tavern(view.seat, view.tavern)
    name = view.scene.names[view.seat]
    room.draw_beam(canvas, state, view.seat, name, view.say, purse=view.turn is None)


def _draw_room(
    canvas: Canvas, view: SeatView, tavern: Tavern, height: int, marked: Collection[int] = ()
) -> None:
    canvas.lay(room.walls(height, wall=124, windows=True))
    _draw_beam(canvas, view)
    room.draw_tables(canvas, view.box, tavern, view.seat, TABLES, marked)


def _draw_tavern(canvas: Canvas, view: SeatView, tavern: Tavern, marked: Collection[int]) -> Canvas:
    _draw_room(canvas, view, tavern, TAVERN, marked)
    stations.draw(canvas.below(TABLES.bottom + 4), view, tavern, marked)
    return canvas.below(TAVERN)


def _draw_monastery(canvas: Canvas, view: SeatView) -> None:
    """The track marks the steps of this turn, and those that the monk's dice will bring."""
    positions = [tavern.monastery for tavern in view.state.taverns]
    climbed = view.turn.climbed if view.turn else 0
    ahead = spaces.pending(view.box, view.tavern).steps
    trails = {view.seat: (positions[view.seat], climbed + ahead)}
    positions[view.seat] = view.tavern.monastery
    monastery.draw(canvas, view.box, positions, trails)
