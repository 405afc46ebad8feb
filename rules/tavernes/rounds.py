"""The set-up, and the round that hands each move to its phase."""

from collections.abc import Sequence

from rules import chance
from rules.game import IllegalMove
from rules.tavernes import draft, evening, orders, service
from rules.tavernes.box import KINDS, PILE_SIZE, STARTING_CARDS, WHITE_DICE, Box
from rules.tavernes.moves import EveningMove, Order, Pick, ServiceMove, TavernesMove
from rules.tavernes.offer import refill
from rules.tavernes.state import Offer, State, Tavern, Transition


def set_up(box: Box, seats: int, seed: int) -> State:
    cards = (*box.pile("regular"), *STARTING_CARDS)
    taverns = tuple(Tavern(evening.shuffled_deck(cards, seed, seat, 0)) for seat in range(seats))
    piles = {kind: PILE_SIZE - seats * STARTING_CARDS.count(kind) for kind in KINDS}
    offer = Offer(piles=piles, three_beer=box.pile("three-beer"), slots=())
    reserve = chance.shuffled(box.pile("reserve"), seed, "reserve")
    first = chance.below(seats, seed, "first", 0)
    state, _ = refill(
        State(seed=seed, taverns=taverns, offer=offer, reserve=reserve, first=first, box=box)
    )
    return evening.begin(state)[0]


def moves(state: State, seat: int) -> Sequence[TavernesMove]:
    match state.phase:
        case "service":
            return service.moves(state, seat)
        case "draft":
            return draft.moves(state, seat)
        case "evening":
            return evening.moves(state, seat)
    return []


def due(state: State) -> tuple[int, ...]:
    if state.phase == "service":
        return (state.active,)
    return tuple(
        [seat for seat in state.order if not state.taverns[seat].held and moves(state, seat)]
    )


def check(state: State, move: TavernesMove) -> None:
    if state.phase == "over":
        raise IllegalMove("game-over")
    if not 0 <= move.seat < len(state.taverns):
        raise IllegalMove("no-such-seat")
    if isinstance(move, Order):
        return
    if state.phase == "service" and isinstance(move, ServiceMove):
        if reason := service.why_illegal(state, move):
            raise IllegalMove(reason)
    elif move not in moves(state, move.seat):
        chooser = evening.next_to_choose(state)
        choosing = state.taverns[move.seat].stage == "bonus"
        if state.gifts_in_order and choosing and chooser != move.seat:
            raise IllegalMove("tavernes-gifts-in-order", seat=chooser or 0)
        raise IllegalMove("tavernes-not-now")


def apply(state: State, move: TavernesMove) -> Transition:
    check(state, move)
    state, events = _play(state, move)
    while ordered := orders.next_move(state):
        state, more = _play(state, ordered)
        events += more
    return state, events


def _play(state: State, move: TavernesMove) -> Transition:
    if isinstance(move, EveningMove):
        state, events = evening.play(state, move)
    elif isinstance(move, Pick):
        state, events = draft.play(state, move)
    elif isinstance(move, Order):
        state, events = orders.give(state, move), ()
    else:
        state, events = service.play(state, move)
    if state.phase == "evening" and all(tavern.stage == "set" for tavern in state.taverns):
        state, rolled = draft.begin(state)
        events += rolled
    if state.phase == "draft" and state.lap == WHITE_DICE:
        state, opened = service.begin(state)
        events += opened
    return state, events
