"""The computer players of Les Tavernes, and its hints."""

from collections.abc import Collection, Sequence

from rules.computer import Advice, Computer, Cue, Level, Playable, Unit
from rules.tavernes import rounds
from rules.tavernes.computer import advice, expert, steady, worths
from rules.tavernes.computer.weights import beginner_weights, simple_weights
from rules.tavernes.moves import KeepDraws, TavernesMove
from rules.tavernes.state import State


class TavernesComputer(Computer[State, TavernesMove]):
    def cue(self, state: State, computers: Collection[int], people: Collection[int]) -> Cue | None:
        return next((Cue(seat) for seat in rounds.due(state) if seat in computers), None)

    def choose(
        self, view: State, seat: int, level: Level, seed: int, *, led: bool
    ) -> Sequence[TavernesMove]:
        match level:
            case "beginner":
                moves = steady.choose(view, seat, beginner_weights)
            case "steady":
                moves = steady.choose(view, seat, simple_weights)
            case "expert":
                moves = expert.choose(view, seat, seed)
        if seat in view.keep_draws:  # Left by the person who had the seat.
            return [KeepDraws(seat, on=False), *moves]
        return moves

    def advise(self, view: State, seat: int, seed: int) -> Advice[TavernesMove] | None:
        return advice.advise(view, seat, seed)

    def unit(self, state: State) -> Unit:
        return "points"

    def candidates(self, game: Playable, view: State, seat: int) -> list[tuple[TavernesMove, ...]]:
        return expert.candidates(view, seat)

    def worth(self, future: State, seat: int, moves: Sequence[TavernesMove], seed: int) -> float:
        return worths.worth(future, seat, moves, seed)
