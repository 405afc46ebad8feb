"""Which moves are legal, and what each leads to."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.affames import actions, feeding, powers, rounds
from rules.affames.box import Place
from rules.affames.events import Passed, RollKept, Step
from rules.affames.moves import (
    Act,
    AffamesMove,
    CarryOn,
    EndRound,
    Feed,
    Gust,
    Help,
    KeepRoll,
    Kiss,
    Lose,
    Pass,
    Pick,
    Reroll,
)
from rules.affames.state import Harvest, Pests, Roll, State
from rules.game import IllegalMove


def due(state: State) -> tuple[int, ...]:
    if state.over:
        return ()
    if state.question:
        return (state.question.seat,)
    return state.waiting or tuple(range(len(state.players)))


def answers(state: State) -> list[Pick | Lose]:
    """Lists the possible answers to the open question."""
    match state.question:
        case Harvest(seat, count):
            return [Pick(seat, crops) for crops in actions.possible_gains(state, "garden", count)]
        case Pests(seat, pests):
            return [Lose(seat, victim) for victim in actions.victims(state, pests[0])]
    return []


def legal_moves(state: State) -> list[AffamesMove]:
    if state.over:
        return []
    moves: list[AffamesMove] = []
    if state.question:
        moves += answers(state)
    elif waiting := state.waiting:
        possible = actions.open_actions(state)
        moves += [Act(seat, action) for seat in waiting for action in possible]
        moves += map(Pass, waiting)
    else:
        moves += feeding.feeds(state)
        moves += map(EndRound, range(len(state.players)))
    if state.chief is not None and not state.question:
        moves += [Help(state.chief, favour) for favour in actions.open_favours(state)]
    for seat, player in enumerate(state.players):
        if player.power:
            moves += powers.uses(state, seat)
    return moves


def check(state: State, move: AffamesMove) -> None:
    if state.over and not (isinstance(move, CarryOn) and state.may_carry_on):
        raise IllegalMove("game-over")
    if not 0 <= move.seat < len(state.players):
        raise IllegalMove("no-such-seat")
    if state.question and not isinstance(move, Pick | Lose | Reroll):
        raise IllegalMove("affames-question-open", seat=state.question.seat)
    if reason := _why_illegal(state, move):
        raise IllegalMove(reason, seat=move.seat)


def _why_illegal(state: State, move: AffamesMove) -> str | None:
    match move:
        case Act() | Pass() if not state.players[move.seat].waiting:
            return "affames-already-acted"
        case Act():
            return actions.why_illegal(state, move.action)
        case Feed() | EndRound() if state.waiting:
            return "affames-pawns-waiting"
        case Feed():
            return feeding.why_illegal(state, move)
        case Pass() | EndRound():
            return None
        case Pick() | Lose():
            return None if move in answers(state) else "affames-not-an-answer"
        case Help():
            if move.seat != state.chief:
                return "affames-not-chief"
            if not state.chief_may_help:
                return "affames-bonus-gone"
            return actions.why_favour_illegal(state, move.favour)
        case CarryOn():
            return None if state.over else "affames-gate-stands"
        case KeepRoll():
            if state.players[move.seat].power != "reroll":
                return "affames-power-not-held"
            return None if powers.could_reroll_a_blank(state) else "affames-roll-is-past"
        case _:
            return powers.why_illegal(state, move)


def apply(state: State, move: AffamesMove) -> Step:
    check(state, move)
    if state.roll_is_fresh and not isinstance(move, Pick):
        state = replace(state, roll_is_fresh=False)
    state, events = _play(state, move)
    state, passes = _pass_stuck_pawns(state)
    return state, events + passes


def _play(state: State, move: AffamesMove) -> Step:
    seat = move.seat
    match move:
        case Act():
            return actions.act(state.with_player(seat, waiting=False), seat, move.action)
        case Pass():
            return state.with_player(seat, waiting=False), (Passed(seat),)
        case Pick():
            return actions.pick(state, move.crops)
        case Lose():
            assert isinstance(state.question, Pests)
            return actions.lose(state, state.question, move.victim)
        case Help():
            return actions.help_village(state, seat, move.favour)
        case Feed():
            return feeding.feed(state, move)
        case EndRound():
            return rounds.end_round(state)
        case CarryOn():
            return rounds.carry_on(state)
        case KeepRoll():
            return state, (RollKept(seat),)
        case _:
            return powers.play(state, move)


def _pass_stuck_pawns(state: State) -> Step:
    """Pawns with nothing to do pass, except one whose seat could still play Big Kiss."""
    waiting = state.waiting
    if not waiting or state.question or state.over or _has_action(state):
        return state, ()
    if any(_has_action(future) for _, future in best_cases(state)):
        return state, ()
    passes = []
    for seat in waiting:
        if not any(isinstance(use, Kiss) for use in powers.uses(state, seat)):
            state = state.with_player(seat, waiting=False)
            passes.append(Passed(seat, forced=True))
    return state, tuple(passes)


def _has_action(state: State) -> bool:
    return not all(actions.why_illegal(state, action) for action in actions.ACTIONS)


def best_cases(state: State) -> Iterator[tuple[AffamesMove, State]]:
    """Yields what the chief's bonus, Gust and Magic Die could bring, with the luckiest roll."""
    for move in legal_moves(state):
        if isinstance(move, Help | Gust):
            yield move, _play(state, move)[0]
        elif isinstance(move, Reroll) and state.roll:
            before = actions.give_back(state, state.roll)
            for future in luckiest_rolls(before, move.seat, state.roll.place):
                yield move, future


def luckiest_rolls(state: State, seat: int, place: Place) -> Iterator[State]:
    best = max(state.box.die)
    for gain in actions.possible_gains(state, place, best):
        yield actions.collect(state, Roll(seat, place, best, gain))
