"""A position in Affamés."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from rules.affames.box import (
    GATE_TILES,
    STRONG_GATE_TILES,
    Box,
    Creature,
    Face,
    Food,
    Foods,
    MarketCard,
    Place,
    Power,
)
from rules.affames.form import standard_box
from rules.bags import put
from rules.saving import Value

GATE = 0  # The step in front of the gate.
NEXT_TO_THE_GATE = 1
LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # No I or O: they read as digits.

Mode = Literal["standard", "hardcore", "chief", "survival"]


class Options(Value, frozen=True):
    face: Face = "A"
    mode: Mode = "standard"
    solo_psycho: bool = False
    no_black_border: bool = False
    repair_2: bool = False
    one_phone: bool = False
    short_game: bool = False
    strong_gate: bool = False

    @property
    def gate_tiles(self) -> int:
        return STRONG_GATE_TILES if self.strong_gate else GATE_TILES


class Player(Value, frozen=True):
    power: Power | None = None
    hand: Foods = ()
    waiting: bool = True  # Their pawn has neither acted nor passed.
    has_fed: bool = False


class Pawn(Value, frozen=True):
    seat: int
    place: Place


class Visitor(Value, frozen=True):
    """A visitor is a creature on the road."""

    card: int  # Its place in the box's list, which is how moves and events name it.
    letter: str
    step: int
    fresh: bool = False  # Drawn this round and untouched by a power.
    frozen: bool = False


class Roll(Value, frozen=True):
    seat: int
    place: Place
    value: int
    gain: Foods = ()


class Harvest(Value, frozen=True, tag=str.lower):
    """The game waits for a seat to choose which ripe tokens it takes."""

    seat: int
    count: int


class Pests(Value, frozen=True, tag=str.lower):
    """The game waits for a seat to choose whose food the first of these pests eats."""

    seat: int
    pests: tuple[MarketCard, ...]


class State(Value, frozen=True):
    options: Options
    players: tuple[Player, ...]
    # Hidden from the players; piles are drawn from the front.
    seed: int
    pile: tuple[int, ...]
    spare: tuple[int, ...]  # Creatures left in the box, for Big Kiss.
    market: tuple[MarketCard, ...]

    round: int = 0
    tiles: int = GATE_TILES
    track: tuple[Visitor, ...] = ()
    fed: tuple[int, ...] = ()
    arrivals: int = 0
    barn: Foods = ()
    ripe: Foods = ()
    unripe: Foods = ()
    pawns: tuple[Pawn, ...] = ()
    question: Harvest | Pests | None = None
    rolls: int = 0
    roll: Roll | None = None  # The last of this round.
    roll_is_fresh: bool = False  # No move has followed it, so Magic Die can still undo it.
    chief_has_helped: bool = False
    feeding_begun: bool = False
    rebuilt_in: int = 0  # The gate last fell in this round, and the players carried on.
    box: Box = field(default_factory=standard_box)

    @property
    def won(self) -> bool:
        return not self.track and not self.pile

    @property
    def over(self) -> bool:
        return not self.tiles or self.won

    @property
    def may_carry_on(self) -> bool:
        """Survival is meant to end with the gate."""
        return not self.tiles and self.options.mode != "survival"

    @property
    def house_rules(self) -> list[str]:
        in_use = {
            "short_game": self.options.short_game,
            "strong_gate": self.options.strong_gate,
            "carried_on": self.rebuilt_in,
        }
        return [rule for rule, applies in in_use.items() if applies]

    @property
    def score(self) -> int:
        return sum(self.box.creatures[card].points for card in self.fed)

    @property
    def chief(self) -> int | None:
        return (self.round - 1) % len(self.players) if self.options.mode == "chief" else None

    @property
    def chief_may_help(self) -> bool:
        return self.options.mode == "chief" and not (self.chief_has_helped or self.feeding_begun)

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if player.waiting])

    @property
    def besieged(self) -> bool:
        return GATE in [visitor.step for visitor in self.track]

    @property
    def besiegers(self) -> list[Visitor]:
        return [visitor for visitor in self.track if visitor.step == GATE]

    @property
    def free_plots(self) -> int:
        return self.box.plots - len(self.ripe) - len(self.unripe)

    def supply(self, food: Food) -> int:
        in_play = self.barn.count(food) + self.ripe.count(food) + self.unripe.count(food)
        return self.box.tokens[food] - in_play

    def footprints(self, place: Place) -> int:
        return self.box.footprints[self.options.face][place]

    def creature(self, visitor: Visitor) -> Creature:
        return self.box.creatures[visitor.card]

    def visitor(self, card: int) -> Visitor | None:
        return next((visitor for visitor in self.track if visitor.card == card), None)

    def holder(self, power: Power) -> int | None:
        return next((s for s, player in enumerate(self.players) if player.power == power), None)

    def with_player(self, seat: int, **changes: object) -> "State":
        player = replace(self.players[seat], **changes)
        return replace(self, players=put(self.players, seat, player))

    def with_visitor(self, old: Visitor, new: Visitor) -> "State":
        return replace(self, track=put(self.track, self.track.index(old), new))
