"""The steady player in phase 3: what each action is worth, and the answers to questions."""

from rules.affames.box import (
    CARDS_PER_MARKET_VISIT,
    CROPS,
    CROPS_PER_PLANTING,
    FOODS,
    Food,
    Place,
)
from rules.affames.computer import weights
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.needs import Needs
from rules.affames.computer.packed_foods import ONE, PackedFoods, count, size
from rules.affames.moves import Action, Favour

_ANIMALS: tuple[tuple[Action, Place, Food], ...] = (
    ("cowshed", "cowshed", "milk"),
    ("henhouse", "henhouse", "egg"),
)
Worths = dict[Food, list[float]]


def rate_actions(position: FastState) -> dict[Action, float]:
    needs, room, supply = Needs(position), position.room, position.supply
    fetching = {food: needs.fetching(food) for food in FOODS}
    sowing: Worths = {crop: needs.sowing(crop) for crop in CROPS}
    rated: dict[Action, float] = {}
    if room["market"] and position.market and not position.besieged:
        rated["market"] = _market_worth(position, fetching, sowing)
    for action, place, food in _ANIMALS:
        if room[place] and (left := count(supply, food)):
            rated[action] = _roll_worth(position, fetching[food][:left])
    if room["dairy"] and position.can_churn:
        taken = max(position.milk_per_cheese - needs.spare_milk, 0)
        milk_cost = weights.TAKEN_MILK * taken * needs.milk_claim
        rated["dairy"] = weights.DAIRY * fetching["cheese"][0] - milk_cost
    if room["garden"]:
        if position.ripe:
            rated["harvest"] = _harvest_worth(position, fetching, sowing)
        most = min(CROPS_PER_PLANTING, position.free_plots)
        rate = weights.PLANT if len(position.waiting) > 1 else weights.LAST_PLANT
        for crop in CROPS:
            if planted := min(most, count(supply, crop)):
                rated[crop] = rate * sum(sowing[crop][:planted])
    if room["gate"] and position.tiles < position.gate_tiles:
        mended = min(position.tiles_per_mend, position.gate_tiles - position.tiles)
        rated["gate"] = _tile_worth(position, needs) * mended
    return rated


def _roll_worth(position: FastState, worths: list[float]) -> float:
    second = worths[1] if len(worths) > 1 else 0
    first_food = position.profile.chance_of_food * worths[0]
    return first_food + position.profile.mean_extra_food * weights.SECOND_FOOD * second


def _harvest_worth(position: FastState, fetching: Worths, sowing: Worths) -> float:
    ripe = [worth for crop in CROPS for worth in fetching[crop][: count(position.ripe, crop)]]
    worth = weights.HARVEST * _roll_worth(position, sorted(ripe, reverse=True))
    if position.free_plots < CROPS_PER_PLANTING:
        worth += weights.CLEARING * max(sowing[crop][0] for crop in CROPS)
    return worth


def _market_worth(position: FastState, fetching: Worths, sowing: Worths) -> float:
    """Anyone can count which cards are left; their order plays no part."""
    market = position.market
    total = sum([market.count(food) * fetching[food][0] for food in FOODS])
    total += sum([market.count(crop) * sowing[crop][0] for crop in CROPS])
    drawn = min(CARDS_PER_MARKET_VISIT, len(market))
    return weights.MARKET * drawn * total / len(market)


def _tile_worth(position: FastState, needs: Needs) -> float:
    if position.drags_on:
        return 0
    left = position.tiles_with_repair - needs.blows
    worth = weights.MEND[min(max(left, 0), len(weights.MEND) - 1)]
    return worth if position.pile else worth * weights.FINAL_MEND


def turn_order(position: FastState) -> list[int]:
    """The smallest hand acts first: the first pawn often shops, and a seat feeds only once."""
    return sorted(position.waiting, key=lambda seat: size(position.hands[seat]))


def best_action(position: FastState, above: float = 0) -> Action | None:
    rated = rate_actions(position)
    best = max(rated, key=rated.__getitem__, default=None)
    return best if best and rated[best] > above else None


def best_favour(position: FastState) -> Favour | None:
    needs, supply = Needs(position), position.supply
    rated: dict[Favour, float] = {}
    for food in ("milk", "egg"):
        if count(supply, food):
            rated[food] = needs.fetching(food)[0]
    for crop in CROPS:
        if position.free_plots and count(supply, crop):
            rated[crop] = weights.LAST_PLANT * needs.sowing(crop)[0]
    if position.tiles < position.gate_tiles:
        rated["gate"] = _tile_worth(position, needs)
    best = max(rated, key=rated.__getitem__, default=None)
    return best if best and rated[best] > 0 else None


def best_crops(position: FastState, rolled: int) -> PackedFoods:
    ripe = position.ripe
    if rolled >= size(ripe):
        return ripe
    kinds = [crop for crop in CROPS if count(ripe, crop)]
    if len(kinds) == 1 or not rolled:
        return ONE[kinds[0]] * rolled
    needs = Needs(position)
    offers = [
        (worth, crop)
        for crop in kinds
        for worth in (needs.fetching(crop) + [0] * rolled)[: count(ripe, crop)]
    ]
    return sum([ONE[crop] for _, crop in sorted(offers, key=lambda offer: -offer[0])[:rolled]])


def victims(position: FastState, food: Food) -> list[int | None]:
    """Lists who could lose this food. Cards go first, since a token serves anyone."""
    seats: list[int | None] = [
        seat for seat, hand in enumerate(position.hands) if count(hand, food)
    ]
    return [*seats, None] if count(position.barn, food) else seats
