"""Whether the gate can outlast this round. The real rules are searched, with a loaded die."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from rules.affames import moves as m
from rules.affames import plans, turn
from rules.affames.state import GATE, State

Moves = tuple[m.AffamesMove, ...]
# New crops are not ripe, and nobody can count on the market.
QUICK = ("gate", "dairy", "cowshed", "henhouse", "harvest", "milk", "egg")


def rescue(state: State, moves: Sequence[m.AffamesMove] = ()) -> Moves | None:
    """Finds what holds the gate after these moves, whatever is rolled. The feeding comes last."""
    if any(map(_is_a_gamble, moves)):
        return None
    return _search(_after(state, moves, min(state.box.die)), state.round, set(), hopeful=False)


def is_doomed(state: State, moves: Sequence[m.AffamesMove]) -> bool:
    """Says whether the gate must fall after these moves, even with the best of luck."""
    if any(_is_a_gamble(move) or isinstance(move, m.Pick) for move in moves):
        return False
    after = _after(state, moves, max(state.box.die))
    return _search(after, state.round, set(), hopeful=True) is None


def _is_a_gamble(move: m.AffamesMove) -> bool:
    """A loaded die does not settle what these moves bring."""
    shops = isinstance(move, m.Act | m.BonusAct) and move.action == "market"
    return shops or isinstance(move, m.Kiss | m.Reroll | m.KeepRoll)


def _after(state: State, moves: Sequence[m.AffamesMove], roll: int) -> State:
    state = replace(state, box=replace(state.box, die=(roll,)))
    for move in moves:
        state, _ = turn.apply(state, move)
    return state


def _search(state: State, round: int, seen: set[Hashable], *, hopeful: bool) -> Moves | None:
    if state.over or state.round != round:
        return () if state.tiles else None
    places = sorted(pawn.place for pawn in state.pawns)
    key = state.tiles, state.barn, state.ripe, state.question, state.players, state.track, *places
    if (key, state.chief_has_helped) in seen:
        return None
    seen.add((key, state.chief_has_helped))
    plan = plans.best_plan(state, state.besiegers)
    if not state.question and plans.tiles_after(state, plan):
        return tuple(map(m.Pass, state.waiting)) + closing(state, plan)
    legal = turn.legal_moves(state)
    if hopeful and any(map(_is_a_gamble, legal)):
        return ()
    for move in _helpful(state, legal):
        rest = _search(turn.apply(state, move)[0], round, seen, hopeful=hopeful)
        if rest is not None:
            return (move, *rest)
    return None


def closing(state: State, plan: plans.Plan) -> Moves:
    """Adds the end of the round to a plan, unless the plan wins."""
    return plan if plans.after(state, plan).won else (*plan, m.EndRound(0))


def _helpful(state: State, legal: Sequence[m.AffamesMove]) -> Iterator[m.AffamesMove]:
    """Any pawn can take any action, so only the first is tried."""
    at_the_gate = [visitor.card for visitor in state.track if visitor.step == GATE]
    may_roll = max(state.box.die) > 0
    for move in legal:
        match move:
            case m.Act(seat, _) if seat != state.waiting[0]:
                continue
            case m.Act(_, "gate" | "dairy") | m.BonusAct(_, "gate" | "dairy"):
                yield move
            case m.Act(_, action) | m.BonusAct(_, action) if may_roll and action in QUICK:
                yield move
            case m.Help(_, favour) if favour in QUICK:
                yield move
            case m.Gust(creature=card) if card in at_the_gate:
                yield move
            case m.Pick() | m.Lose():
                yield move
