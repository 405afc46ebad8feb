"""Affamés, by Julk (Auzou, 2023): feed every creature before they break the village gate."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, get_args

from msgspec.structs import asdict

from rules.affames import rounds, turn
from rules.affames.box import MOST_SEATS, Box, Face
from rules.affames.computer import AffamesComputer
from rules.affames.difficulty import DIFFICULTIES
from rules.affames.events import AffamesEvent, Arrived, Step
from rules.affames.form import FORM
from rules.affames.moves import AffamesMove, CarryOn, EndRound, Feed, Lose, Pick
from rules.affames.review import AffamesReviewer
from rules.affames.state import Mode, Options, State
from rules.game import DailySetup, Outcome
from rules.options import OneOf, OptionValue, Switch
from rules.review import ReviewedGame
from rules.saving import Codec

SECONDS_TO_ANSWER = 120  # After this long, any player may answer a seat's question.


class Affames(ReviewedGame[State, AffamesMove, AffamesEvent]):
    name = "affames"
    seat_counts = range(1, MOST_SEATS + 1)
    cooperative = True
    start_options = (
        OneOf("difficulty", tuple(DIFFICULTIES), default="easy"),
        OneOf("face", get_args(Face), default=None),
        OneOf("mode", get_args(Mode), default=None),
        Switch("solo_psycho", default=None),
        Switch("no_black_border", default=None),
        Switch("one_phone"),
        Switch("short_game"),
        Switch("strong_gate"),
        Switch("repair_2"),
    )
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
    codec = Codec(State, AffamesMove, AffamesEvent, box=Box)
    computer = AffamesComputer()
    reviewer = AffamesReviewer()

    def start(self, players: int, seed: int, *, box: Box | None = None, **options: object) -> State:
        chosen = self.read_options(Options, players, options)
        return rounds.set_up(box or FORM.standard, players, seed, chosen)

    def resolve_options(self, chosen: Mapping[str, Any]) -> dict[str, OptionValue]:
        """The difficulty supplies each option that was not chosen."""
        given = super().resolve_options(chosen)
        return asdict(DIFFICULTIES[str(given.pop("difficulty"))]) | given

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

    def may_set_a_record(self, state: State) -> bool:
        """Survival is played for its score, and always ends with the gate broken."""
        return (state.won or state.options.mode == "survival") and not state.house_rules

    def carry_on(self, state: State, seat: int) -> Sequence[AffamesMove]:
        return (CarryOn(seat),) if state.may_carry_on else ()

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
        return " ".join([options.mode, options.face, *seats, *easier, *state.house_rules])

    def redeal(self, state: State, seat: int, seed: int) -> State:
        return rounds.redeal(state, seed)

    def patience(self, move: AffamesMove) -> float | None:
        if isinstance(move, Feed | EndRound):
            return 0
        return SECONDS_TO_ANSWER if isinstance(move, Pick | Lose) else None

    def tie_breaks(self, state: State) -> tuple[int, ...]:
        return state.tiles, -state.round

    def is_solo(self, state: State) -> bool:
        return state.options.solo_psycho or state.options.one_phone
