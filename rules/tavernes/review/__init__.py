"""What a review of Les Tavernes looks at."""

from collections.abc import Hashable, Iterable, Sequence
from typing import cast

from msgspec.structs import replace

from rules.bags import put
from rules.claims import Claim
from rules.game import AnyGame, Event
from rules.review.reviewer import Decision, Moves, Question, Reviewer, Slip, Step
from rules.search import Estimate, future_seed
from rules.tavernes import placement, rounds, steps
from rules.tavernes.box import ROUNDS, WHITE_DICE
from rules.tavernes.computer.glance import glance
from rules.tavernes.events import Drew, Rolled, RolledGift
from rules.tavernes.moves import EndTurn, Keep, Order, Purchase, TavernesMove
from rules.tavernes.review import claims, reasons
from rules.tavernes.state import State

# See `Reviewer.cost`.
COST_OF_A_ROUND = 1
COST_OF_A_PICK = 2  # For each that is left in the draft.


class TavernesReviewer(Reviewer[State]):
    confirms_luck_at_a_glance = True

    def cost(self, state: State) -> float:
        return COST_OF_A_ROUND * (ROUNDS + 1 - state.round) + COST_OF_A_PICK * _picks_left(state)

    def glance_cost(self, state: State) -> float:
        return COST_OF_A_ROUND

    def glance(
        self, game: AnyGame, question: Question[State], seed: int, futures: int
    ) -> list[Estimate]:
        options = cast(Sequence[Sequence[TavernesMove]], question.options)
        seeds = [future_seed(seed, number) for number in range(futures)]
        return glance(question.state, question.seat, options, question.horizon, seeds)

    def scores(self, state: State) -> Sequence[int]:
        return [tavern.score(state.box) for tavern in state.taverns]

    def round(self, state: State) -> int:
        return state.round

    def decisions(self, steps: Sequence[Step[State]]) -> list[Decision[State]]:
        """Only a seat's last word counts: a pick can be changed, and a turn played again."""
        last_words = {
            _subject(step): step
            for step in steps
            if step.moves and not isinstance(step.moves[-1], Order)
        }
        return [_decision(s) for s in last_words.values() if s.is_judged and _is_settled(s)]

    def alternatives(self, game: AnyGame, decision: Decision[State], seed: int) -> list[Moves]:
        """Another way to the same purchases is no alternative."""
        found, state = super().alternatives(game, decision, seed), decision.state
        if state.phase != "service":
            return found
        played = _deeds(state, decision.moves)
        return [moves for moves in found if _deeds(state, moves) != played]

    def slips(self, decision: Decision[State]) -> Iterable[Slip]:
        return reasons.slips(decision.state, cast(claims.Moves, decision.moves))

    def reasons(self, decision: Decision[State], moves: Moves) -> Iterable[Claim]:
        return reasons.for_option(decision.state, cast(claims.Moves, moves))

    def explain_luck(self, step: Step[State], seat: int, *, is_good: bool) -> Iterable[Claim]:
        return reasons.for_luck(step, seat, is_good=is_good)

    def is_routine(self, decision: Decision[State]) -> bool:
        return isinstance(decision.moves[0], Keep)

    def is_luck(self, event: Event, seat: int) -> bool:
        is_own = isinstance(event, Drew | RolledGift) and event.seat == seat
        return is_own or isinstance(event, Rolled)


def _picks_left(state: State) -> int:
    return WHITE_DICE - state.lap if state.phase == "draft" else 0


def _subject(step: Step[State]) -> Hashable:
    state, seat = step.before, step.moves[-1].seat
    if state.phase == "evening":  # Its choices are final.
        return step.number
    return seat, state.round, state.phase, state.lap


def _is_settled(step: Step[State]) -> bool:
    """A turn that the table's end cut short is no decision."""
    last, before, after = step.moves[-1], step.before, step.after
    if before.phase != "service":
        return True
    turn = after.turns[last.seat] if after.turns and after.round == before.round else None
    return isinstance(last, EndTurn) and (turn is None or turn.ready)


def _deeds(state: State, moves: Moves) -> Hashable:
    turn = claims.turn_after(state, moves[0].seat, cast(claims.Moves, moves))
    purchases = sorted(repr(move) for move in moves if isinstance(move, Purchase))
    return *purchases, *sorted(turn.dismissed), turn.climbed


def _decision(step: Step[State]) -> Decision[State]:
    """A turn is judged whole, with the offer that its player saw on ending it."""
    state, seat = step.before, step.moves[-1].seat
    moves = tuple([move for move in step.moves if not isinstance(move, Order)])
    if state.phase != "service":
        return Decision(step.number, state, seat, moves)
    for move in cast(Sequence[TavernesMove], moves[:-1]):  # Some may take others back.
        state, _ = rounds.apply(state, move)
    turn, tavern = state.turns[seat], state.taverns[seat]
    assert turn
    placing = placement.moves_between(seat, tavern, replace(tavern, dice=turn.plan))
    start = replace(state, turns=put(state.turns, seat, steps.begin(tavern, state.offer)))
    return Decision(step.number, start, seat, (*placing, *turn.steps, moves[-1]))
