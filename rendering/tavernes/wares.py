"""What a seat's shop holds. Its picture and its description both show this, and nothing more.

A panel is sent again when its description changes, so a guest who is out of reach is left out.
"""

from typing import NamedTuple

from msgspec.structs import replace

from rendering.tavernes.seat_view import SeatView
from rules.tavernes import spaces
from rules.tavernes.box import KINDS, TILES, Tile
from rules.tavernes.moves import Buy, Invite, Recruit, Upgrade

FEW = 4  # A pile shows how many cards it has left once they may not go round.


class Ware(NamedTuple):
    name: str
    title: str
    price: int | None  # None if it is a gift.
    is_affordable: bool
    is_bought: bool = False  # In this turn.
    does: str = ""
    points: int = 0
    is_upgrade: bool = False
    full_price: int | None = None  # If cards must be given back to get `price`.
    left: int | None = None  # In its pile, if they are few.


def upgrades(view: SeatView) -> list[Ware]:
    affordable = {step.tile for step in view.purchases if isinstance(step, Upgrade)}
    wares = []
    for tile in TILES:
        if tile not in view.state.taverns[view.seat].upgrades:
            lowest, full = view.lowest_price(tile), view.box.upgrades[tile].price
            ware = _upgrade(view, tile)._replace(
                price=lowest,
                full_price=full if full > lowest else None,
                points=view.box.points(view.box.noble),
                is_affordable=tile in affordable,
                is_bought=tile in view.tavern.upgrades,
            )
            wares.append(ware)
    return wares


def free_upgrades(view: SeatView) -> list[Ware]:
    return [_upgrade(view, tile) for tile in TILES if tile not in view.tavern.upgrades]


def _upgrade(view: SeatView, tile: Tile) -> Ware:
    """The card shows the tile's own yield, since the cards in play last for one round only."""
    say, tavern = view.say, replace(view.tavern, upgrades=(tile,), cards=())
    if tile in spaces.STATIONS:
        count = sum(spaces.gain(view.box, tavern, tile))
    else:
        count = tavern.coin_cap if tile == "safe" else tavern.beer_cap
    does = say(f"tavernes-picture-upgraded.{tile}", count=count)
    return Ware(tile, say(f"tavernes-tile.{tile}"), None, True, does=does, is_upgrade=True)


def hires(view: SeatView) -> list[Ware]:
    assert view.turn
    say, piles, bought = view.say, view.turn.offer.piles, view.turn.bought
    affordable = {step.kind for step in view.purchases if isinstance(step, Buy)}
    return [
        Ware(
            name=kind,
            title=say(f"tavernes-card.{kind}"),
            price=view.box.cards[kind].price,
            is_affordable=kind in affordable,
            is_bought=kind in bought,
            does=say(f"tavernes-picture-does.{kind}"),
            points=view.box.points(kind),
            left=piles[kind] if piles[kind] <= FEW and kind in affordable else None,
        )
        for kind in KINDS
        if piles[kind] or kind in bought
    ]


def guests(view: SeatView) -> dict[int, int]:
    """Maps the place in the offer of each guest who can be recruited to their card."""
    assert view.turn
    affordable = {step.guest for step in view.purchases if isinstance(step, Recruit)}
    return {place: card for place, card in enumerate(view.turn.offer.guests) if card in affordable}


def company(view: SeatView) -> list[Ware]:
    """Returns the cheapest guest and the cheapest invitation, which stand for the others."""
    assert view.turn
    box, turn = view.box, view.turn
    can_invite = any(isinstance(step, Invite) for step in view.purchases)
    has_invited = any(isinstance(step, Invite) for step in turn.steps)
    title = view.say("tavernes-card.noble")
    wares = [Ware("noble", title, min(box.noble_prices), can_invite, has_invited)]
    if turn.offer.guests:
        price = min(box.guests[card].cost for card in turn.offer.guests)
        title = view.say("tavernes-a-guest")
        wares.insert(0, Ware("guest", title, price, bool(guests(view)), turn.recruited))
    return wares
