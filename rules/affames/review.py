"""What a review of Affamés looks at."""

from collections.abc import Sequence

from rules.affames.computer.outlook import network_for
from rules.affames.moves import Act, Pass, Reroll
from rules.affames.state import State
from rules.game import AnyGame
from rules.review import Decision, Moves, Reviewer, Step

# See `Reviewer.cost`. Without a network, a playout goes on until the last creature.
COST_OF_A_ROUND = 0.5
COST_OF_A_CREATURE = 0.25


class AffamesReviewer(Reviewer[State]):
    def cost(self, state: State) -> float:
        if network_for(state):
            return COST_OF_A_ROUND
        return COST_OF_A_ROUND + COST_OF_A_CREATURE * (len(state.track) + len(state.pile))

    def round(self, state: State) -> int:
        return state.round

    def decisions(self, steps: Sequence[Step[State]]) -> list[Decision[State]]:
        """Each press is one. A plan's last move is that of whoever chose it."""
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
