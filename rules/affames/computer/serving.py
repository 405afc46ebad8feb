"""The steady player in phase 4: whom to feed, and with what."""

from rules.affames.computer import weights
from rules.affames.computer.fast_state import FastState, OnTrack, Serving
from rules.affames.computer.packed_foods import PackedFoods, common, holds, size


def choose_servings(position: FastState) -> list[Serving]:
    """Feed the nearest first, then anyone whose meal takes nothing from a nearer creature."""
    barn, seats = position.barn, list(position.feeders)
    kept = 0  # Tokens put by for nearer creatures whose meal is not complete.
    servings = []
    for on_track in position.track:
        step, creature = on_track
        tokens = barn - common(barn, kept) if step > 1 else barn
        serving = _cheapest_serving(position, on_track, seats, tokens)
        if serving is None:
            kept += common(tokens, next(iter(creature.meals)))
        else:
            servings.append(serving)
            barn -= serving.tokens
            seats.remove(serving.seat)
            if not seats:
                break
    return servings


def _cheapest_serving(
    position: FastState, on_track: OnTrack, seats: list[int], tokens: PackedFoods
) -> Serving | None:
    _, creature = on_track
    best = None
    lowest = (float("inf"), 0)
    for seat in seats:
        hand = position.hands[seat]
        for meal, effort in creature.meals.items():
            if holds(tokens + hand, meal):
                cards = common(meal, hand)
                # A seat with few cards goes first: a fuller hand may yet feed someone else.
                price = effort - weights.CARD_FIRST * size(cards), size(hand)
                if price < lowest:
                    best = Serving(seat, on_track, meal - cards, cards)
                    lowest = price
    return best


def unfed(position: FastState, servings: list[Serving]) -> list[OnTrack]:
    fed = [serving.on_track for serving in servings]
    return [on_track for on_track in position.track if on_track not in fed]
