"""What everything that a turn can bring is worth, in one round of a game with one box."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import json

from rules.tavernes import steps
from rules.tavernes.box import KINDS, MONASTERY_SPACES, ROUNDS, TILES, Bonus, Box, Kind, Tile
from rules.tavernes.computer.knapsack import Basket, Shelf
from rules.tavernes.computer.weights import Weights
from rules.tavernes.moves import Buy, Invite, Upgrade
from rules.tavernes.state import Tavern, Turn

SOLO_SEAT = 0  # Plans are made for this seat, and given to the real one afterwards.

Weighting = Callable[[Box, int], Weights]  # Gives the weights for a round.
BUNDLES_A_TURN = 3  # The most bundles of nobles that a plan buys.


class BonusYield(NamedTuple):
    """Coins and dismissals stay apart from a bonus's worth, since theirs depends on the turn."""

    worth: float = 0
    coins: int = 0
    dismissals: int = 0


class Appraisal:
    def __init__(self, box: Box, weights: Weights) -> None:
        self.box, self.weights = box, weights
        self.noble = box.points(box.noble) + weights["noble"]
        # Cached, since every playout asks for them, and `best_basket` knows a shelf by identity.
        self.bonus_yield = cache(self._bonus_yield)
        self._tile_shelf = cache(self._make_tile_shelf)
        self._store_shelf = cache(self._make_store_shelf)
        self._card_shelves = {
            kind: Shelf(Basket(self.card(kind), box.cards[kind].price, (Buy(SOLO_SEAT, kind),)))
            for kind in KINDS
        }
        bundles = enumerate(box.noble_prices, 1)
        nobles = Shelf(
            *[Basket(n * self.noble, price, (Invite(SOLO_SEAT, n),)) for n, price in bundles]
        )
        self._noble_shelves = (nobles,) * BUNDLES_A_TURN

    def card(self, kind: Kind) -> float:
        return self.box.points(kind) + self.weights[kind]

    def guest(self, card: int) -> float:
        """Appraises a guest, without its bonus."""
        guest = self.box.guests[card]
        return guest.points + self.weights["guest"] + guest.coins * self.weights["income"]

    def tile(self, tile: Tile) -> float:
        """Appraises an upgrade, without the noble that comes with it."""
        return self.weights[f"{tile} tile"]

    def dismissal(self, card: int) -> float:
        guest = self.box.guests[card]
        return self.weights["dismissal"] - guest.points - guest.coins * self.weights["income"]

    def coin_shelves(self, turn: Turn) -> tuple[Shelf, ...]:
        tavern, piles = turn.tavern, turn.offer.piles
        tiles = [tile for tile in reversed(TILES) if tile not in tavern.upgrades]
        kinds = [kind for kind in KINDS if piles[kind] and kind not in turn.bought]
        return (
            *[self._tile_shelf(tile, tavern.cards.count(tile)) for tile in tiles],
            *[self._card_shelves[kind] for kind in kinds],
            self._store_shelf("coin", tavern.coin_cap),
        )

    def beer_shelves(self, tavern: Tavern) -> tuple[Shelf, ...]:
        """Guests are left out, since their bonuses change the rest of the turn."""
        return *self._noble_shelves, self._store_shelf("beer", tavern.beer_cap)

    def _make_tile_shelf(self, tile: Tile, in_play: int) -> Shelf:
        baskets = []
        for returned in range(in_play + 1 if self.box.upgrades[tile].discount else 1):
            lost = returned * self.card(tile) if tile in KINDS else 0
            price, step = (
                steps.upgrade_price(self.box, tile, returned),
                Upgrade(SOLO_SEAT, tile, returned),
            )
            baskets.append(Basket(self.noble + self.tile(tile) - lost, price, (step,)))
        return Shelf(*baskets)

    def _make_store_shelf(self, what: str, cap: int) -> Shelf:
        return Shelf(*[Basket(n * self.weights[what], n) for n in range(1, cap + 1)])

    def _bonus_yield(self, space: int, climbed: int, guest: int | None) -> BonusYield:
        """Adds up the bonuses for climbing from this space, and for recruiting this guest."""
        worth, coins, dismissals = 0.0, 0, 0
        bonuses: list[Bonus | None] = [Bonus("monk", climbed)]
        if guest is not None:
            worth = self.guest(guest)
            bonuses.append(self.box.guests[guest].bonus)
        for bonus in filter(None, bonuses):  # The list grows as spaces are reached.
            match bonus.kind:
                case "monk":
                    for _ in range(bonus.amount):
                        space = (space + 1) % MONASTERY_SPACES
                        bonuses.append(self.box.monastery.get(space))
                    worth += bonus.amount * self.weights["step"]
                case "coins":
                    coins += bonus.amount
                case "dismiss":
                    dismissals += 1
                case "noble":
                    worth += self.noble
                case kind:
                    worth += self.card(kind)
        return BonusYield(worth, coins, dismissals)


Appraisals = dict[int, Appraisal]  # By the number of their round.


def appraisals(box: Box, weighting: Weighting) -> Appraisals:
    return _appraisals(json.encode(box), weighting)  # A box holds dicts, so it has no hash.


@lru_cache(maxsize=8)
def _appraisals(saved: bytes, weighting: Weighting) -> Appraisals:
    box = json.decode(saved, type=Box)
    return {number: Appraisal(box, weighting(box, number)) for number in range(1, ROUNDS + 1)}
