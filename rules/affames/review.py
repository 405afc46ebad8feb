"""What a review of Affamés looks at."""

from collections.abc import Sequence

from rules.affames.state import State
from rules.review import Decision, Reviewer, Step

COST = 15


class AffamesReviewer(Reviewer[State]):
    def cost(self, state: State) -> float:
        return COST

    def round(self, state: State) -> int:
        return state.round

    def decisions(self, steps: Sequence[Step[State]]) -> list[Decision[State]]:
        """Each press is one. A plan's last move is that of whoever chose it."""
        return [
            Decision(step.number, step.before, step.moves[-1].seat, step.moves)
            for step in steps
            if step.is_judged
        ]
