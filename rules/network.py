"""A small neural network that tells a chance from a list of facts, in plain Python."""

from collections.abc import Iterable
from math import exp
from operator import mul
from struct import Struct

from data.weights import Layers

SCALE = 1000  # Weights are whole numbers of thousandths.
_BITS = 32  # Each unit's sum takes this many.
_ZERO = 1 << (_BITS - 1)


class Network:
    """
    >>> network = Network(Layers({"rain": (1000, -1000), "sun": (0, 2000)}, (-1000, 1000)))
    >>> [round(network.chance(facts), 2) for facts in (["rain"], ["sun"], ["rain", "sun"])]
    [0.27, 0.88, 0.5]
    """

    def __init__(self, layers: Layers) -> None:
        # A fact's weights lie side by side in one long integer, so one + adds to every unit.
        self._rows = {fact: _side_by_side(row) for fact, row in layers.facts.items()}
        self._zeros = _side_by_side([_ZERO] * len(layers.output))  # No sum borrows from the next.
        self._sums = Struct(f"<{len(layers.output)}i")
        self._output = layers.output

    def chance(self, facts: Iterable[str]) -> float:
        """A fact counts as often as it is given. One that was never learnt counts for nothing."""
        total = sum(filter(None, map(self._rows.get, facts)), self._zeros)
        sums = self._sums.unpack((total ^ self._zeros).to_bytes(self._sums.size, "little"))
        log_odds: float = sum(map(mul, self._output, [s if s > 0 else 0 for s in sums])) / SCALE**2
        return 1 / (1 + exp(min(-log_odds, 100)))


def _side_by_side(numbers: Iterable[int]) -> int:
    return sum(number << (_BITS * place) for place, number in enumerate(numbers))
