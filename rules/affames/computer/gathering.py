"""The steady player in phase 3: what each action is worth, and the answers to questions."""

from rules.affames.box import CROPS, FOODS, GATE_TILES, Food
from rules.affames.computer import weights as w
from rules.affames.computer.needs import Needs
from rules.affames.computer.pouch import ONE, Pouch, count, size
from rules.affames.computer.sketch import Sketch
from rules.affames.moves import Action, Crop, Favour
from rules.affames.rounds import REPAIR_POWER_TILES

# Mending as fast as creatures strike could last for ever, so it stops this long after nightfall.
LONGEST_SIEGE = 12
_CROPS: tuple[Crop, ...] = ("salad", "strawberry", "mushroom")
_ANIMALS: tuple[tuple[Action, Food], ...] = (("cowshed", "milk"), ("henhouse", "egg"))


def rate_actions(sketch: Sketch) -> dict[Action, float]:
    """The worth of every legal action."""
    needs, kit, room, supply = Needs(sketch), sketch.kit, sketch.room, sketch.supply
    fetching = {food: needs.fetching(food) for food in FOODS}
    sowing = {crop: needs.sowing(crop) for crop in CROPS}
    rated: dict[Action, float] = {}

    if room["market"] and sketch.market and not sketch.besieged:
        rated["market"] = _market(sketch, fetching, sowing)
    for action, food in _ANIMALS:
        if room["cowshed" if food == "milk" else "henhouse"] and (left := count(supply, food)):
            worths = fetching[food]
            rated[action] = kit.first * worths[0] + kit.more * worths[1] * (left > 1)
    milk = sketch.milk_per_cheese
    if room["dairy"] and count(sketch.barn, "milk") >= milk and count(supply, "cheese"):
        taken = max(milk - needs.spare_milk, 0)
        rated["dairy"] = w.DAIRY * fetching["cheese"][0] - w.TAKEN_MILK * taken * needs.milk_claim
    if room["garden"]:
        plots = sketch.free_plots
        if sketch.ripe:
            ripe = [worth for c in CROPS for worth in fetching[c][: count(sketch.ripe, c)]]
            best, second, *_ = *sorted(ripe, reverse=True), 0
            rated["harvest"] = w.HARVEST * (kit.first * best + kit.more * second)
            if plots < 2:
                rated["harvest"] += w.CLEARING * max(sowing[crop][0] for crop in CROPS)
        crowding = w.CROWDING * (sketch.box.plots - plots)
        for crop in _CROPS:
            if planted := min(2, plots, count(supply, crop)):
                rated[crop] = w.PLANT * sum(sowing[crop][:planted]) - crowding
    if room["gate"] and sketch.tiles < GATE_TILES:
        rated["gate"] = _tile(sketch, needs) * min(sketch.tiles_per_mend, GATE_TILES - sketch.tiles)
    return rated


def _market(
    sketch: Sketch, fetching: dict[Food, list[float]], sowing: dict[Food, list[float]]
) -> float:
    """Anyone can count which cards are left; their order plays no part."""
    market = sketch.market
    total = w.MARKET_CHEESE * market.count("cheese") * fetching["cheese"][0]
    for food in ("milk", "egg", *CROPS):
        total += w.MARKET * market.count(food) * fetching[food][0]
    for crop in CROPS:
        total += w.MARKET_CROP * market.count(crop) * sowing[crop][0]
    return total * min(2, len(market)) / len(market) + w.MARKET_STOCK


def _tile(sketch: Sketch, needs: Needs) -> float:
    if sketch.round > sketch.nightfall + LONGEST_SIEGE:
        return 0
    left = sketch.tiles - needs.blows + REPAIR_POWER_TILES * ("repair" in sketch.powers)
    return w.MEND[min(max(left, 0), GATE_TILES)] * (1 + w.MEND_AHEAD * needs.next_blows)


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
            rated[crop] = w.PLANT * needs.sowing(crop)[0]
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
