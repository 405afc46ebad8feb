"""What a review of Affamés looks at. The team is judged as one."""

from collections.abc import Hashable, Iterable, Sequence
from typing import cast

from rules.affames import moves as m
from rules.affames import plans, powers
from rules.affames.computer import expert
from rules.affames.computer.lookahead import EXTRA_ROUNDS, Lookahead
from rules.affames.computer.outlook import network_for
from rules.affames.review import reasons, siege
from rules.affames.state import State
from rules.claims import Claim
from rules.game import AnyGame
from rules.review.reviewer import Decision, Moves, Question, Reviewer, Slip, Step
from rules.search import Estimate, future_seed

# See `Reviewer.cost`. Without a network, a playout goes on until the last creature.
COST_OF_A_GLANCE = 0.2
COST_OF_A_WORTH = 1.5
COST_OF_A_CREATURE = 0.25


class AffamesReviewer(Reviewer[State]):
    def cost(self, state: State) -> float:
        creatures = 0 if network_for(state) else len(state.track) + len(state.pile)
        return COST_OF_A_WORTH + COST_OF_A_CREATURE * creatures

    def glance_cost(self, state: State) -> float:
        return COST_OF_A_GLANCE if network_for(state) else self.cost(state)

    def weigh(
        self, game: AnyGame, question: Question[State], seed: int, futures: int
    ) -> list[Estimate]:
        return _look_ahead(game, question, seed, futures, EXTRA_ROUNDS)

    def glance(
        self, game: AnyGame, question: Question[State], seed: int, futures: int
    ) -> list[Estimate]:
        """A glance stops at the end of the round, as the expert's does."""
        return _look_ahead(game, question, seed, futures, 0)

    def round(self, state: State) -> int:
        return state.round

    def decisions(self, steps: Sequence[Step[State]]) -> list[Decision[State]]:
        """Each press is one decision, except that a feeding is one however many it took."""
        found: list[Decision[State]] = []
        for step in steps:
            if not (step.is_judged and step.moves):
                continue
            state, moves, is_feeding = step.before, step.moves, _is_feeding(step.moves)
            if is_feeding and found and _leads_to(found[-1], state):
                begun = found.pop()
                state, moves = begun.state, begun.moves + moves
            found.append(Decision(step.number, state, moves[-1].seat, moves, is_feeding))
        return found

    def alternatives(self, game: AnyGame, decision: Decision[State], seed: int) -> list[Moves]:
        """Anyone's power counts, but one that could wait is no rival to an action."""
        state, seat, played = decision.state, decision.seat, decision.moves[0]
        if isinstance(played, m.KeepRoll):
            return [(m.Reroll(seat),)]
        if isinstance(played, m.PowerMove):
            return [(), *((use,) for use in powers.uses(state, played.seat))]
        everyone = range(len(state.players))
        found = expert.candidates(game.redeal(state, seat, seed), seat, holders=everyone)
        if isinstance(played, m.Act | m.Pass):
            return [moves for moves in found if isinstance(moves[0], m.Act | m.Reroll)]
        if isinstance(played, m.Help):
            return [moves for moves in found if isinstance(moves[0], m.Help)]
        ending = _ending(state, decision.moves)
        return [moves for moves in found if _ending(state, moves) != ending]

    def slips(self, decision: Decision[State]) -> Iterable[Slip]:
        return reasons.slips(decision.state, cast(siege.Moves, decision.moves))

    def reasons(self, decision: Decision[State], moves: Moves) -> Iterable[Claim]:
        return reasons.for_option(decision.state, cast(siege.Moves, moves))

    def explain_luck(self, step: Step[State], seat: int, *, is_good: bool) -> Iterable[Claim]:
        return reasons.for_luck(step, is_good=is_good)

    def tip(self, decision: Decision[State], better: Moves) -> str:
        played = cast(siege.Moves, decision.moves)
        return reasons.tip(decision.state, played, cast(siege.Moves, better))

    def is_routine(self, decision: Decision[State]) -> bool:
        return isinstance(decision.moves[0], m.Pass | m.KeepRoll | m.EndRound)


def _look_ahead(
    game: AnyGame, question: Question[State], seed: int, futures: int, extra_rounds: int
) -> list[Estimate]:
    options = cast(Sequence[siege.Moves], question.options)
    ahead = Lookahead(game.redeal(question.state, question.seat, seed), extra_rounds)
    first = future_seed(seed, 0)
    seeds = range(first, first + futures)
    return [Estimate([ahead.worth(moves, each) for each in seeds]) for moves in options]


def _is_feeding(moves: Moves) -> bool:
    return all(isinstance(move, m.Feed | m.EndRound) for move in moves)


def _leads_to(earlier: Decision[State], state: State) -> bool:
    """Says whether that decision began a feeding, and nothing has happened since."""
    feeds = [move for move in earlier.moves if isinstance(move, m.Feed)]
    return len(feeds) == len(earlier.moves) and plans.after(earlier.state, feeds) == state


def _ending(state: State, moves: Moves) -> Hashable:
    """Two feedings are the same if they leave the same things, whoever served or pressed."""
    if not _is_feeding(moves):
        return moves
    fed = plans.after(state, [move for move in moves if isinstance(move, m.Feed)])
    return fed.track, fed.barn, *sorted(player.hand for player in fed.players)
