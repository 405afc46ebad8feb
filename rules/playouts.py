"""The computer player that any game has for free. It knows nothing but the rules."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from rules.computer import Advice, Computer, Cue, Level, Playable
from rules.search import future_seed, race

PLAYOUTS: dict[Level, int] = {"beginner": 0, "steady": 60, "expert": 600}  # For one move.
MOST_CANDIDATES = 30
LONGEST_PLAYOUT = 1000  # Moves, after which a game counts as not won.


class PlayoutComputer(Computer[Any, Any]):
    """It tries each move, finishes the game at random many times, and keeps what wins most."""

    def __init__(self, game: Playable) -> None:
        self._game = game

    def cue(self, state: Any, computers: Collection[int], people: Collection[int]) -> Cue | None:
        return next((Cue(seat) for seat in self._game.due(state) if seat in computers), None)

    def choose(self, view: Any, seat: int, level: Level, seed: int, *, led: bool) -> Sequence[Any]:
        candidates = self.candidates(self._game, view, seat)
        Random(seed).shuffle(candidates)
        if len(candidates) == 1 or not PLAYOUTS[level]:
            return candidates[0]

        def playout(moves: Sequence[Any], number: int) -> float:
            dealt = future_seed(seed, number)
            return self.worth(self._game.redeal(view, seat, dealt), seat, moves, dealt)

        return race(dict.fromkeys(candidates[:MOST_CANDIDATES], 0), playout, PLAYOUTS[level])[0]

    def advise(self, view: Any, seat: int, seed: int) -> Advice[Any] | None:
        if seat not in self._game.due(view):
            return None
        return Advice(self.choose(view, seat, "expert", seed, led=False))

    def worth(self, future: Any, seat: int, moves: Sequence[Any], seed: int) -> float:
        """Rivals who share a win split it."""
        game, chooser = self._game, Random(seed)
        for move in moves:
            future, _ = game.apply(future, move)
        for _ in range(LONGEST_PLAYOUT):
            if outcome := game.outcome(future):
                if seat not in outcome.winners:
                    return 0
                return 1 if game.cooperative else 1 / len(outcome.winners)
            future, _ = game.apply(future, chooser.choice(game.legal_moves(future)))
        return 0
