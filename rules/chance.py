"""Seeded chance. `random` promises no stable sequence between Python versions; BLAKE2b does."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def below(limit: int, seed: int, stream: str, counter: int) -> int:
    """The stream's `counter`-th number, from 0 to `limit - 1`."""
    digest = blake2b(f"{seed}:{stream}:{counter}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") % limit


def shuffled(items: Iterable[T], seed: int, stream: str) -> tuple[T, ...]:
    """A Fisher-Yates shuffle. Give each shuffle of a game a stream of its own."""
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        other = below(last + 1, seed, stream, last)
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)
