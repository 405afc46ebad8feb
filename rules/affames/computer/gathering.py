"""The steady player in phase 3: what each action is worth, and the answers to questions."""

from rules.affames.box import CROPS, FOODS, GATE_TILES, Food, Place
from rules.affames.computer import weights as w
from rules.affames.computer.needs import Needs
from rules.affames.computer.pouch import ONE, Pouch, count, size
from rules.affames.computer.sketch import Sketch
from rules.affames.moves import Action, Crop, Favour
from rules.affames.rounds import REPAIR_POWER_TILES

# Mending as fast as creatures strike could last for ever, so it stops this long after nightfall.
LONGEST_SIEGE = 12
_CROPS: tuple[Crop, ...] = ("salad", "strawberry", "mushroom")
_ANIMALS: tuple[tuple[Action, Place, Food], ...] = (
    ("cowshed", "cowshed", "milk"),
    ("henhouse", "henhouse", "egg"),
)
Worths = dict[Food, list[float]]


def rate_actions(sketch: Sketch) -> dict[Action, float]:
    """The worth of every legal action."""
    needs, room, supply = Needs(sketch), sketch.room, sketch.supply
    fetching = {food: needs.fetching(food) for food in FOODS}
    sowing = {crop: needs.sowing(crop) for crop in CROPS}
    rated: dict[Action, float] = {}
    if room["market"] and sketch.market and not sketch.besieged:
        rated["market"] = _market(sketch, fetching, sowing)
    for action, place, food in _ANIMALS:
        if room[place] and (left := count(supply, food)):
            rated[action] = _roll(sketch, fetching[food][:left])
    milk = sketch.milk_per_cheese
    if room["dairy"] and count(sketch.barn, "milk") >= milk and count(supply, "cheese"):
        taken = max(milk - needs.spare_milk, 0)
        rated["dairy"] = w.DAIRY * fetching["cheese"][0] - w.TAKEN_MILK * taken * needs.milk_claim
    if room["garden"]:
        if sketch.ripe:
            rated["harvest"] = _harvest(sketch, fetching, sowing)
        most, rate = min(2, sketch.free_plots), w.PLANT if sketch.waiting[1:] else w.LAST_PLANT
        for crop in _CROPS:
            if planted := min(most, count(supply, crop)):
                rated[crop] = rate * sum(sowing[crop][:planted])
    if room["gate"] and sketch.tiles < GATE_TILES:
        rated["gate"] = _tile(sketch, needs) * min(sketch.tiles_per_mend, GATE_TILES - sketch.tiles)
    return rated


def _roll(sketch: Sketch, worths: list[float]) -> float:
    second = worths[1] if len(worths) > 1 else 0
    return sketch.kit.first * worths[0] + sketch.kit.more * w.SECOND_FOOD * second


def _harvest(sketch: Sketch, fetching: Worths, sowing: Worths) -> float:
    ripe = [worth for crop in CROPS for worth in fetching[crop][: count(sketch.ripe, crop)]]
    worth = w.HARVEST * _roll(sketch, sorted(ripe, reverse=True))
    if sketch.free_plots < 2:
        worth += w.CLEARING * max(sowing[crop][0] for crop in CROPS)
    return worth


def _market(sketch: Sketch, fetching: Worths, sowing: Worths) -> float:
    """Anyone can count which cards are left; their order plays no part."""
    market = sketch.market
    total = sum([market.count(food) * fetching[food][0] for food in FOODS])
    total += sum([market.count(crop) * sowing[crop][0] for crop in CROPS])
    return w.MARKET * min(2, len(market)) * total / len(market)


def _tile(sketch: Sketch, needs: Needs) -> float:
    if sketch.round > sketch.nightfall + LONGEST_SIEGE:
        return 0
    left = sketch.tiles - needs.blows + REPAIR_POWER_TILES * ("repair" in sketch.powers)
    return w.MEND[min(max(left, 0), len(w.MEND) - 1)] * (1 if sketch.pile else w.FINAL_MEND)


def turn_order(sketch: Sketch) -> list[int]:
    """The market tends to go first, and its cards are best spread: a seat feeds once a round."""
    return sorted(sketch.waiting, key=lambda seat: size(sketch.hands[seat]))


def best_action(sketch: Sketch, above: float = 0) -> Action | None:
    rated = rate_actions(sketch)
    best = max(rated, key=rated.__getitem__, default=None)
    return best if best and rated[best] > above else None


def best_favour(sketch: Sketch) -> Favour | None:
    needs, supply = Needs(sketch), sketch.supply
    rated: dict[Favour, float] = {}
    for food in ("milk", "egg"):
        if count(supply, food):
            rated[food] = needs.fetching(food)[0]
    for crop in _CROPS:
        if sketch.free_plots and count(supply, crop):
            rated[crop] = w.LAST_PLANT * needs.sowing(crop)[0]
    if sketch.tiles < GATE_TILES:
        rated["gate"] = _tile(sketch, needs)
    best = max(rated, key=rated.__getitem__, default=None)
    return best if best and rated[best] > 0 else None


def best_crops(sketch: Sketch, rolled: int) -> Pouch:
    ripe = sketch.ripe
    if rolled >= size(ripe):
        return ripe
    kinds = [crop for crop in CROPS if count(ripe, crop)]
    if len(kinds) == 1 or not rolled:
        return ONE[kinds[0]] * rolled
    needs = Needs(sketch)
    offers = [
        (worth, crop)
        for crop in kinds
        for worth in (needs.fetching(crop) + [0] * rolled)[: count(ripe, crop)]
    ]
    return sum([ONE[crop] for _, crop in sorted(offers, key=lambda offer: -offer[0])[:rolled]])


def victims(sketch: Sketch, food: Food) -> list[int | None]:
    """Who could lose this food, best first: a card serves its holder alone, a token anyone."""
    seats: list[int | None] = [seat for seat, hand in enumerate(sketch.hands) if count(hand, food)]
    return seats + [None] * bool(count(sketch.barn, food))
