"""The rules. Everyone moves the same magpie, and takes the nest that it lands on."""

from typing import Any, Literal

from msgspec.structs import replace

from rules import chance
from rules.game import Event, Game, IllegalMove, Move, Outcome
from rules.options import OneOf
from rules.saving import Codec, Value

NESTS = {"short": 12, "long": 18}
LONGEST_HOP, MOST_PEARLS = 3, 5


class Options(Value, frozen=True):
    branch: Literal["short", "long"] = "short"


class State(Value, frozen=True):
    nests: tuple[int, ...]  # Each nest's pearls, as they were dealt.
    pearls: tuple[int, ...]  # Each seat's score.
    passed: int = 0  # The magpie has left this many nests behind.
    seat: int = 0

    @property
    def ahead(self) -> tuple[int, ...]:
        return self.nests[self.passed :]


class Hop(Move, frozen=True):
    length: int


class Took(Event, frozen=True):
    seat: int
    pearls: int


class Magpie(Game[State, Hop, Took]):
    name = "magpie"
    seat_counts = range(2, 5)
    cooperative = False
    codec = Codec(State, Hop, Took)
    start_options = (OneOf("branch", tuple(NESTS), default="short"),)

    def start(self, players: int, seed: int, *, box: Any = None, **options: object) -> State:
        count = NESTS[self.read_options(Options, players, options).branch]
        nests = (1 + chance.below(MOST_PEARLS, seed, "pearls", nest) for nest in range(count))
        return State(nests=tuple(nests), pearls=(0,) * players)

    def seats(self, state: State) -> int:
        return len(state.pearls)

    def due(self, state: State) -> tuple[int, ...]:
        return (state.seat,) if state.ahead else ()

    def legal_moves(self, state: State) -> list[Hop]:
        longest = min(LONGEST_HOP, len(state.ahead))
        return [Hop(state.seat, length) for length in range(1, longest + 1)]

    def apply(self, state: State, move: Hop) -> tuple[State, tuple[Took, ...]]:
        if move.seat != state.seat:
            raise IllegalMove("not-your-turn", seat=state.seat)
        if move not in self.legal_moves(state):
            raise IllegalMove("magpie-too-far")
        taken, pearls = state.ahead[move.length - 1], list(state.pearls)
        pearls[move.seat] += taken
        after = replace(
            state,
            pearls=tuple(pearls),
            passed=state.passed + move.length,
            seat=(state.seat + 1) % len(pearls),
        )
        return after, (Took(move.seat, taken),)

    def outcome(self, state: State) -> Outcome | None:
        if state.ahead:
            return None
        most = max(state.pearls)
        winners = tuple(seat for seat, pearls in enumerate(state.pearls) if pearls == most)
        return Outcome(state.pearls, winners)

    def redeal(self, state: State, seat: int, seed: int) -> State:
        """Nothing is hidden in this game."""
        return state

    def scoring_options(self, state: State) -> dict[str, str]:
        return {"branch": next(name for name, count in NESTS.items() if count == len(state.nests))}
