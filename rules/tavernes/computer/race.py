"""Choosing between candidates by playouts, which correct a first opinion of each."""

from collections.abc import Callable, Mapping
from typing import TypeVar

T = TypeVar("T")

HEATS = 4
CLEARLY_WORSE = 5  # Points behind the leader, before the first heat. The margin then narrows.


def race(
    opinions: Mapping[T, float], playout: Callable[[T, int], float], budget: int, trust: float
) -> T:
    """The best candidate. Those that fall far behind are dropped before each heat of playouts.

    All are played out on the same futures, numbered from 0. A candidate's first opinion counts
    for as much as `trust` playouts.
    """
    totals = {candidate: trust * opinion for candidate, opinion in opinions.items()}
    played = 0
    for heat in range(1, HEATS + 1):
        bar = max(totals.values()) - (trust + played) * CLEARLY_WORSE / heat
        totals = {candidate: total for candidate, total in totals.items() if total >= bar}
        if len(totals) == 1:
            break
        futures = range(played, played + max(budget // HEATS // len(totals), 1))
        for candidate in totals:
            totals[candidate] += sum([playout(candidate, future) for future in futures])
        played = futures.stop
    return max(totals, key=totals.__getitem__)
