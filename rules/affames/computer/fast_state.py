"""A mutable copy of a position, with the rules cut down to what a playout needs.

It checks nothing, tells no events and asks no questions. A test plays it beside the real rules.
"""

from collections.abc import Hashable
from typing import NamedTuple

from rules.affames.actions import PLACE_OF, PRODUCE
from rules.affames.box import (
    CARDS_PER_MARKET_VISIT,
    CROPS_PER_PLANTING,
    FOODS,
    MILK_PER_CHEESE,
    PESTS,
    Food,
    MarketCard,
)
from rules.affames.computer.packed_foods import ONE, PackedFoods, count, pack, size
from rules.affames.computer.profiles import CreatureProfile, profile_box
from rules.affames.moves import Action, Favour
from rules.affames.rounds import REPAIR_POWER_TILES
from rules.affames.state import GATE, State

# Mending as fast as creatures strike could last for ever, so it stops this many rounds after
# the last creature could have reached the gate.
LONGEST_SIEGE = 12

OnTrack = tuple[int, CreatureProfile]  # A step, and who stands on it.


class Serving(NamedTuple):
    seat: int
    on_track: OnTrack
    tokens: PackedFoods
    cards: PackedFoods


def _serving_order(on_track: OnTrack) -> tuple[int, tuple[int, float, int]]:
    step, creature = on_track
    return step, creature.rank


def damage(track: list[OnTrack]) -> int:
    return sum([creature.blow for step, creature in track if step == GATE])


class FastState:
    def __init__(self, state: State) -> None:
        box, options, players = state.box, state.options, state.players
        self.box = box
        self.options = options
        self.profile = profile_box(box.creatures, box.die, options.face)
        self.footprints = box.footprints[options.face]
        self.tokens = sum(ONE[food] * number for food, number in box.tokens.items())
        self.milk_per_cheese = MILK_PER_CHEESE[options.face]
        self.tiles_per_mend = 2 if options.repair_2 else 1
        self.gate_tiles = options.gate_tiles
        self.has_chief = state.chief is not None
        self.seats = len(players)
        # The round by which every creature has had the time to reach the gate.
        last_draw = (state.arrivals + len(state.pile)) // self.seats
        self.all_at_gate_by = max(last_draw, state.rebuilt_in) + box.steps

        creatures = self.profile.creatures
        self.pile = [creatures[card] for card in state.pile]
        self.spare = [creatures[card] for card in state.spare]
        self.market = list(state.market)
        self.track = sorted([(v.step, creatures[v.card]) for v in state.track], key=_serving_order)
        self.fresh = [creatures[v.card] for v in state.track if v.fresh]
        self.frozen = [creatures[v.card] for v in state.track if v.frozen]

        self.round = state.round
        self.tiles = state.tiles
        self.score = state.score
        self.barn = pack(state.barn)
        self.ripe = pack(state.ripe)
        self.unripe = pack(state.unripe)
        self.hands = [pack(player.hand) for player in players]
        self.powers = {player.power: seat for seat, player in enumerate(players) if player.power}
        self.waiting = list(state.waiting)
        self.feeders = [seat for seat, player in enumerate(players) if not player.has_fed]
        self.may_help = state.chief_may_help
        self.room = dict(self.footprints)  # The free footprints of each place.
        for pawn in state.pawns:
            self.room[pawn.place] -= 1

    def copy(self) -> "FastState":
        """Only five fields change in place. The other lists are replaced, so copies share them."""
        twin = FastState.__new__(FastState)
        twin.__dict__ = self.__dict__.copy()
        twin.hands = self.hands[:]
        twin.waiting = self.waiting[:]
        twin.feeders = self.feeders[:]
        twin.powers = self.powers.copy()
        twin.room = self.room.copy()
        return twin

    def key(self) -> Hashable:
        """The key tells apart the positions that one round of one game can reach."""
        return (
            (self.tiles, self.barn, self.ripe, self.unripe, self.may_help, *self.hands),
            (*self.track, *self.frozen, *self.powers, *self.market),
            (*self.room.values(), *self.waiting),
            (*self.feeders,),
        )

    @property
    def drags_on(self) -> bool:
        return self.round > self.all_at_gate_by + LONGEST_SIEGE

    @property
    def feeding_begun(self) -> bool:
        return len(self.feeders) < self.seats

    @property
    def won(self) -> bool:
        return not (self.track or self.pile)

    @property
    def supply(self) -> PackedFoods:
        return self.tokens - self.barn - self.ripe - self.unripe

    @property
    def free_plots(self) -> int:
        return self.box.plots - size(self.ripe + self.unripe)

    @property
    def tiles_with_repair(self) -> int:
        """Counts the gate's tiles, with those that Repair would add if someone holds it."""
        return self.tiles + REPAIR_POWER_TILES if "repair" in self.powers else self.tiles

    @property
    def can_churn(self) -> bool:
        return count(self.barn, "milk") >= self.milk_per_cheese and count(self.supply, "cheese") > 0

    @property
    def besieged(self) -> bool:
        return bool(self.track) and self.track[0][0] == GATE

    def act(self, seat: int, action: Action) -> list[MarketCard]:
        """Take a footprint, and do all but roll. Returns the pests that are still to eat."""
        self.room[PLACE_OF[action]] -= 1
        match action:
            case "market":
                drawn = self.market[:CARDS_PER_MARKET_VISIT]
                self.market = self.market[CARDS_PER_MARKET_VISIT:]
                self.hands[seat] += sum([ONE[card] for card in drawn if card in FOODS])
                return [card for card in drawn if card in PESTS]
            case "salad" | "strawberry" | "mushroom":
                self._plant(action, CROPS_PER_PLANTING)
            case "dairy":
                self.barn += ONE["cheese"] - ONE["milk"] * self.milk_per_cheese
            case "gate":
                self.mend(self.tiles_per_mend)
        return []

    def produce(self, action: Action, rolled: int) -> None:
        food = PRODUCE[PLACE_OF[action]]
        self.barn += ONE[food] * min(rolled, count(self.supply, food))

    def pick(self, crops: PackedFoods) -> None:
        self.ripe -= crops
        self.barn += crops

    def lose(self, food: Food, victim: int | None) -> None:
        if victim is None:
            self.barn -= ONE[food]
        else:
            self.hands[victim] -= ONE[food]

    def help(self, favour: Favour) -> None:
        self.may_help = False
        if favour == "gate":
            self.mend(1)
        elif favour in ("egg", "milk"):
            self.barn += ONE[favour]
        else:
            self._plant(favour, 1)

    def mend(self, tiles: int) -> None:
        self.tiles = min(self.tiles + tiles, self.gate_tiles)

    def _plant(self, crop: Food, most: int) -> None:
        self.unripe += ONE[crop] * min(most, count(self.supply, crop), self.free_plots)

    def kiss(self, creature: CreatureProfile, newcomer: CreatureProfile) -> None:
        del self.powers["kiss"]
        self._replace_on_track((creature.start, creature), (newcomer.start, newcomer))

    def gust(self, on_track: OnTrack) -> None:
        del self.powers["gust"]
        _, creature = on_track
        self._replace_on_track(on_track, (creature.start, creature))

    def freeze(self, creature: CreatureProfile) -> None:
        del self.powers["freeze"]
        self.frozen = [creature]

    def _replace_on_track(self, leaving: OnTrack, coming: OnTrack) -> None:
        staying = [on_track for on_track in self.track if on_track != leaving]
        self.track = sorted([*staying, coming], key=_serving_order)

    def serve(self, serving: Serving) -> None:
        seat, on_track, tokens, cards = serving
        self.barn -= tokens
        self.hands[seat] -= cards
        self.feeders.remove(seat)
        self.may_help = False
        self.track = [other for other in self.track if other != on_track]
        _, creature = on_track
        self.score += creature.points

    def end_round(self) -> None:
        """Plays phase 5, up to the next arrivals."""
        self.tiles -= damage(self.track)
        if self.tiles <= 0 < self.tiles + REPAIR_POWER_TILES and "repair" in self.powers:
            del self.powers["repair"]
            self.tiles += REPAIR_POWER_TILES
        if self.tiles <= 0:
            self.tiles = 0
            return
        track = [
            (step if step == GATE or creature in self.frozen else step - 1, creature)
            for step, creature in self.track
        ]
        self.track = sorted(track, key=_serving_order)
        self.round += 1
        self.ripe += self.unripe
        self.unripe = 0
        self.frozen = []
        self.waiting = list(range(self.seats))
        self.feeders = list(range(self.seats))
        self.room = dict(self.footprints)
        self.may_help = self.has_chief

    def admit(self) -> None:
        """Plays phase 1, in which creatures arrive."""
        self.fresh = self.pile[: self.seats]
        self.pile = self.pile[self.seats :]
        arrivals = [(creature.start, creature) for creature in self.fresh]
        self.track = sorted(self.track + arrivals, key=_serving_order)
