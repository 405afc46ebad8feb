"""Phase 4: whom to feed, and with what."""

from rules.affames.computer import weights
from rules.affames.computer.fast_state import FastState, OnTrack, Serving, damage
from rules.affames.computer.packed_foods import PackedFoods, common, holds, size
from rules.affames.state import GATE

MOST_PLANS = 40  # Once there are this many, farther creatures are not thought of.


def choose_servings(position: FastState) -> list[Serving]:
    """Chooses the steady player's feeding, which spares the gate as many blows as any can."""
    servings = _nearest_first(position, [])
    if servings and servings[0].on_track[0] == GATE and damage(unfed(position, servings)):
        # The meal or the seat that served one besieger may have cost another its own.
        best = safest_plan(position, [w for w in position.track if w[0] == GATE])
        if blows_spared(best) > blows_spared(servings):
            return _nearest_first(position, best)
    return servings


def safest_plan(position: FastState, besiegers: list[OnTrack]) -> list[Serving]:
    """Finds the first of `safest_plans` without listing them: a crowd has thousands."""
    best: list[Serving] = []
    plans = [best]
    for on_track in besiegers:
        # The strongest come first, so no seat that is still free can spare more than this blow.
        blow, to_beat, seats = on_track[1].blow, blows_spared(best), len(position.feeders)
        plans = [p for p in plans if blows_spared(p) + (seats - len(p)) * blow > to_beat]
        longer = [[*plan, way] for plan in plans for way in _ways(position, on_track, plan)]
        best = max([best, *longer], key=blows_spared)
        plans += longer
    return best


def safest_plans(position: FastState, creatures: list[OnTrack]) -> list[list[Serving]]:
    """Lists the feedings of these creatures that leave the least damage and end differently."""
    plans: list[list[Serving]] = [[]]
    for on_track in creatures:
        if on_track[0] != GATE:
            plans = _safest(plans)
            if len(plans) >= MOST_PLANS:
                break
        plans += [[*plan, way] for plan in plans for way in _ways(position, on_track, plan)]
    endings: dict[object, list[Serving]] = {}
    for plan in _safest(plans):
        hands = list(position.hands)
        for serving in plan:
            hands[serving.seat] -= serving.cards
        fed = tuple([serving.on_track for serving in plan])
        endings.setdefault((fed, sum([s.tokens for s in plan]), *sorted(hands)), plan)
    return list(endings.values())


def _safest(plans: list[list[Serving]]) -> list[list[Serving]]:
    most = max(map(blows_spared, plans))
    return [plan for plan in plans if blows_spared(plan) == most]


def blows_spared(servings: list[Serving]) -> int:
    return damage([serving.on_track for serving in servings])


def _ways(position: FastState, on_track: OnTrack, plan: list[Serving]) -> list[Serving]:
    """Lists the ways to feed this creature too. Cards go first, and equal hands count once."""
    tokens = position.barn - sum([serving.tokens for serving in plan])
    busy = [serving.seat for serving in plan]
    seats = {position.hands[seat]: seat for seat in position.feeders[::-1] if seat not in busy}
    return [
        Serving(seat, on_track, meal - common(meal, hand), common(meal, hand))
        for hand, seat in seats.items()
        for meal in on_track[1].meals
        if holds(tokens + hand, meal)
    ]


def _nearest_first(position: FastState, begun: list[Serving]) -> list[Serving]:
    """Feed the nearest, then anyone whose meal takes nothing from a nearer creature."""
    barn, seats, servings = position.barn, list(position.feeders), list(begun)
    for done in begun:
        barn -= done.tokens
        seats.remove(done.seat)
    kept = 0  # Tokens put by for nearer creatures whose meal is not complete.
    for on_track in unfed(position, begun):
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
