"""Phases 3 and 4: the roll, and the draft of the white dice."""

from msgspec.structs import replace

from rules import chance
from rules.bags import minus
from rules.tavernes.box import COLOURED_DICE, DIE_FACES, WHITE_DICE
from rules.tavernes.events import Held, Picked, Rolled, TavernesEvent
from rules.tavernes.moves import Pick
from rules.tavernes.state import Die, State, Transition


def begin(state: State) -> Transition:
    taverns = []
    for seat, tavern in enumerate(state.taverns):
        count = WHITE_DICE + min(tavern.waitresses, COLOURED_DICE - len(tavern.dice))
        stream = f"dice:{state.round}:{seat}"
        values = [1 + chance.below(DIE_FACES, state.seed, stream, die) for die in range(count)]
        dice = (*tavern.dice, *[Die(value, coloured=True) for value in values[WHITE_DICE:]])
        taverns.append(replace(tavern, dice=dice, coaster=tuple(sorted(values[:WHITE_DICE]))))
    state, events = _reveal_picks(
        replace(state, taverns=tuple(taverns), phase="draft", lap=0, done=0)
    )
    return state, (Rolled(), *events)


def choices(state: State, seat: int) -> list[int]:
    """Lists the values between which this seat can still choose in this lap."""
    values = sorted(set(state.taverns[seat].coaster))
    return values if len(values) > 1 and seat in state.order[state.done :] else []


def moves(state: State, seat: int) -> list[Pick]:
    held = state.taverns[seat].held
    return [Pick(seat, value) for value in choices(state, seat) if value != held]


def play(state: State, move: Pick) -> Transition:
    tavern = state.taverns[move.seat]
    state = state.with_tavern(move.seat, replace(tavern, held=move.value))
    if move.seat == state.active:
        return _reveal_picks(state)
    if tavern.held:  # A change of mind stays secret.
        return state, ()
    return state, (Held(move.seat),)


def _reveal_picks(state: State) -> Transition:
    """Show picks in turn order, as far as they are made or forced."""
    events: list[TavernesEvent] = []
    while state.lap < WHITE_DICE:
        seat, tavern = state.active, state.taverns[state.active]
        if not tavern.held and choices(state, seat):
            break
        value = tavern.held or tavern.coaster[0]
        dice, coaster = (*tavern.dice, Die(value)), minus(tavern.coaster, [value])
        state = state.with_tavern(seat, replace(tavern, dice=dice, coaster=coaster, held=None))
        state = replace(state, done=state.done + 1)
        events.append(Picked(seat, value))
        if state.done == len(state.taverns):
            state = _pass_coasters(state)
    return state, tuple(events)


def _pass_coasters(state: State) -> State:
    taverns = [
        replace(tavern, coaster=state.taverns[seat - 1].coaster)
        for seat, tavern in enumerate(state.taverns)
    ]
    return replace(state, taverns=tuple(taverns), lap=state.lap + 1, done=0)
