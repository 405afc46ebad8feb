"""The steady player in phase 4: whom to feed, and with what."""

from rules.affames.computer import weights as w
from rules.affames.computer.pouch import Pouch, common, holds, size
from rules.affames.computer.sketch import Serving, Sketch, Walker


def menu(sketch: Sketch) -> list[Serving]:
    """Feed the nearest first, then anyone whose meal takes nothing from a nearer creature."""
    barn, seats = sketch.barn, list(sketch.feeders)
    kept = 0  # Tokens put by for nearer creatures whose meal is not complete.
    servings = []
    for walker in sketch.track:
        step, guest = walker
        tokens = barn - common(barn, kept) if step > 1 else barn
        serving = _cheapest(sketch, walker, seats, tokens)
        if serving is None:
            kept += common(tokens, next(iter(guest.meals)))
        else:
            servings.append(serving)
            barn -= serving.tokens
            seats.remove(serving.seat)
            if not seats:
                break
    return servings


def _cheapest(sketch: Sketch, walker: Walker, seats: list[int], tokens: Pouch) -> Serving | None:
    best, lowest = None, (float("inf"), 0)
    for seat in seats:
        hand = sketch.hands[seat]
        for meal, effort in walker[1].meals.items():
            if holds(tokens + hand, meal):
                cards = common(meal, hand)
                # A seat with few cards goes first: a fuller hand may yet feed someone else.
                price = effort - w.CARD_FIRST * size(cards), size(hand)
                if price < lowest:
                    best, lowest = Serving(seat, walker, meal - cards, cards), price
    return best


def unfed(sketch: Sketch, servings: list[Serving]) -> list[Walker]:
    fed = [serving.walker for serving in servings]
    return [walker for walker in sketch.track if walker not in fed]
