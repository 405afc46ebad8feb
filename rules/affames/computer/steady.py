"""The steady player's choices, as moves of the real game."""

from collections.abc import Iterator

from rules.affames import actions, plans, powers, rounds, turn
from rules.affames import moves as m
from rules.affames.box import PESTS
from rules.affames.computer import gathering, power_timing, safety, serving
from rules.affames.computer.fast_state import FastState, Serving
from rules.affames.computer.packed_foods import unpack
from rules.affames.computer.safety import Moves
from rules.affames.state import Harvest, Pests, State


def optional_moves(state: State) -> list[m.AffamesMove]:
    """Lists the powers and the chief's bonus that are worth playing now, most pressing first."""
    usual = list(_usual_optional_moves(state))
    if not rounds.is_threatened(state):
        return usual
    pressing: tuple[type[m.AffamesMove], ...] = (m.Reroll,)
    if len(state.waiting) <= 1:  # The last pawn may need the chief's milk for the dairy.
        pressing += (m.Help,)
    if not (state.waiting or state.question):
        pressing += (m.BonusAct, m.Gust)
    legal = turn.legal_moves(state)
    others = [move for kind in pressing for move in legal if isinstance(move, kind)]
    if not others:
        return usual
    going_on = due_moves(state, turn.due(state)[0])
    safest = safety.safest(state, [going_on, *[(move,) for move in usual + others]])
    needed = [] if going_on in safest else others
    found = [move for move in usual + needed if (move,) in safest]
    return sorted(found, key=lambda move: not isinstance(move, m.Reroll))


def _usual_optional_moves(state: State) -> Iterator[m.AffamesMove]:
    if move := reroll(state):
        yield move
    if state.question:
        return
    if state.waiting:
        seat = state.holder("kiss")
        if seat in state.waiting and (creature := power_timing.kiss(FastState(state))):
            yield m.Kiss(seat, creature.card)
    else:
        yield from _before_feeding(state)


def optional_move(state: State, seat: int) -> m.AffamesMove | None:
    return next((move for move in optional_moves(state) if move.seat == seat), None)


def reroll(state: State) -> m.Reroll | None:
    seat, roll = state.holder("reroll"), state.roll
    if seat is None or roll is None or roll.value or not powers.could_roll_better(state):
        return None
    return m.Reroll(seat) if power_timing.reroll(FastState(state), roll.place) else None


def _before_feeding(state: State) -> Iterator[m.AffamesMove]:
    position = FastState(state)
    held = position.powers
    may_help = actions.open_favours(state)
    if may_help and state.chief is not None and (favour := gathering.best_favour(position)):
        yield m.Help(state.chief, favour)
    if "bonus" in held and not state.feeding_begun and (action := power_timing.bonus(position)):
        yield m.BonusAct(held["bonus"], action)
    hungry = serving.unfed(position, serving.choose_servings(position))
    if "gust" in held and (on_track := power_timing.gust(position, hungry)):
        _, besieger = on_track
        yield m.Gust(held["gust"], besieger.card)
    if "freeze" in held and (creature := power_timing.freeze(position, hungry)):
        yield m.Freeze(held["freeze"], creature.card)
    # Repair needs no thought: it plays itself when it is needed, and is no better sooner.


def pending_moves(state: State) -> Moves:
    """Returns the reroll or the answer that must come before another pawn acts, if any."""
    if move := reroll(state):
        return (move,)
    return _usual_moves(state, state.question.seat) if state.question else ()


def due_moves(state: State, seat: int) -> Moves:
    """Chooses what the game waits for: an answer, this seat's action, or the team's feeding."""
    usual = _usual_moves(state, seat)
    if not rounds.is_threatened(state):
        return usual
    others: list[Moves] = [(answer,) for answer in turn.answers(state)]
    if state.waiting and not state.question:
        rated = gathering.rate_actions(FastState(state))
        others = [(m.Act(seat, action),) for action in sorted(rated, key=lambda a: -rated[a])]
    return safety.safest(state, [usual, *others])[0]


def _usual_moves(state: State, seat: int) -> Moves:
    position = FastState(state)
    match state.question:
        case Harvest(asked, count):
            return (m.Pick(asked, unpack(gathering.best_crops(position, count))),)
        case Pests(asked, pests):
            return (m.Lose(asked, gathering.victims(position, PESTS[pests[0]])[0]),)
    if state.waiting:
        action = gathering.best_action(position)
        return (m.Act(seat, action) if action else m.Pass(seat),)
    return close_round(state, seat, as_plan(serving.choose_servings(position)))


def as_plan(servings: list[Serving]) -> plans.Plan:
    return tuple(
        m.Feed(seat, creature.card, unpack(tokens), unpack(cards))
        for seat, (_, creature), tokens, cards in servings
    )


def close_round(state: State, seat: int, feeds: plans.Plan) -> Moves:
    wins = len(feeds) == len(state.track) and not state.pile
    return feeds if wins else (*feeds, m.EndRound(seat))
