"""The computer players and hints of Le village Whouaaa."""

from collections.abc import Collection, Sequence

from rules.computer import Advice, Computer, Cue, Level, Unit
from rules.whouaaa import turn
from rules.whouaaa.computer import hints, partnering, steady
from rules.whouaaa.moves import WhouaaaMove
from rules.whouaaa.state import State


class WhouaaaComputer(Computer[State, WhouaaaMove]):
    levels = ("steady",)  # A search showed no gain.

    def cue(self, state: State, computers: Collection[int], people: Collection[int]) -> Cue | None:
        return Cue(state.seat) if not state.over and state.seat in computers else None

    def choose(
        self, view: State, seat: int, level: Level, seed: int, *, led: bool
    ) -> Sequence[WhouaaaMove]:
        ranking = steady.rank(view)
        if led:
            ranking = partnering.acceptable_moves(view, ranking)
        return [ranking[0].move]

    def advise(self, view: State, seat: int, seed: int) -> Advice[WhouaaaMove] | None:
        if view.over or seat != view.seat:
            return None
        best, *others = steady.rank(view)
        # Moves of exactly equal worth are mostly mirror images, which would teach nothing.
        others = [rated for rated in others if rated.worth < best.worth] or others
        return hints.explain(view, best.move, others[0].move if others else None)

    def unit(self, state: State) -> Unit:
        return "points"

    def worth(self, future: State, seat: int, moves: Sequence[WhouaaaMove], seed: int) -> float:
        """Counts the houses of the village, once steady players have finished it."""
        for move in moves:
            future, _ = turn.apply(future, move)
        while not future.over:
            future, _ = turn.apply(future, steady.rank(future)[0].move)
        return future.score
