"""A network that tells the chance of winning, learnt from games by TD(λ) and Adam."""

from array import array
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from data.weights import Layers
from rules.chance import below
from rules.network import SCALE
from rules.search import SEEDS
from rules.training import Example

Floats = NDArray[np.float32]

UNITS = 64
EPOCHS = 12
BATCH = 512
RATE = 0.004  # The rate starts here, and falls to nothing.
DECAY = 0.03  # This pulls the weights of rare facts towards 0.
# How much a position learns from how the game went on, rather than from the network's own opinion
# of the next one. That opinion is free of later luck, but worthless at first.
FIRST_TRACE, LAST_TRACE = 1.0, 0.3


class Positions:
    """Every game's positions lie end to end, with each fact as a number."""

    def __init__(self, examples: Iterable[Example]) -> None:
        self.numbers: dict[str, int] = {}
        facts, ends = array("H"), array("q", [0])
        to_go, won, strays = array("H"), array("b"), array("b")
        for example in examples:
            for place, position in enumerate(example.positions):
                facts.extend([self.numbers.setdefault(f, len(self.numbers)) for f in position])
                ends.append(len(facts))
                to_go.append(len(example.positions) - 1 - place)
                won.append(example.won)
                strays.append(place in example.strays)
        self._facts, self._ends = np.asarray(facts), np.asarray(ends)
        self._to_go, self._won = np.asarray(to_go), np.asarray(won)
        self.strays = np.asarray(strays, dtype=bool)

    def __len__(self) -> int:
        return len(self._won)

    def table(self, rows: NDArray[np.intp]) -> Floats:
        """Count how often each fact is true of each of these positions."""
        starts = self._ends[rows]
        lengths = self._ends[rows + 1] - starts
        places = np.arange(lengths.sum()) + np.repeat(starts - lengths.cumsum() + lengths, lengths)
        width = len(self.numbers)
        cells = np.repeat(np.arange(len(rows)) * width, lengths) + self._facts[places]
        counts = np.zeros(len(rows) * width, dtype=np.float32)
        np.add.at(counts, cells, np.float32(1))
        return counts.reshape(len(rows), width)

    def targets(self, opinions: Floats, trace: float) -> Floats:
        """Work back from each game's end. What follows a stray move says nothing of before."""
        targets = np.where(self.strays, opinions, self._won).astype(np.float32)
        for to_go in range(1, int(self._to_go.max()) + 1):
            rows = np.flatnonzero((self._to_go == to_go) & ~self.strays)
            targets[rows] = trace * targets[rows + 1] + (1 - trace) * opinions[rows + 1]
        return targets


class Adam:
    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = 0

    def step(self, slope: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.001 * (slope * slope - self._square)
        warming = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.weights *= 1 - rate * DECAY
        self.weights -= rate * warming * self._mean / (np.sqrt(self._square) + 1e-7)
        # A long unseen fact's averages would shrink to denormal numbers, which are very slow.
        self._mean += 1e-20
        self._square += 1e-20


def learn(positions: Positions, seed: int, advance: Callable[[], None]) -> Layers:
    """`advance` is called after each of the epochs."""
    dice = np.random.default_rng(below(SEEDS, seed, "network", 0))
    hidden = Adam(dice.normal(0, 0.03, (len(positions.numbers), UNITS)).astype(np.float32))
    output = Adam(dice.normal(0, 0.1, UNITS).astype(np.float32))

    def judge(table: Floats) -> tuple[Floats, Floats]:
        units = np.maximum(table @ hidden.weights, 0)
        return units, (1 + np.tanh(units @ output.weights / 2)) / 2

    opinions = np.full(len(positions), 0.5, dtype=np.float32)
    for epoch in range(EPOCHS):
        trace = max(FIRST_TRACE - 2 * epoch / EPOCHS, LAST_TRACE)
        targets = positions.targets(opinions, trace)
        order = dice.permutation(len(positions))
        for start in range(0, len(order), BATCH):
            rows = order[start : start + BATCH]
            table = positions.table(rows)
            units, opinions[rows] = judge(table)
            errors = (opinions[rows] - targets[rows]) * ~positions.strays[rows] / BATCH
            rate = RATE * (1 - (epoch + start / len(order)) / EPOCHS)
            hidden.step(table.T @ (np.outer(errors, output.weights) * (units > 0)), rate)
            output.step(errors @ units, rate)
        advance()

    def whole(weights: Floats) -> tuple[int, ...]:
        return tuple(round(float(weight) * SCALE) for weight in weights)

    facts = {fact: whole(hidden.weights[row]) for fact, row in sorted(positions.numbers.items())}
    return Layers(facts, whole(output.weights))
