"""The steady player's rounds in a guessed future, on a FastState."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import inf
from typing import Any, TypeVar

from rules.affames.actions import PLACE_OF
from rules.affames.box import CARDS_PER_MARKET_VISIT, PESTS
from rules.affames.computer import gathering, power_timing, serving
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.profiles import CreatureProfile
from rules.affames.moves import Action
from rules.chance import below

T = TypeVar("T")
Memo = dict[Hashable, Any]

# Beside 1 for a win: a tile left standing, and one unfed creature for each seat.
WORTH_OF_A_TILE = 0.04
COST_OF_A_ROUND = 0.15

_below = lru_cache(maxsize=4096)(below)  # Every candidate asks for the same numbers.


class Playout:
    """A playout changes its position in place. Those of one round may share a memo."""

    def __init__(self, position: FastState, seed: int, memo: Memo | None = None) -> None:
        self.position = position
        self._seed = seed
        self._memo = memo
        position.market = sorted(position.market)  # Its cards are drawn by `luck`.

    def luck(self, limit: int, stream: str) -> int:
        """Draws a number below the limit, which depends on the round and not on earlier moves.

        Consecutive seeds take each value in turn, so that few futures make a fair sample.
        """
        return (
            _below(limit, self._seed // limit, stream, self.position.round) + self._seed
        ) % limit

    def cached(self, question: Callable[..., T], *details: Hashable) -> T:
        """Answers are memoised, since most futures of a round meet the same few positions."""
        if self._memo is None:
            return question(self.position, *details)
        key = question, self.position.key(), details
        if key not in self._memo:
            self._memo[key] = question(self.position, *details)
        answer: T = self._memo[key]
        return answer

    def gather(self) -> None:
        """Plays what is left of phase 3."""
        position, powers = self.position, self.position.powers
        if position.feeding_begun:
            return
        for seat in gathering.turn_order(position):
            if powers.get("kiss") in position.waiting and (
                creature := self.cached(power_timing.kiss)
            ):
                self.kiss(creature)
            action = self.cached(gathering.best_action)
            position.waiting.remove(seat)
            if action:
                self.act(seat, action)
        if position.may_help and (favour := self.cached(gathering.best_favour)):
            position.help(favour)
        if "bonus" in powers and (action := self.cached(power_timing.bonus)):
            self.act(powers.pop("bonus"), action)

    def kiss(self, creature: CreatureProfile) -> None:
        spare = self.position.spare
        self.position.kiss(creature, spare[self.luck(len(spare), "kiss")])

    def act(self, seat: int, action: Action) -> None:
        position = self.position
        if action == "market":
            self._turn_up_cards()
        for pest in position.act(seat, action):
            if victims := gathering.victims(position, PESTS[pest]):
                position.lose(PESTS[pest], victims[0])
        if action not in ("cowshed", "henhouse", "harvest"):
            return
        place, die = PLACE_OF[action], position.box.die
        rolled = die[self.luck(len(die), f"{place}:{position.room[place]}")]
        if not rolled and "reroll" in position.powers and self.cached(power_timing.reroll, place):
            del position.powers["reroll"]
            rolled = die[self.luck(len(die), "reroll")]
        if action != "harvest":
            position.produce(action, rolled)
        elif rolled:
            position.pick(self.cached(gathering.best_crops, rolled))

    def _turn_up_cards(self) -> None:
        rest = list(self.position.market)
        count = min(CARDS_PER_MARKET_VISIT, len(rest))
        drawn = [rest.pop(self.luck(len(rest), f"market:{len(rest)}")) for _ in range(count)]
        self.position.market = drawn + rest

    def finish(self, until: float = inf) -> None:
        """Plays the rest of the game, or only the rounds before `until`."""
        position = self.position
        while position.tiles and not position.won and position.round < until:
            self.gather()
            feed(position)
            position.end_round()
            position.admit()


def feed(position: FastState) -> None:
    """Plays phase 4, with the powers that it calls for."""
    for chosen in serving.choose_servings(position):
        position.serve(chosen)
    if "gust" in position.powers and (on_track := power_timing.gust(position, position.track)):
        position.gust(on_track)
    if "freeze" in position.powers and (creature := power_timing.freeze(position, position.track)):
        position.freeze(creature)


def closeness(end: FastState) -> float:
    """Rates how well a game was won or lost, which tells two moves apart in fewer games."""
    if end.won:
        return WORTH_OF_A_TILE * end.tiles
    return -COST_OF_A_ROUND * (len(end.track) + len(end.pile)) / end.seats
