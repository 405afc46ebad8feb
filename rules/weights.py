"""Computer players' weights: how a game declares them, and where `tablee fit` keeps them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from importlib.resources import files
from typing import Any, ClassVar, NamedTuple

from msgspec import json

from rules.network import Layers
from rules.saving import Value

Weights = Mapping[str, float]
FOLDER = files("data").joinpath("weights")


class Fitted(Value, frozen=True, omit_defaults=True):
    """A file of `data/weights/`."""

    command: str  # The one that wrote it.
    mark: str  # Of the box that was played.
    weights: dict[str, float]
    network: Layers | None = None


def file_name(game: str, mark: str) -> str:
    return f"{game}-{mark}.json" if mark else f"{game}.json"


@lru_cache(maxsize=16)
def fitted(game: str, mark: str) -> Fitted:
    """What was fitted for the box with this mark, or else for ours."""
    file = FOLDER.joinpath(file_name(game, mark))
    if mark and not file.is_file():
        return fitted(game, "")
    return json.decode(file.read_bytes(), type=Fitted)


class Example(NamedTuple):
    """One game of self-play, to learn the chance of winning from."""

    positions: Sequence[Sequence[str]]  # In order, each as the facts that are true of it.
    won: bool
    strays: Collection[int] = ()  # The positions that a move made only to explore came after.


class Training(ABC):
    """What `tablee fit` needs to know of a computer. It is sent to other processes."""

    first_guess: ClassVar[Weights]  # Where every fit starts, so that a seed gives one result.
    generations: ClassVar[int]
    games: ClassVar[int]  # That each set of weights plays, in each generation.
    examples: ClassVar[int] = 0  # Games that a network learns from, if there is one.

    @abstractmethod
    def nudge(self, name: str, steps: float) -> float:
        """The first guess of a weight, moved. One step, either way, should change play a little."""

    @abstractmethod
    def trial(self, box: Any, weights: Weights, seed: int) -> float:
        """How well these weights do in the game that this seed deals. More is better."""

    def example(self, box: Any, weights: Weights, seed: int) -> Example:
        raise NotImplementedError("A training with `examples` must play them.")
