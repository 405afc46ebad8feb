"""The games: pure, synchronous, and ignorant of Discord, clocks and databases."""

from rules.game import BadSetup, IllegalMove, Outcome, Refusal
from rules.registry import GAMES

__all__ = ["GAMES", "BadSetup", "IllegalMove", "Outcome", "Refusal"]
