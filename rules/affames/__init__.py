"""Affamés, by Julk (Auzou, 2023): feed every creature before they break the village gate."""

from collections.abc import Hashable, Sequence

from rules.affames import rounds, turn
from rules.affames.box import MOST_SEATS, Box
from rules.affames.computer import AffamesComputer
from rules.affames.events import AffamesEvent, Arrived, Step
from rules.affames.form import FORM
from rules.affames.moves import AffamesMove, EndRound, Feed, Lose, Pick
from rules.affames.review import AffamesReviewer
from rules.affames.state import Options, State
from rules.game import DailySetup, Game, Outcome
from rules.saving import Codec

SECONDS_TO_ANSWER = 120  # After which any player may answer a seat's question.


class Affames(Game[State, AffamesMove, AffamesEvent]):
    name = "affames"
    seat_counts = range(1, MOST_SEATS + 1)
    cooperative = True
    headline = "survival"
    daily = (
        DailySetup({"no_black_border": True}),
        DailySetup({"no_black_border": True, "face": "B"}),
        DailySetup({"repair_2": True}),
        DailySetup({}),
        DailySetup({"mode": "hardcore"}),
        DailySetup({"face": "B"}),
        DailySetup({"face": "B", "mode": "hardcore"}),
    )
    form = FORM
    codec = Codec(State, Box, AffamesMove, AffamesEvent)
    computer = AffamesComputer()
    reviewer = AffamesReviewer()

    def start(self, players: int, seed: int, *, box: Box | None = None, **options: object) -> State:
        chosen = self.read_options(Options, players, options)
        return rounds.set_up(box or FORM.standard, players, seed, chosen)

    def opening(self, state: State) -> Sequence[AffamesEvent]:
        return (Arrived(state.track),)

    def seats(self, state: State) -> int:
        return len(state.players)

    def legal_moves(self, state: State) -> list[AffamesMove]:
        return turn.legal_moves(state)

    def apply(self, state: State, move: AffamesMove) -> Step:
        return turn.apply(state, move)

    def due(self, state: State) -> tuple[int, ...]:
        return turn.due(state)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        seats = range(len(state.players))
        return Outcome((state.score,) * len(seats), tuple(seats) if state.won else ())

    def moment(self, state: State, seat: int) -> Hashable:
        # The pawns tell one harvest's question from the next.
        return state.round, state.question and (state.question, state.pawns)

    def chapter(self, state: State) -> Hashable:
        return state.round

    def variant(self, state: State) -> str:
        options = state.options
        # Survival's pile is the same for any number of seats.
        seats = [] if options.mode == "survival" else [str(len(state.players))]
        easier = []
        if options.no_black_border:
            easier.append("no_black_border")
        if options.repair_2:
            easier.append("repair_2")
        return " ".join([options.mode, options.face, *seats, *easier])

    def redeal(self, state: State, seat: int, seed: int) -> State:
        return rounds.redeal(state, seed)

    def patience(self, move: AffamesMove) -> float | None:
        if isinstance(move, Feed | EndRound):
            return 0
        return SECONDS_TO_ANSWER if isinstance(move, Pick | Lose) else None

    def tie_breaks(self, state: State) -> tuple[int, ...]:
        return state.tiles, -state.round

    def is_solo(self, state: State) -> bool:
        return state.options.solo_psycho
