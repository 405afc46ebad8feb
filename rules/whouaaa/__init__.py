"""Le village Whouaaa, by Tibo Series (2020): lay roads together, to house a little space people."""

from collections.abc import Hashable

from msgspec.structs import replace

from rules import chance
from rules.game import BadSetup, Game, Outcome
from rules.options import OneOf, Switch
from rules.saving import Codec
from rules.whouaaa import turn
from rules.whouaaa.box import BLUE, HOUSES, YELLOW, Box
from rules.whouaaa.computer import WhouaaaComputer
from rules.whouaaa.events import Step, WhouaaaEvent
from rules.whouaaa.form import FORM
from rules.whouaaa.moves import WhouaaaMove
from rules.whouaaa.state import LOOKS, Options, State


class Whouaaa(Game[State, WhouaaaMove, WhouaaaEvent]):
    name = "whouaaa"
    seat_counts = range(2, 3)
    cooperative = True
    start_options = (OneOf("planet", ("4x4", "5x5", "6x6"), default=""), Switch("one_phone"))
    album = "sky"
    form = FORM
    codec = Codec(State, WhouaaaMove, WhouaaaEvent, box=Box)
    computer = WhouaaaComputer()

    def start(self, players: int, seed: int, *, box: Box | None = None, **options: object) -> State:
        chosen = self.read_options(Options, players, options)
        box = box or FORM.standard
        planet = next((p for p in box.planets if chosen.planet in ("", p.name)), None)
        if planet is None:
            raise BadSetup("bad-option", key="planet", value=chosen.planet)
        return State(
            options=chosen,
            planet=planet,
            cells=(None,) * (planet.columns * planet.rows),
            seat=chance.below(2, seed, "first", 0),
            pile=chance.shuffled(box.tiles, seed, "pile"),
            look=chance.below(LOOKS, seed, "look", 0),  # Its own stream tells nothing of the pile.
            box=box,
        )

    def seats(self, state: State) -> int:
        return len(state.ships)

    def legal_moves(self, state: State) -> list[WhouaaaMove]:
        return turn.legal_moves(state)

    def apply(self, state: State, move: WhouaaaMove) -> Step:
        return turn.apply(state, move)

    def due(self, state: State) -> tuple[int, ...]:
        return () if state.over else (state.seat,)

    def outcome(self, state: State) -> Outcome | None:
        """Both seats always win: the score only decides the village's title."""
        return Outcome((state.score,) * 2, (YELLOW, BLUE)) if state.over else None

    def keepsake(self, state: State) -> tuple[int, ...]:
        """Gives the planet's look, then each colour's houses."""
        return state.look, *(HOUSES - ship.houses for ship in state.ships)

    def moment(self, state: State, seat: int) -> Hashable:
        return state.turn, state.drawn

    def chapter(self, state: State) -> Hashable:
        return state.turn

    def variant(self, state: State) -> str:
        return state.planet.name

    def redeal(self, state: State, seat: int, seed: int) -> State:
        return replace(state, pile=chance.shuffled(sorted(state.pile, key=repr), seed, "pile"))

    def is_solo(self, state: State) -> bool:
        return state.options.one_phone
