"""The components of Affamés."""

from typing import Literal, get_args

from rules.saving import Value

Crop = Literal["salad", "strawberry", "mushroom"]
Food = Literal["milk", "egg", "cheese", Crop]
MarketCard = Literal[Food, "snail", "rat", "duck"]
Place = Literal["cowshed", "henhouse", "dairy", "market", "garden", "gate"]
Power = Literal["kiss", "freeze", "reroll", "bonus", "gust", "repair"]
Face = Literal["A", "B"]
Foods = tuple[Food, ...]

FOODS: Foods = get_args(Food)
CROPS: tuple[Crop, ...] = get_args(Crop)
POWERS: tuple[Power, ...] = get_args(Power)

# Printed in the rule book, unlike the values of a Box.
GATE_TILES = 6
MOST_SEATS = 4
CROPS_PER_PLANTING = 2
CARDS_PER_MARKET_VISIT = 2
CREATURES_PER_SEAT = {"standard": 7, "hardcore": 8, "chief": 9}
MILK_PER_CHEESE: dict[Face, int] = {"A": 1, "B": 2}
PESTS: dict[MarketCard, Food] = {"snail": "salad", "rat": "cheese"}

# These are our own house rules.
STRONG_GATE_TILES = 12
SPARED_BY_A_SHORT_GAME = 4  # This many fewer creatures come for each seat.


class Creature(Value, frozen=True):
    name: str
    start: int
    wants: tuple[Foods, ...]  # Any one of these meals satisfies it.
    strong: bool
    hard: bool

    @property
    def blow(self) -> int:
        return 2 if self.strong else 1

    @property
    def points(self) -> int:
        return 2 if self.hard else 1


class Box(Value, frozen=True):
    creatures: tuple[Creature, ...]
    steps: int
    die: tuple[int, ...]
    plots: int
    tokens: dict[Food, int]
    market: dict[MarketCard, int]
    footprints: dict[Face, dict[Place, int]]
