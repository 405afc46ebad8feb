"""What a review of Affamés looks at."""

from collections.abc import Sequence
from typing import cast

from rules.affames.computer.lookahead import Lookahead
from rules.affames.computer.outlook import network_for
from rules.affames.moves import Act, AffamesMove, Pass, Reroll
from rules.affames.state import State
from rules.game import AnyGame
from rules.review import Decision, Moves, Question, Reviewer, Step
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

    def glance(
        self, game: AnyGame, question: Question[State], seed: int, futures: int
    ) -> list[Estimate]:
        """A glance stops at the end of the round, as the expert's does."""
        options = cast(Sequence[tuple[AffamesMove, ...]], question.options)
        ahead = Lookahead(game.redeal(question.state, question.seat, seed), extra_rounds=0)
        first = future_seed(seed, 0)
        seeds = range(first, first + futures)
        return [Estimate([ahead.worth(moves, each) for each in seeds]) for moves in options]

    def round(self, state: State) -> int:
        return state.round

    def decisions(self, steps: Sequence[Step[State]]) -> list[Decision[State]]:
        """Each press is one decision. A plan's last move belongs to whoever chose the plan."""
        return [
            Decision(step.number, step.before, step.moves[-1].seat, step.moves)
            for step in steps
            if step.is_judged
        ]

    def alternatives(self, game: AnyGame, decision: Decision[State], seed: int) -> list[Moves]:
        """A power that could wait is no rival to an action: it would only put the choice off."""
        found = super().alternatives(game, decision, seed)
        if isinstance(decision.moves[0], Act | Pass):
            return [moves for moves in found if isinstance(moves[0], Act | Reroll)]
        return found
