"""Les Tavernes de la Vallée Profonde, by Wolfgang Warsch (Schmidt): the standard game."""

from collections.abc import Hashable, Sequence

from rules.game import DailySetup, Outcome
from rules.review import ReviewedGame
from rules.saving import Codec
from rules.tavernes import rounds
from rules.tavernes.box import Box
from rules.tavernes.computer import TavernesComputer
from rules.tavernes.events import RoundBegan, TavernesEvent
from rules.tavernes.form import FORM
from rules.tavernes.moves import DraftForMe, KeepDraws, Order, Restart, TakeBack, TavernesMove
from rules.tavernes.review import TavernesReviewer
from rules.tavernes.secrets import redeal
from rules.tavernes.state import Options, State, Transition


class Tavernes(ReviewedGame[State, TavernesMove, TavernesEvent]):
    name = "tavernes"
    seat_counts = range(2, 5)
    cooperative = False
    daily = (DailySetup({}, computers=1),) * 7
    form = FORM
    codec = Codec(State, TavernesMove, TavernesEvent, box=Box)
    computer = TavernesComputer()
    reviewer = TavernesReviewer()

    def start(self, players: int, seed: int, *, box: Box | None = None, **options: object) -> State:
        self.read_options(Options, players, options)
        return rounds.set_up(box or FORM.standard, players, seed)

    def opening(self, state: State) -> Sequence[TavernesEvent]:
        return (RoundBegan(state.round),)

    def seats(self, state: State) -> int:
        return len(state.taverns)

    def legal_moves(self, state: State) -> list[TavernesMove]:
        moves: list[TavernesMove] = []
        for seat in state.order:
            moves += rounds.moves(state, seat)
        return moves

    def apply(self, state: State, move: TavernesMove) -> Transition:
        return rounds.apply(state, move)

    def due(self, state: State) -> tuple[int, ...]:
        return rounds.due(state)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        ranks = self.merits(state)
        winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
        return Outcome(tuple(score for score, _ in ranks), winners)

    def merits(self, state: State) -> list[tuple[int, int]]:
        return [(tavern.score(state.box), tavern.savings) for tavern in state.taverns]

    def round(self, state: State) -> int:
        return state.round

    def is_decision(self, move: TavernesMove) -> bool:
        return not isinstance(move, Order)

    def takes_back(self, move: TavernesMove) -> bool:
        return isinstance(move, TakeBack | Restart)

    def cancel_orders(self, state: State, seat: int) -> list[Order]:
        given = ((KeepDraws, state.keep_draws), (DraftForMe, state.draft_for))
        return [order(seat, on=False) for order, seats in given if seat in seats]

    def moment(self, state: State, seat: int) -> Hashable:
        tavern = state.taverns[seat]
        turn = state.turns[seat] if state.turns else None
        own: Hashable
        if turn:
            own = turn.plan, turn.steps
        else:
            own = tavern.stage, tavern.counter_guests, tavern.dice
        return state.round, state.phase, state.lap, own

    def chapter(self, state: State) -> Hashable:
        if state.phase == "service":
            return state.round, state.phase, state.active
        return state.round, state.phase, state.lap

    def tie_breaks(self, state: State) -> tuple[int, ...]:
        return (state.taverns[0].savings,)

    def redeal(self, state: State, seat: int, seed: int) -> State:
        return redeal(state, seat, seed)
