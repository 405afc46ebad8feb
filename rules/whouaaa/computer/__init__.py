"""The computer players and hints of Le village Whouaaa."""

from collections.abc import Collection, Sequence

from rules.computer import Advice, Computer, Cue, Level, Unit
from rules.game import AnyGame
from rules.whouaaa.computer import expert, hints, partnering, steady
from rules.whouaaa.moves import WhouaaaMove
from rules.whouaaa.state import State


class WhouaaaComputer(Computer[State, WhouaaaMove]):
    def cue(self, state: State, computers: Collection[int], people: Collection[int]) -> Cue | None:
        return Cue(state.seat) if not state.over and state.seat in computers else None

    def choose(
        self, view: State, seat: int, level: Level, seed: int, *, led: bool
    ) -> Sequence[WhouaaaMove]:
        ranking = steady.rank(view)
        if led:
            ranking = partnering.acceptable_moves(view, ranking)
        return [expert.rank(view, ranking, seed)[0] if level == "expert" else ranking[0].move]

    def advise(self, view: State, seat: int, seed: int) -> Advice[WhouaaaMove] | None:
        if view.over or seat != view.seat:
            return None
        ranking = steady.rank(view)
        move, *others = expert.rank(view, ranking, seed)
        others += [rated.move for rated in ranking if rated.move != move]
        return hints.explain(view, move, others[0] if others else None)

    def unit(self, state: State) -> Unit:
        return "points"

    def worth(
        self, game: AnyGame, future: State, seat: int, moves: Sequence[WhouaaaMove], seed: int
    ) -> float:
        """The houses of the finished village."""
        return expert.play_out(future, moves)
