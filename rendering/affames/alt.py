"""The picture in words: enough to choose a move without seeing it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from rendering.affames.symbols import food_name, setting
from rendering.kit import ALT_LIMIT, alt_name, fit_alt
from rendering.words import Words
from rules.affames.box import FOODS, MILK_PER_CHEESE, Foods
from rules.affames.state import GATE, Harvest, State, Visitor

NEAREST = 8  # This many creatures, the nearest, are kept in preference to the village's details.
SHORTEST_CREATURE = 20  # In characters, which bounds how many creatures can fit.


def describe(state: State, names: Sequence[str], due: Sequence[int], say: Words) -> str:
    return fit_alt(_drafts(state, names, due, say))


def _drafts(state: State, names: Sequence[str], due: Sequence[int], say: Words) -> Iterator[str]:
    """Yields ever shorter texts. Creatures' names go first, then far creatures and details."""
    opening = _opening(state, due, say)
    seats = [_seat(state, seat, name, due, say) for seat, name in enumerate(names)]
    details = _details(state, say)
    queue = sorted(state.track, key=lambda visitor: visitor.step)

    def draft(creatures: int, named: bool = False) -> str:
        road = _road(state, queue[:creatures], named, say)
        if creatures < len(queue):
            road.append(say("affames-alt-more", count=len(queue) - creatures))
        return " ".join(opening + road + seats + details)

    yield draft(len(queue), named=True)
    yield draft(len(queue))
    details.pop()  # The supply follows from the barn and the garden.
    for creatures in range(min(len(queue), ALT_LIMIT // SHORTEST_CREATURE), NEAREST, -1):
        yield draft(creatures)
    while details:
        yield draft(NEAREST)
        details.pop()
    for creatures in range(NEAREST, 0, -1):
        yield draft(creatures)


def _opening(state: State, due: Sequence[int], say: Words) -> list[str]:
    if state.over:
        phase = "victory" if state.won else "defeat"
    elif not due:
        phase = "stopped"
    elif state.question:
        phase = "harvest" if isinstance(state.question, Harvest) else "pest"
    else:
        phase = "actions" if state.waiting else "feeding"
    return [
        say(f"affames-alt-phase.{phase}", round=state.round, score=state.score),
        say("affames-alt-gate", tiles=state.tiles, most=state.options.gate_tiles),
        say("affames-alt-barn", foods=_foods(state.barn, say)),
        say("affames-alt-game", options=setting(state, say), pile=len(state.pile)),
    ]


def _road(state: State, queue: list[Visitor], named: bool, say: Words) -> list[str]:
    return [
        say(
            "affames-alt-at-gate" if step == GATE else "affames-alt-step",
            step=step,
            creatures=", ".join(_creature(state, visitor, named, say) for visitor in visitors),
        )
        for step, visitors in groupby(queue, key=lambda visitor: visitor.step)
    ]


def _creature(state: State, visitor: Visitor, named: bool, say: Words) -> str:
    creature = state.creature(visitor)
    meals = [_foods(meal, say, "+") for meal in creature.wants]
    notes = [f" {say('affames-alt-or')} ".join(meals)]
    marks = {"strong": creature.strong, "hard": creature.hard, "frozen": visitor.frozen}
    notes += [say(f"affames-alt-mark.{mark}") for mark, on in marks.items() if on]
    title = f"{visitor.letter} {creature.name}" if named else visitor.letter
    return f"{title} ({', '.join(notes)})"


def _seat(state: State, seat: int, name: str, due: Sequence[int], say: Words) -> str:
    player = state.players[seat]
    name = alt_name(name, say.seat(seat))
    marks = {
        "due": seat in due,
        "fed": player.has_fed,
        "chief": seat == state.chief,
        "bonus": seat == state.chief and state.chief_may_help,
    }
    if notes := [say(f"affames-alt-mark.{mark}") for mark, on in marks.items() if on]:
        name += f" ({', '.join(notes)})"
    held = [say(f"affames-power.{player.power}")] if player.power else []
    if player.hand or not held:
        held.append(_foods(player.hand, say))
    return say("affames-alt-seat", name=name, held=", ".join(held))


def _details(state: State, say: Words) -> list[str]:
    """Describes the village, with the most useful fact first."""
    ripe, unripe = _foods(state.ripe, say), _foods(state.unripe, say)
    details = [say("affames-alt-garden", ripe=ripe, unripe=unripe, free=state.free_plots)]
    if state.roll:
        place = say(f"affames-place.{state.roll.place}")
        details.append(say("affames-alt-roll", value=state.roll.value, place=place))
    taken = Counter(pawn.place for pawn in state.pawns)
    if full := [place for place, count in taken.items() if count >= state.footprints(place)]:
        places = ", ".join(say(f"affames-place.{place}") for place in full)
        details.append(say("affames-alt-full", places=places))
    market = "closed" if state.besieged or not state.market else "open"
    milk = say("affames-foods.milk", count=MILK_PER_CHEESE[state.options.face])
    supply = tuple(food for food in FOODS for _ in range(state.supply(food)))
    return [
        *details,
        say(f"affames-alt-market.{market}", cards=len(state.market)),
        say("affames-alt-dairy", milk=milk),
        say("affames-alt-supply", foods=_foods(supply, say)),
    ]


def _foods(foods: Foods, say: Words, between: str = ", ") -> str:
    counted = [food_name(food, count, say) for food, count in Counter(foods).items()]
    return between.join(counted) or say("affames-alt-nothing")
