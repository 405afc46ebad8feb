"""What a seat cannot see: the order of decks and reserve, held picks, prepared turns, orders."""

from msgspec.structs import replace

from rules import chance
from rules.tavernes import steps
from rules.tavernes.state import State, Tavern, Turn


def redeal(state: State, viewer: int, seed: int) -> State:
    taverns = tuple(_tavern(state, seat, viewer, seed) for seat in range(len(state.taverns)))
    turns: list[Turn | None] = []
    for seat, turn in enumerate(state.turns):
        if not turn:
            turns.append(None)
        elif seat == viewer:
            turns.append(_own_turn(turn, taverns[seat]))
        else:
            turns.append(steps.begin(taverns[seat], state.offer))
    reserve = chance.shuffled(sorted(state.reserve), seed, "reserve")
    return replace(
        state,
        seed=seed,
        taverns=taverns,
        turns=tuple(turns),
        reserve=reserve,
        keep_draws=tuple([seat for seat in state.keep_draws if seat == viewer]),
        draft_for=tuple([seat for seat in state.draft_for if seat == viewer]),
    )


def _tavern(state: State, seat: int, viewer: int, seed: int) -> Tavern:
    tavern = state.taverns[seat]
    seen, unseen = tavern.deck[: tavern.known], sorted(tavern.deck[tavern.known :], key=str)
    tavern = replace(tavern, deck=seen + chance.shuffled(unseen, seed, f"unseen:{seat}"))
    if tavern.held and seat != viewer:
        guess = chance.below(len(tavern.coaster), seed, "held", seat)
        return replace(tavern, held=tavern.coaster[guess])
    return tavern


def _own_turn(turn: Turn, public: Tavern) -> Turn:
    gained = turn.tavern.gained_since(public)
    return replace(turn, tavern=replace(turn.tavern, deck=gained + public.deck))
