"""A mutable copy of a position, with the rules cut down to what a playout needs.

It checks nothing, tells no events and asks no questions. A test plays it beside the real rules.
"""

from typing import NamedTuple

from rules.affames.actions import PLACE_OF, PRODUCE
from rules.affames.box import FOODS, GATE_TILES, MILK_PER_CHEESE, PESTS, Food, MarketCard
from rules.affames.computer.kit import Guest, kit_for
from rules.affames.computer.pouch import ONE, Pouch, count, pack, size
from rules.affames.moves import Action, Favour
from rules.affames.rounds import REPAIR_POWER_TILES
from rules.affames.state import GATE, State

Walker = tuple[int, Guest]  # A step, and who stands on it.


class Serving(NamedTuple):
    seat: int
    walker: Walker
    tokens: Pouch
    cards: Pouch


def _precedence(walker: Walker) -> tuple[int, tuple[int, float, int]]:
    return walker[0], walker[1].rank


class Sketch:
    def __init__(self, state: State) -> None:
        box, options, players = state.box, state.options, state.players
        self.box = box
        self.kit = kit_for(box.creatures, box.die, options.face)
        self.footprints = box.footprints[options.face]
        self.tokens = sum(ONE[food] * number for food, number in box.tokens.items())
        self.milk_per_cheese = MILK_PER_CHEESE[options.face]
        self.tiles_per_mend = 2 if options.repair_2 else 1
        self.has_chief = state.chief is not None
        self.seats = len(players)
        # The round by which every creature has had the time to reach the gate.
        self.nightfall = (state.arrivals + len(state.pile)) // self.seats + box.steps

        guests = self.kit.guests
        self.pile = [guests[card] for card in state.pile]
        self.spare = [guests[card] for card in state.spare[:1]]
        self.market = list(state.market)
        self.track = sorted([(v.step, guests[v.card]) for v in state.track], key=_precedence)
        self.fresh = [guests[v.card] for v in state.track if v.fresh]
        self.frozen = [guests[v.card] for v in state.track if v.frozen]

        self.round, self.tiles, self.score = state.round, state.tiles, state.score
        self.barn, self.ripe, self.unripe = pack(state.barn), pack(state.ripe), pack(state.unripe)
        self.hands = [pack(player.hand) for player in players]
        self.powers = {player.power: seat for seat, player in enumerate(players) if player.power}
        self.waiting = list(state.waiting)
        self.feeders = [seat for seat, player in enumerate(players) if not player.has_fed]
        self.may_help = self.has_chief and not state.chief_has_helped
        self.room = dict(self.footprints)
        for pawn in state.pawns:
            self.room[pawn.place] -= 1

    @property
    def won(self) -> bool:
        return not (self.track or self.pile)

    @property
    def supply(self) -> Pouch:
        return self.tokens - self.barn - self.ripe - self.unripe

    @property
    def free_plots(self) -> int:
        return self.box.plots - size(self.ripe + self.unripe)

    @property
    def besieged(self) -> bool:
        return bool(self.track) and self.track[0][0] == GATE

    def act(self, seat: int, action: Action) -> list[MarketCard]:
        """Take a footprint, and do all but roll. Returns the pests that are still to eat."""
        self.room[PLACE_OF[action]] -= 1
        match action:
            case "market":
                drawn, self.market = self.market[:2], self.market[2:]
                self.hands[seat] += sum([ONE[card] for card in drawn if card in FOODS])
                return [card for card in drawn if card in PESTS]
            case "salad" | "strawberry" | "mushroom":
                self._plant(action, 2)
            case "dairy":
                self.barn += ONE["cheese"] - ONE["milk"] * self.milk_per_cheese
            case "gate":
                self.mend(self.tiles_per_mend)
        return []

    def produce(self, action: Action, rolled: int) -> None:
        food = PRODUCE[PLACE_OF[action]]
        self.barn += ONE[food] * min(rolled, count(self.supply, food))

    def pick(self, crops: Pouch) -> None:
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
        self.tiles = min(self.tiles + tiles, GATE_TILES)

    def _plant(self, crop: Food, most: int) -> None:
        self.unripe += ONE[crop] * min(most, count(self.supply, crop), self.free_plots)

    def kiss(self, guest: Guest) -> None:
        del self.powers["kiss"]
        self._walk((guest.start, guest), (self.spare[0].start, self.spare[0]))

    def gust(self, walker: Walker) -> None:
        del self.powers["gust"]
        self._walk(walker, (walker[1].start, walker[1]))

    def freeze(self, guest: Guest) -> None:
        del self.powers["freeze"]
        self.frozen = [guest]

    def _walk(self, leaving: Walker, coming: Walker) -> None:
        self.track.remove(leaving)
        self.track = sorted([*self.track, coming], key=_precedence)

    def serve(self, serving: Serving) -> None:
        seat, walker, tokens, cards = serving
        self.barn -= tokens
        self.hands[seat] -= cards
        self.feeders.remove(seat)
        self.track.remove(walker)
        self.score += walker[1].points

    def end_round(self) -> None:
        self.tiles -= sum([guest.blow for step, guest in self.track if step == GATE])
        if self.tiles <= 0 < self.tiles + REPAIR_POWER_TILES and "repair" in self.powers:
            del self.powers["repair"]
            self.tiles += REPAIR_POWER_TILES
        if self.tiles <= 0:
            self.tiles = 0
            return
        self.fresh, self.pile = self.pile[: self.seats], self.pile[self.seats :]
        track = [
            (step if step == GATE or guest in self.frozen else step - 1, guest)
            for step, guest in self.track
        ]
        self.track = sorted(track + [(guest.start, guest) for guest in self.fresh], key=_precedence)
        self.round += 1
        self.ripe, self.unripe = self.ripe + self.unripe, 0
        self.frozen = []
        self.waiting, self.feeders = list(range(self.seats)), list(range(self.seats))
        self.room = dict(self.footprints)
        self.may_help = self.has_chief
