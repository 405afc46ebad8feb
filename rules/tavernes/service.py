"""Phases 5 to 7. Every seat plays on a private copy, made public when its turn ends."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.bags import minus, put
from rules.tavernes import evening, steps
from rules.tavernes.box import ROUNDS, Box
from rules.tavernes.events import ServiceBegan, TavernesEvent, TurnEnded
from rules.tavernes.moves import Buy, Place, Purchase, Restart, ServiceMove, TakeBack, TurnStep
from rules.tavernes.offer import refill
from rules.tavernes.state import State, Transition, Turn

# A step leaves the other seats' turns alone, so each seat's latest list of moves is kept.
_LISTED: dict[int, tuple[Turn, Box, Sequence[ServiceMove]]] = {}


def begin(state: State) -> Transition:
    turns = tuple([steps.begin(tavern, state.offer) for tavern in state.taverns])
    hands = tuple([tuple([die.value for die in tavern.dice]) for tavern in state.taverns])
    state = replace(state, phase="service", done=0, turns=turns, draft_for=())
    return state, (ServiceBegan(hands),)


def moves(state: State, seat: int) -> Sequence[ServiceMove]:
    if not (turn := state.turns[seat]):
        return ()
    known = _LISTED.get(seat)
    if known and known[0] is turn and known[1] is state.box:
        return known[2]
    undoing = (TakeBack(seat), Restart(seat)) if turn.steps else ()
    found = (*steps.legal(state.box, turn, seat), *undoing)
    _LISTED[seat] = turn, state.box, found
    return found


def why_illegal(state: State, move: ServiceMove) -> str | None:
    if not (turn := state.turns[move.seat]):
        return "tavernes-turn-over"
    if isinstance(move, (TakeBack, Restart)):
        return None if turn.steps else "tavernes-nothing-to-undo"
    return steps.why_illegal(state.box, turn, move)


def play(state: State, move: ServiceMove) -> Transition:
    seat, turn = move.seat, state.turns[move.seat]
    assert turn
    match move:
        case Restart():
            turn = _replay(state, seat, turn, ())
        case TakeBack():
            turn = _replay(state, seat, turn, _without_last(turn.steps))
        case _:
            turn = steps.take(state.box, turn, move)
    state = replace(state, turns=put(state.turns, seat, turn))

    events: list[TavernesEvent] = []
    while state.phase == "service" and (turn := state.turns[state.active]) and turn.ready:
        state, ended = _end_turn(state, turn)
        events += ended
    return state, tuple(events)


def _without_last(taken: Sequence[TurnStep]) -> Sequence[TurnStep]:
    """Cards bought together, or dice moved together, go back together."""
    *kept, last = taken
    while kept and isinstance(last, Buy | Place) and type(kept[-1]) is type(last):
        kept.pop()
    return kept


def _replay(
    state: State, seat: int, old: Turn, taken: Sequence[TurnStep], *, recheck: bool = False
) -> Turn:
    """Play steps again on the current offer. With `recheck`, stop at the first illegal one."""
    turn = steps.begin(replace(state.taverns[seat], dice=old.plan), state.offer)
    turn = replace(turn, planned=old.planned)
    for done, step in enumerate(taken):
        if recheck and steps.why_illegal(state.box, turn, step):
            return replace(turn, dropped=tuple(taken[done:]))
        turn = steps.take(state.box, turn, step)
    return turn


def summary(state: State, seat: int, turn: Turn) -> TurnEnded:
    """Returns the event that would tell of this turn if it ended now."""
    box, before, after = state.box, state.taverns[seat], turn.tavern
    return TurnEnded(
        seat,
        gained=after.gained_since(before)[::-1],
        upgrades=after.upgrades[len(before.upgrades) :],
        returned=minus(before.cards, after.cards),
        dismissed=turn.dismissed,
        climbed=turn.climbed,
        points=after.score(box) - before.score(box),
        purchases=tuple([step for step in turn.steps if isinstance(step, Purchase)]),
    )


def _end_turn(state: State, turn: Turn) -> Transition:
    """End the active seat's turn: its private copy becomes what everyone sees."""
    seat, after = state.active, turn.tavern
    ended = summary(state, seat, turn)
    others = [earlier for earlier in state.last_turns if earlier.seat != seat]
    coins, beer = after.stored(after.coins, after.beer)
    state = state.with_tavern(seat, replace(after, coins=coins, beer=beer))
    state = replace(state, offer=turn.offer, done=state.done + 1, last_turns=(*others, ended))
    last_turn = state.round == ROUNDS and state.done == len(state.taverns)
    state, shown = (state, ()) if last_turn else refill(state)
    if state.done == len(state.taverns):
        state, opening = _end_round(state)
        return state, (ended, *shown, *opening)
    turns = [_recheck(state, other) if other != seat else None for other in range(len(state.turns))]
    return replace(state, turns=tuple(turns)), (ended, *shown)


def _recheck(state: State, seat: int) -> Turn | None:
    """Replays a prepared turn against what the turn just ended has left on offer."""
    if not (old := state.turns[seat]):
        return None
    turn = _replay(state, seat, old, old.steps, recheck=True)
    return replace(turn, dropped=turn.dropped + old.dropped)


def _end_round(state: State) -> Transition:
    taverns = tuple([evening.clear(tavern, state.box) for tavern in state.taverns])
    state = replace(state, taverns=taverns, turns=(), done=0)
    if state.round == ROUNDS:
        return replace(state, phase="over"), ()
    return evening.begin(replace(state, first=(state.first + 1) % len(taverns)))
