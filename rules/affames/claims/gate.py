"""Claims that the gate may fall this round, which a search of the real rules decides."""

from collections.abc import Container, Hashable, Sequence

from msgspec.structs import replace

from rules.affames import moves as m
from rules.affames import plans, powers, turn
from rules.affames.box import CROPS
from rules.affames.claims.gathering import errand
from rules.affames.rounds import REPAIR_POWER_TILES
from rules.affames.state import State
from rules.claims import Claim

Moves = Sequence[m.AffamesMove]


class Falls(Claim, frozen=True):
    """After these moves, the gate falls this round: surely, or else if the rolls are bad."""

    is_sure: bool

    def holds(self, state: State, moves: Moves) -> bool:
        return _prospects(state, moves) == (0 if self.is_sure else 1)


class Doomed(Claim, frozen=True):
    """The gate falls this round, whatever anyone plays or rolls."""

    def holds(self, state: State, moves: Moves) -> bool:
        return not _survives(state, (), max(state.box.die))


class NeedsHelp(Claim, frozen=True):
    """A friend's move makes the gate safer, either alone or beside the other friends' help."""

    seat: int
    help: m.AffamesMove

    def holds(self, state: State, moves: Moves) -> bool:
        if self.help.seat == self.seat or self.help not in turn.legal_moves(state):
            return False
        others = set(range(len(state.players))) - {self.seat, self.help.seat}
        return self._helps(state) or self._helps(_unaided(state, others))

    def _helps(self, state: State) -> bool:
        if isinstance(self.help, m.Help):
            without = replace(state, chief_has_helped=True)
        else:
            without = state.with_player(self.help.seat, power=None)
        return _prospects(state, [self.help]) > _prospects(without, ())


def _unaided(state: State, seats: Container[int]) -> State:
    """Takes away these seats' bonus and powers, except Repair, which plays itself."""
    for seat, player in enumerate(state.players):
        if seat in seats and player.power != "repair":
            state = state.with_player(seat, power=None)
    return replace(state, chief_has_helped=True) if state.chief in seats else state


def _prospects(state: State, moves: Moves) -> int:
    """Gives 2 if the gate can outlast the worst rolls, 1 if only the best, and otherwise 0."""
    if _survives(state, moves, min(state.box.die)):
        return 2
    return int(_survives(state, moves, max(state.box.die)))


def _survives(start: State, moves: Moves, roll: int) -> bool:
    """Plays the moves, then tries all that the team could do, with a die of one face."""
    state = replace(start, box=replace(start.box, die=(roll,)))
    for move in moves:
        # `apply` would refuse a reroll that this die cannot improve.
        if isinstance(move, m.Reroll):
            state, _ = powers.play(state, move)
        else:
            state, _ = turn.apply(state, move)
    if state.over or state.round > start.round:
        return state.tiles > 0
    seen: set[Hashable] = set()
    stocks: set[Hashable] = set()

    def search(state: State) -> bool:
        places = tuple(sorted(pawn.place for pawn in state.pawns))
        stock = state.barn, state.tiles, *[player.hand for player in state.players]
        key = stock, places, state.ripe, state.players, state.question, state.chief_has_helped
        if key in seen or _is_overrun(state):
            return False
        seen.add(key)
        if stock not in stocks and not state.question:
            stocks.add(stock)
            if _survives_feeding(state):
                return True
        return any(search(turn.apply(state, move)[0]) for move in _quick_moves(state))

    return search(state)


def _is_overrun(state: State) -> bool:
    """Tells whether the gate would fall even with endless food, which spares a long search."""
    held = {player.power for player in state.players}
    blows = sorted((state.creature(visitor).blow for visitor in state.besiegers), reverse=True)
    stopped = len(state.players) + ("gust" in held)
    menders = min(len(state.waiting) + ("bonus" in held), state.footprints("gate"))
    mended = menders * (1 + state.options.repair_2) + state.chief_may_help
    return sum(blows[stopped:]) >= state.tiles + mended + REPAIR_POWER_TILES * ("repair" in held)


def _quick_moves(state: State) -> list[m.AffamesMove]:
    """Lists what can bring food or planks in time: a siege closes the market, and crops are slow.

    It makes no difference which pawn acts, so only the first one does.
    """

    def is_quick(move: m.AffamesMove) -> bool:
        if isinstance(move, m.Act) and move.seat != state.waiting[0]:
            return False
        is_answer = isinstance(move, m.Pick | m.Lose)
        return is_answer or errand(state, move) not in (None, "market", *CROPS)

    return list(filter(is_quick, turn.legal_moves(state)))


def _survives_feeding(state: State) -> bool:
    holder = state.holder("gust")
    gusts = powers.uses(state, holder) if holder is not None else []
    blown = [powers.play(state, gust)[0] for gust in gusts]
    ends = [state, *[end for end in blown if end.besiegers != state.besiegers]]
    return any(plans.tiles_after(end, plans.best_plan(end, end.besiegers)) for end in ends)
