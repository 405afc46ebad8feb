"""Whether the gate can outlast this round, with the worst rolls and with the best."""

from collections.abc import Hashable, Iterator, Sequence
from enum import IntEnum
from itertools import combinations

from msgspec.structs import replace

from rules.affames import moves as m
from rules.affames import powers, rounds, turn
from rules.affames.actions import PLACE_OF
from rules.affames.computer import serving
from rules.affames.computer.fast_state import FastState, damage
from rules.affames.computer.packed_foods import count, pack, unpack
from rules.affames.state import GATE, State

Moves = tuple[m.AffamesMove, ...]
_QUICK_ACTIONS: tuple[m.Action, ...] = ("gate", "cowshed", "henhouse", "harvest", "dairy")
_QUICK_FAVOURS: tuple[m.Favour, ...] = ("gate", "milk", "egg")


class Safety(IntEnum):
    LOST = 0
    WITH_LUCK = 1
    SURE = 2


def safest(state: State, candidates: Sequence[Moves]) -> list[Moves]:
    """Keeps the candidates that put the round at no needless risk, in the same order.

    A siege that drags on is the exception: it must end some day.
    """
    if len(candidates) < 2 or not rounds.is_threatened(state) or FastState(state).drags_on:
        return list(candidates)
    found = safeties(state, candidates)
    return [moves for moves, safety in zip(candidates, found, strict=True) if safety == max(found)]


def safeties(state: State, candidates: Sequence[Sequence[m.AffamesMove]]) -> list[Safety]:
    """Rates the gate's safety after each candidate, if the whole team then does its best."""
    if not rounds.is_threatened(state):
        return [Safety.SURE] * len(candidates)
    unlucky, lucky = _Search(state, min(state.box.die)), _Search(state, max(state.box.die))

    def safety(moves: Sequence[m.AffamesMove]) -> Safety:
        if unlucky.survives_after(moves):
            return Safety.SURE
        return Safety.WITH_LUCK if lucky.survives_after(moves) else Safety.LOST

    return [safety(moves) for moves in candidates]


class _Search:
    """Searches the round with a die that always shows one roll.

    The real rules play the candidate moves, and any question that they raise.
    """

    def __init__(self, state: State, roll: int) -> None:
        self._start = replace(state, box=replace(state.box, die=(roll,)))
        self._box = state.box
        self._roll = roll
        self._holds: dict[Hashable, bool] = {}
        self._blows: dict[Hashable, int] = {}

    def survives_after(self, moves: Sequence[m.AffamesMove]) -> bool:
        state = self._start
        for move in moves:
            if isinstance(move, m.KeepRoll):
                state = replace(state, roll_is_fresh=False)
                continue
            # `apply` would refuse a reroll that this die cannot improve.
            play = powers.play(state, move) if isinstance(move, m.Reroll) else None
            state, _ = play or turn.apply(state, move)
        if state.over or state.round != self._start.round:
            return state.tiles > 0
        return self._survives(state)

    def _survives(self, state: State) -> bool:
        seat = state.holder("reroll")
        rerolls = powers.uses(state, seat) if seat is not None else []
        if any(self._survives(turn.apply(state, move)[0]) for move in rerolls):
            return True
        if state.question:
            return any(self._survives(turn.apply(state, move)[0]) for move in turn.answers(state))
        position = FastState(replace(state, box=self._box))
        position.track = [on_track for on_track in position.track if on_track[0] == GATE]
        has_bonus = "bonus" in position.powers and not position.feeding_begun
        return self._can_hold(position, len(position.waiting) + has_bonus)

    def _can_hold(self, position: FastState, pawns: int) -> bool:
        key = position.key(), pawns
        if key not in self._holds:
            self._holds[key] = _is_within_reach(position, pawns) and (
                self._fewest_blows(position) < position.tiles_with_repair
                or any(self._can_hold(*after) for after in self._next_positions(position, pawns))
            )
        return self._holds[key]

    def _fewest_blows(self, position: FastState) -> int:
        """Counts the blows that are left after the best feeding and the best Gust."""
        track, has_gust = position.track, "gust" in position.powers
        key = position.barn, has_gust, *track, *position.hands, *position.feeders
        if key not in self._blows:
            targets = [target for target in track if has_gust and target[1].start != GATE]
            tracks = [[other for other in track if other != target] for target in targets]
            self._blows[key] = min(
                damage(left) - serving.blows_spared(serving.safest_plan(position, left))
                for left in tracks or [track]
            )
        return self._blows[key]

    def _next_positions(self, position: FastState, pawns: int) -> Iterator[tuple[FastState, int]]:
        """Tries only what helps at once: a siege closes the market, and new crops are not ripe."""
        for favour in _QUICK_FAVOURS if position.may_help else ():
            if favour == "gate" or count(position.supply, favour):
                (after := position.copy()).help(favour)
                yield after, pawns
        for action in _QUICK_ACTIONS if pawns else ():
            if position.room[PLACE_OF[action]]:
                yield from ((after, pawns - 1) for after in self._results(position, action))

    def _results(self, position: FastState, action: m.Action) -> Iterator[FastState]:
        if action == "dairy" and not position.can_churn:
            return
        after = position.copy()
        after.act(0, action)
        if action == "harvest":
            ripe = unpack(position.ripe)
            for crops in set(combinations(ripe, min(self._roll, len(ripe)))):
                (picked := after.copy()).pick(pack(crops))
                yield picked
            return
        if action in ("cowshed", "henhouse"):
            after.produce(action, self._roll)
        yield after


def _is_within_reach(position: FastState, pawns: int) -> bool:
    """Asks whether unlimited food could save the gate, which spares hopeless searches."""
    mends = min(pawns, position.room["gate"]) * position.tiles_per_mend + position.may_help
    removed = len(position.feeders) + ("gust" in position.powers)
    return damage(position.track[removed:]) < position.tiles_with_repair + mends
