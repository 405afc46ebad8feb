"""The self-play from which a computer player's network learns the chance of winning."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, ClassVar, NamedTuple


class Example(NamedTuple):
    """An example is one game of self-play."""

    positions: Sequence[Sequence[str]]  # They are in order, each as the facts that are true of it.
    won: bool
    strays: Collection[int] = ()  # After these positions, a move was made only to explore.


class Training(ABC):
    """`tablee fit` sends this to other processes, to play its examples."""

    examples: ClassVar[int]  # The network learns from this many games, unless told otherwise.

    @abstractmethod
    def example(self, box: Any, seed: int) -> Example: ...
