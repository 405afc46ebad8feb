"""What any move is worth: the points that its tavern should end on, played well from there."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.tavernes import evening, rounds
from rules.tavernes.computer import playouts
from rules.tavernes.computer.appraisal import Appraisals, appraisals
from rules.tavernes.computer.drafting import Drafter
from rules.tavernes.computer.weights import expert_weights
from rules.tavernes.moves import EveningMove, TavernesMove
from rules.tavernes.state import State


def worth(future: State, seat: int, moves: Sequence[TavernesMove], seed: int) -> float:
    """A pick also counts what it keeps from the next player, beyond what the best one would."""
    by_round, state = appraisals(future.box, expert_weights), future
    for move in moves:
        if isinstance(move, EveningMove):
            # The evening stays open, so that a move that closes it meets the same dice as another.
            state, _ = evening.play(state, move)
        else:
            state, _ = rounds.apply(state, move)
    score = _score(by_round, state, seat, seed)
    if not (moves and future.phase == "draft"):
        return score
    drafter = Drafter(by_round[future.round], future, seat)
    usual, left = (drafter.worth_to_rivals(drafter.finish(each, seed)) for each in (future, state))
    return score + usual - left


def _score(by_round: Appraisals, state: State, seat: int, seed: int) -> int:
    tavern, solo = state.taverns[seat], playouts.alone(state, seat)
    if state.phase == "evening":
        return playouts.score_from_evening(by_round, solo)
    if state.phase == "draft":
        drafter = Drafter(by_round[state.round], state, seat)
        hand = drafter.finish(state, seed)[seat]
        return playouts.score_from_turn(by_round, solo, drafter.turn(seat, hand))
    if state.turns and (turn := state.turns[seat]):
        return playouts.score_from_turn(by_round, solo, turn)
    cleared = replace(solo, taverns=(evening.clear(tavern, state.box),))
    return playouts.score_from_round_end(by_round, cleared)
