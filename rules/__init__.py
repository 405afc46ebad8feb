"""The games: pure, synchronous, and ignorant of Discord, clocks and databases."""

from rules.affames import Affames
from rules.game import AnyGame, BadSetup, IllegalMove, Outcome, Refusal
from rules.whouaaa import Whouaaa

GAMES: dict[str, AnyGame] = {game.name: game for game in (Affames(), Whouaaa())}

__all__ = ["GAMES", "BadSetup", "IllegalMove", "Outcome", "Refusal"]
