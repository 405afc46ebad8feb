"""A reason is a claim: data from which `rendering` makes words, and which the rules can check.

A game keeps its claims in `rules/GAME/claims`, which may not import its computer player.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from rules.saving import Value


class Claim(Value, frozen=True):
    """Its fields hold every fact that its words state."""

    def holds(self, state: Any, moves: Sequence[Any]) -> bool:
        """Says whether this is true of these moves, by the rules and by what their seat can see.

        A claim that compares them with other moves has those among its fields.
        """
        raise NotImplementedError


def upheld(claims: Iterable[Claim], state: Any, moves: Sequence[Any]) -> tuple[Claim, ...]:
    return tuple(claim for claim in claims if claim.holds(state, moves))
