"""The expert: it races every sensible move on the same guessed futures."""

from collections.abc import Container, Sequence
from math import ceil
from statistics import fmean

from rules.affames import moves as m
from rules.affames import turn
from rules.affames.computer import gathering, outlook, playout, safety, serving, steady
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.lookahead import Lookahead
from rules.affames.computer.safety import Moves
from rules.affames.state import GATE, State
from rules.search import future_seed, race

GLANCES = 48  # Futures for a first opinion of each candidate, which stop at the end of the round.
MOST_FEEDINGS = 100  # Only a crowd at the gate gives more that are equally safe.
PLAYOUTS = 440  # For one decision, at the most.
TRUST = 40  # The playouts that a first opinion counts for.
# These three are chances of winning.
CLEARLY_WORSE = 0.05
NEGLIGIBLE = 0.001  # The steady choice, which comes first, is given this much.
SETTLED = 0.02  # So near to a sure end, playouts have little left to find.
# Without a network, a playout is a whole game: much slower, and all luck.
WHOLE_GAMES = 300
USUAL_CREATURES_LEFT = 21  # With more of them, such playouts are longer, so there are fewer.
WHOLE_GAMES_CANDIDATES = 4
WHOLE_GAMES_NEGLIGIBLE = 0.015


def rank(view: State, candidates: Sequence[Moves], seed: int) -> list[Moves]:
    """Sorts the candidates, best first, and drops those that put the round at needless risk."""
    candidates = safety.safest(view, candidates)
    if len(candidates) == 1:
        return candidates
    by = _with_the_network if outlook.network_for(view) else _by_whole_games
    return by(view, candidates, future_seed(seed, 0))


def _with_the_network(view: State, candidates: Sequence[Moves], first_future: int) -> list[Moves]:
    glance, ahead = Lookahead(view, extra_rounds=0), Lookahead(view)

    def merit(look: Lookahead, moves: Moves, number: int) -> float:
        head_start = NEGLIGIBLE if moves is candidates[0] else 0
        return look.worth(moves, first_future + number) + head_start

    opinions = {
        moves: fmean(merit(glance, moves, number) for number in range(GLANCES))
        for moves in candidates
    }
    if not SETTLED < max(opinions.values()) < 1 - SETTLED:
        return sorted(opinions, key=opinions.__getitem__, reverse=True)
    return race(
        opinions,
        lambda moves, number: merit(ahead, moves, GLANCES + number),
        PLAYOUTS,
        trust=TRUST,
        clearly_worse=CLEARLY_WORSE,
        negligible=NEGLIGIBLE,
    )


def _by_whole_games(view: State, candidates: Sequence[Moves], first_future: int) -> list[Moves]:
    ahead = Lookahead(view)

    def merit(moves: Moves, number: int) -> float:
        head_start = WHOLE_GAMES_NEGLIGIBLE if moves is candidates[0] else 0
        end = ahead.play_on(moves, first_future + number).position
        return end.won + playout.closeness(end) + head_start

    opinions = dict.fromkeys(candidates[:WHOLE_GAMES_CANDIDATES], 0)
    return race(opinions, merit, affordable(view, WHOLE_GAMES), negligible=WHOLE_GAMES_NEGLIGIBLE)


def affordable(view: State, whole_games: int) -> int:
    left = len(view.track) + len(view.pile)
    return ceil(whole_games * USUAL_CREATURES_LEFT / max(left, USUAL_CREATURES_LEFT))


def candidates(view: State, seat: int, holders: Container[int]) -> list[Moves]:
    """Lists this seat's due moves, and these holders' powers and bonus, with steady's first."""
    usual = [(move,) for move in steady.optional_moves(view) if move.seat in holders]
    due = _due_moves(view, seat)
    optional = [(move,) for move in _timely_moves(view) if move.seat in holders]
    return list(dict.fromkeys([*usual, *due, *optional]))


def _due_moves(view: State, seat: int) -> list[Moves]:
    if seat not in turn.due(view):
        return []
    found = [steady.due_moves(view, seat)]
    position = FastState(view)
    if view.question:
        # A token serves anyone, so a pest is never given one while a card could go.
        return found + [(move,) for move in turn.answers(view) if move != m.Lose(seat, None)]
    if view.waiting:
        rated = gathering.rate_actions(position)
        return found + [(m.Act(seat, a),) for a in sorted(rated, key=lambda a: -rated[a])]
    others = sorted(serving.safest_plans(position, position.track), key=len, reverse=True)
    plans = map(steady.as_plan, others[:MOST_FEEDINGS])
    return found + [steady.close_round(view, seat, plan) for plan in plans]


def _timely_moves(view: State) -> list[m.AffamesMove]:
    """Lists the powers and bonuses that would not be as good a little later."""

    def is_timely(move: m.AffamesMove) -> bool:
        match move:
            case m.Kiss() | m.Reroll():
                return True
            case m.Help() | m.BonusAct():
                return not view.waiting
            case m.Freeze(creature=card):
                return not view.waiting and steps[card] == GATE + 1
            case m.Gust(creature=card):
                opens_market = bool(view.market) and len(view.besiegers) == 1
                return steps[card] == GATE and (opens_market or not view.waiting)
        return False  # Repair plays itself when it is needed.

    steps = {visitor.card: visitor.step for visitor in view.track}
    return list(filter(is_timely, turn.legal_moves(view)))
