"""The games: pure, synchronous, and ignorant of Discord, clocks and databases."""

from rules.affames import Affames
from rules.game import AnyGame, BadSetup, IllegalMove, Outcome, Refusal
from rules.tavernes import Tavernes
from rules.whouaaa import Whouaaa

GAMES: dict[str, AnyGame] = {game.name: game for game in (Affames(), Whouaaa(), Tavernes())}

__all__ = ["GAMES", "BadSetup", "IllegalMove", "Outcome", "Refusal"]
