"""Phase 3: the six places, the questions that they raise, and the chief's bonus."""

from itertools import combinations
from typing import get_args

from msgspec.structs import replace

from rules import chance
from rules.affames.box import (
    CARDS_PER_MARKET_VISIT,
    CROPS,
    CROPS_PER_PLANTING,
    FOODS,
    MILK_PER_CHEESE,
    PESTS,
    Food,
    Foods,
    MarketCard,
    Place,
)
from rules.affames.events import (
    AffamesEvent,
    Churned,
    Fetched,
    Helped,
    Mended,
    Nibbled,
    Picked,
    Planted,
    Rolled,
    Shopped,
    Step,
)
from rules.affames.moves import Action, Favour
from rules.affames.state import Harvest, Pawn, Pests, Roll, State
from rules.bags import minus, plus

ACTIONS: tuple[Action, ...] = get_args(Action)
FAVOURS: tuple[Favour, ...] = get_args(Favour)
PLACE_OF: dict[Action, Place] = {
    "cowshed": "cowshed",
    "henhouse": "henhouse",
    "dairy": "dairy",
    "market": "market",
    "salad": "garden",
    "strawberry": "garden",
    "mushroom": "garden",
    "harvest": "garden",
    "gate": "gate",
}
PRODUCE: dict[Place, Food] = {"cowshed": "milk", "henhouse": "egg"}


def why_illegal(state: State, action: Action) -> str | None:
    """Says why no pawn can take this action now. One that would change nothing is illegal."""
    place = PLACE_OF[action]
    taken = 0
    for pawn in state.pawns:
        taken += pawn.place == place
    if taken and taken >= state.footprints(place):
        return "affames-place-taken"
    match action:
        case "cowshed" | "henhouse":
            return None if state.supply(PRODUCE[place]) else "affames-supply-empty"
        case "dairy":
            if state.barn.count("milk") < MILK_PER_CHEESE[state.options.face]:
                return "affames-too-little-milk"
            return None if state.supply("cheese") else "affames-supply-empty"
        case "market":
            if state.besieged:
                return "affames-market-closed"
            return None if state.market else "affames-market-empty"
        case "harvest":
            return None if state.ripe else "affames-nothing-ripe"
        case _:
            return why_favour_illegal(state, action)


def why_favour_illegal(state: State, favour: Favour) -> str | None:
    if favour == "gate":
        return "affames-gate-intact" if state.tiles == state.options.gate_tiles else None
    if favour in CROPS and not state.free_plots:
        return "affames-garden-full"
    return None if state.supply(favour) else "affames-supply-empty"


def open_actions(state: State) -> list[Action]:
    return [action for action in ACTIONS if not why_illegal(state, action)]


def open_favours(state: State) -> list[Favour]:
    if not state.chief_may_help:
        return []
    return [favour for favour in FAVOURS if not why_favour_illegal(state, favour)]


def act(state: State, seat: int, action: Action) -> Step:
    place = PLACE_OF[action]
    state = replace(state, pawns=(*state.pawns, Pawn(seat, place)))
    match action:
        case "cowshed" | "henhouse" | "harvest":
            return roll_for(state, seat, place)
        case "dairy":
            cost = MILK_PER_CHEESE[state.options.face]
            milk: Foods = ("milk",)
            barn = plus(minus(state.barn, milk * cost), ("cheese",))
            return replace(state, barn=barn), (Churned(seat, cost),)
        case "market":
            return shop(state, seat)
        case "gate":
            return mend(state, seat, 2 if state.options.repair_2 else 1)
        case crop:
            return plant(state, seat, crop, CROPS_PER_PLANTING)


def help_village(state: State, seat: int, favour: Favour) -> Step:
    state = replace(state, chief_has_helped=True)
    match favour:
        case "gate":
            state, events = mend(state, seat, 1)
        case "egg" | "milk":
            state = replace(state, barn=plus(state.barn, (favour,)))
            events = (Fetched(seat, favour),)
        case crop:
            state, events = plant(state, seat, crop, 1)
    return state, (Helped(seat), *events)


def mend(state: State, seat: int, tiles: int) -> Step:
    tiles = min(tiles, state.options.gate_tiles - state.tiles)
    return replace(state, tiles=state.tiles + tiles), (Mended(seat, tiles),)


def plant(state: State, seat: int, crop: Food, count: int) -> Step:
    crops = (crop,) * min(count, state.supply(crop), state.free_plots)
    return replace(state, unripe=plus(state.unripe, crops)), (Planted(seat, crops),)


# The die


def roll_for(state: State, seat: int, place: Place) -> Step:
    die = state.box.die
    value = die[chance.below(len(die), state.seed, "die", state.rolls)]
    state = replace(state, rolls=state.rolls + 1, roll_is_fresh=True)
    gains = possible_gains(state, place, value)
    if len(gains) > 1:
        roll = Roll(seat, place, value)
        return replace(state, roll=roll, question=Harvest(seat, len(gains[0]))), (Rolled(roll),)
    roll = Roll(seat, place, value, gains[0])
    return collect(state, roll), (Rolled(roll),)


def possible_gains(state: State, place: Place, value: int) -> list[Foods]:
    if place == "garden":
        return sorted(set(combinations(state.ripe, min(value, len(state.ripe)))))
    return [(PRODUCE[place],) * min(value, state.supply(PRODUCE[place]))]


def collect(state: State, roll: Roll) -> State:
    ripe = minus(state.ripe, roll.gain) if roll.place == "garden" else state.ripe
    return replace(state, roll=roll, question=None, ripe=ripe, barn=plus(state.barn, roll.gain))


def pick(state: State, crops: Foods) -> Step:
    assert state.roll
    return collect(state, replace(state.roll, gain=crops)), (Picked(state.roll.seat, crops),)


def give_back(state: State, roll: Roll) -> State:
    """Returns the position as it was just before this roll took effect."""
    ripe = plus(state.ripe, roll.gain) if roll.place == "garden" else state.ripe
    return replace(state, question=None, ripe=ripe, barn=minus(state.barn, roll.gain))


# The market


def shop(state: State, seat: int) -> Step:
    cards = state.market[:CARDS_PER_MARKET_VISIT]
    foods = [food for food in FOODS for card in cards if card == food]
    state = state.with_player(seat, hand=plus(state.players[seat].hand, foods))
    pests = tuple(card for card in cards if card in PESTS)
    state = replace(state, market=state.market[CARDS_PER_MARKET_VISIT:])
    state, events = let_pests_eat(state, seat, pests)
    return state, (Shopped(seat, cards), *events)


def victims(state: State, pest: MarketCard) -> list[int | None]:
    """Lists the seats that hold what this pest eats, with None for the barn."""
    food = PESTS[pest]
    barn: list[int | None] = [None] if food in state.barn else []
    return barn + [seat for seat, player in enumerate(state.players) if food in player.hand]


def let_pests_eat(state: State, seat: int, pests: tuple[MarketCard, ...]) -> Step:
    """Resolve pests in order, up to the first that leaves a choice."""
    for index, pest in enumerate(pests):
        if choices := victims(state, pest):
            question = Pests(seat, pests[index:])
            if len(choices) > 1:
                return replace(state, question=question), ()
            return lose(state, question, choices[0])
    return replace(state, question=None), ()


def lose(state: State, question: Pests, victim: int | None) -> Step:
    pest, *later = question.pests
    eaten = (PESTS[pest],)
    if victim is None:
        state = replace(state, barn=minus(state.barn, eaten))
    else:
        state = state.with_player(victim, hand=minus(state.players[victim].hand, eaten))
    nibbled: AffamesEvent = Nibbled(pest, victim)
    state, events = let_pests_eat(state, question.seat, tuple(later))
    return state, (nibbled, *events)
