"""The private pictures: one for each question that a round asks, and one of the deck."""

from collections.abc import Collection

from PIL import Image

from rendering.kit import Canvas, Rect, new_frame
from rendering.kit.colours import NIGHT
from rendering.tavernes import wares
from rendering.tavernes.picture import (
    coaster,
    deck,
    gifts,
    house,
    income,
    market,
    monastery,
    rivals,
    room,
    shelves,
    stations,
)
from rendering.tavernes.picture.room import BEAM
from rendering.tavernes.picture.shelves import Shelf
from rendering.tavernes.seat_view import SeatView
from rules.tavernes import earnings, spaces
from rules.tavernes.box import ROUNDS
from rules.tavernes.state import Tavern

TABLES = Rect(15, BEAM, 970, 206)
ROOM = TABLES.bottom + 12
TAVERN = TABLES.bottom + stations.HEIGHT + 18
PLAN = TAVERN + 2 * income.HEIGHT + monastery.HEIGHT
SHOP = 572  # What a phone leaves under the house.


def bonus(view: SeatView) -> Image.Image:
    is_last = view.state.round == ROUNDS
    free = Shelf("free", None, wares.free_upgrades(view))
    offer = free.height if is_last else gifts.HEIGHT
    canvas = _under_house(view, house.LOW, offer + deck.piles_height(view.piles_to_draw))
    if is_last:
        shelves.draw(canvas, free, view.say)
    else:
        gifts.draw(canvas, view)
    deck.draw_piles(canvas.below(offer), view, view.piles_to_draw)
    return canvas.image


def draw(view: SeatView) -> Image.Image:
    canvas = _frame(view, ROOM + deck.DRAWN_HEIGHT + deck.piles_height(view.piles_to_draw))
    _draw_room(canvas, view, view.tavern, ROOM)
    deck.draw_tavern_cards(canvas.below(ROOM), view)
    deck.draw_piles(canvas.below(ROOM + deck.DRAWN_HEIGHT), view, view.piles_to_draw)
    return canvas.image


def draft(view: SeatView) -> Image.Image:
    """The dice already taken lie where they would do best, and the latest is marked."""
    tavern, has_next = view.placed, not view.has_picked and len(view.tavern.coaster) > 1
    canvas = _frame(view, TAVERN + coaster.HEIGHT + coaster.NEXT_HEIGHT * has_next)
    latest = [number for number, die in enumerate(tavern.dice) if not die.coloured][-1:]
    canvas = _draw_tavern(canvas, view, tavern, latest)
    coaster.draw(canvas, view)
    if has_next:
        coaster.draw_next(canvas.below(coaster.HEIGHT), view)
    return canvas.image


def plan(view: SeatView) -> Image.Image:
    return _draw_plan(_frame(view, PLAN), view)


def dice(view: SeatView) -> Image.Image:
    """A menu for each die leaves a phone no room for the rivals."""
    return _draw_plan(new_frame(PLAN, NIGHT), view)


def _draw_plan(canvas: Canvas, view: SeatView) -> Image.Image:
    """Dice that are not where the bot suggested are marked."""
    pairs = enumerate(zip(view.tavern.dice, view.placed.dice, strict=True))
    moved = [number for number, (die, best) in pairs if die.space != best.space]
    canvas = _draw_tavern(canvas, view, view.tavern, moved)
    income.draw(canvas, view, "coin")
    income.draw(canvas.below(income.HEIGHT), view, "beer")
    _draw_monastery(canvas.below(2 * income.HEIGHT), view)
    return canvas.image


def shop(view: SeatView) -> Image.Image:
    """What is bought appears at once in the house, which fills the picture once all is spent."""
    coins, beer = earnings.spendable(view.box, view.tavern)
    upgrades = Shelf("upgrades", ("coin", coins), wares.upgrades(view))
    hires = Shelf("hires", ("coin", coins), wares.hires(view))
    for_coins = [upgrades, hires]
    if len(upgrades.within_reach) > shelves.ACROSS:  # A phone has no room for two shelves.
        for_coins = [Shelf("both", upgrades.purse, [*upgrades.wares, *hires.wares])]
    company = Shelf("company", ("beer", beer), wares.company(view))
    height = sum(shelf.height for shelf in for_coins)
    height += market.GUESTS_HEIGHT * bool(company.within_reach)
    # Full shelves push out the monastery, and then the guests' title.
    title = shelves.TITLE if height + shelves.TITLE <= SHOP else 0
    track = monastery.HEIGHT if height + title + monastery.HEIGHT <= SHOP else 0

    layout = house.LOW if view.purchases else house.TALL
    canvas = _under_house(view, layout, height + title + track)
    if track:
        _draw_monastery(canvas.below(height + title), view)
    for shelf in for_coins:
        canvas = shelves.draw(canvas, shelf, view.say)
    if title:
        shelves.draw_title(canvas, company, view.say)
    nobles = any(ware.name == "noble" for ware in company.within_reach)
    market.draw_within_reach(canvas.below(title), view.box, wares.guests(view), nobles=nobles)
    return canvas.image


def home(view: SeatView) -> Image.Image:
    canvas = _under_house(view, house.TALL, deck.POINTS_HEIGHT + monastery.HEIGHT)
    deck.draw_points(canvas, view)
    _draw_monastery(canvas.below(deck.POINTS_HEIGHT), view)
    return canvas.image


def cards(view: SeatView) -> Image.Image:
    piles = {title: pile for title, pile in view.piles.items() if pile or title == "deck"}
    height = deck.piles_height(piles)
    canvas = new_frame(BEAM + 6 + height + deck.POINTS_HEIGHT, NIGHT)
    canvas.lay(room.bare_beam())
    _draw_beam(canvas, view)
    canvas = canvas.below(BEAM + 6)
    deck.draw_piles(canvas, view, piles)
    deck.draw_points(canvas.below(height), view)
    return canvas.image


def visit(view: SeatView) -> Image.Image:
    """Shows only what an onlooker may see."""
    height = TAVERN + house.LOW.height + 4 + deck.POINTS_HEIGHT + monastery.HEIGHT
    canvas = _draw_tavern(new_frame(height, NIGHT), view, view.tavern, ())
    house.draw(canvas, house.LOW, view.box, view.tavern)
    canvas = canvas.below(house.LOW.height + 4)
    deck.draw_points(canvas, view)
    _draw_monastery(canvas.below(deck.POINTS_HEIGHT), view)
    return canvas.image


def _frame(view: SeatView, height: int) -> Canvas:
    """Starts a picture that has this much room under the rivals' scores.

    The evening leaves them out, since each rival's bonus would redraw it.
    """
    if view.state.phase == "evening":
        return new_frame(height, NIGHT)
    canvas = new_frame(rivals.HEIGHT + height, NIGHT)
    rivals.draw(canvas, view)
    return canvas.below(rivals.HEIGHT)


def _under_house(view: SeatView, layout: house.Layout, height: int) -> Canvas:
    """Starts a picture that has this much room under the seat's own house."""
    top = BEAM + layout.height + 4
    canvas = _frame(view, top + height)
    canvas.lay(room.bare_beam())
    _draw_beam(canvas, view, upgrades=False)
    before = view.state.taverns[view.seat]
    house.draw(canvas.below(BEAM - 2), layout, view.box, view.tavern, before)
    return canvas.below(top)


def _draw_beam(canvas: Canvas, view: SeatView, *, upgrades: bool = True) -> None:
    """In service the purse is left out, since it is drawn in full below."""
    state = view.state.with_tavern(view.seat, view.tavern)
    name, purse = view.scene.names[view.seat], view.turn is None
    room.draw_beam(canvas, state, view.seat, name, view.say, purse=purse, upgrades=upgrades)


def _draw_room(
    canvas: Canvas, view: SeatView, tavern: Tavern, height: int, marked: Collection[int] = ()
) -> None:
    canvas.lay(room.walls(height, wall=124, windows=True))
    _draw_beam(canvas, view)
    room.draw_garlands(canvas, tavern)
    room.draw_tables(canvas, view.box, tavern, view.seat, TABLES, marked)


def _draw_tavern(canvas: Canvas, view: SeatView, tavern: Tavern, marked: Collection[int]) -> Canvas:
    _draw_room(canvas, view, tavern, TAVERN, marked)
    stations.draw(canvas.below(TABLES.bottom + 4), view, tavern, marked)
    return canvas.below(TAVERN)


def _draw_monastery(canvas: Canvas, view: SeatView) -> None:
    """The track marks the steps of this turn, and those that the monk's dice will bring.

    The rivals' pawns are left to the board, since they move while this picture stays.
    """
    climbed = view.turn.climbed if view.turn else 0
    ahead = spaces.pending(view.box, view.tavern).steps
    trails = {view.seat: (view.state.taverns[view.seat].monastery, climbed + ahead)}
    monastery.draw(canvas, view.box, {view.seat: view.tavern.monastery}, trails)
