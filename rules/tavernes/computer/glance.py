"""A rough worth: play to the end of one round, and appraise what the tavern then holds.

It is several times quicker than a whole playout and far less noisy, but it trusts the weights.
"""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from rules.search import Estimate
from rules.tavernes import evening, steps
from rules.tavernes.box import Card
from rules.tavernes.computer import plans, playouts
from rules.tavernes.computer.appraisal import SOLO_SEAT, Appraisal, appraisals
from rules.tavernes.computer.drafting import Dice, Drafter
from rules.tavernes.computer.weights import expert_weights
from rules.tavernes.moves import EveningMove, Pick, TavernesMove, TurnStep
from rules.tavernes.offer import refill
from rules.tavernes.secrets import redeal
from rules.tavernes.state import State, Turn


def glance(
    state: State,
    seat: int,
    options: Sequence[Sequence[TavernesMove]],
    horizon: int,
    seeds: Sequence[int],
) -> list[Estimate]:
    """Plays to the end of the round `horizon`: this one or, during service, the next."""
    by_round = appraisals(state.box, expert_weights)
    appraisal = by_round[horizon]
    if state.phase == "draft":
        view = redeal(state, seat, seeds[0])
        return _in_the_draft(appraisal, view, seat, options, seeds)
    if state.phase == "service" and horizon == state.round:  # No chance is left.
        worths = [_worth_at_turn_end(appraisal, _after(state, seat, moves)) for moves in options]
        return [Estimate([worth] * len(seeds)) for worth in worths]

    def worth(future: State, moves: Sequence[TavernesMove]) -> float:
        if future.phase == "service":
            solo = playouts.end_round(playouts.alone(future, seat), _after(future, seat, moves))
            solo, _ = evening.begin(refill(solo)[0])
        else:
            solo = playouts.alone(future, seat)
            for move in moves:
                if isinstance(move, EveningMove):
                    solo, _ = evening.play(solo, replace(move, seat=SOLO_SEAT))
        turn = playouts.draft_dice(playouts.finish_evening(by_round, solo))
        return _worth_at_turn_end(appraisal, turn)

    futures = [redeal(state, seat, seed) for seed in seeds]
    return [Estimate([worth(future, moves) for future in futures]) for moves in options]


def _in_the_draft(
    appraisal: Appraisal,
    view: State,
    seat: int,
    options: Sequence[Sequence[TavernesMove]],
    seeds: Sequence[int],
) -> list[Estimate]:
    drafter = Drafter(appraisal, view, seat)

    @cache
    def worth(hand: Dice) -> float:
        return _worth_at_turn_end(appraisal, drafter.turn(seat, hand))

    found = []
    for moves in options:
        die = next((move.value for move in moves if isinstance(move, Pick)), None)
        hands = [drafter.finish(view, seed, die)[seat] for seed in seeds]
        found.append(Estimate([worth(tuple(sorted(hand))) for hand in hands]))
    return found


def _after(state: State, seat: int, moves: Sequence[TavernesMove]) -> Turn:
    """Plays these steps on the seat's turn. A turn that is over stands as it ended."""
    over = Turn(plan=(), tavern=state.taverns[seat], offer=state.offer, ready=True)
    turn = state.turns[seat] or over
    for move in moves:
        if isinstance(move, TurnStep):
            turn = steps.take(state.box, turn, move)
    return turn


def _worth_at_turn_end(appraisal: Appraisal, turn: Turn) -> float:
    """Plays the turn to its end, and appraises what the tavern then holds."""
    turn = plans.finish(appraisal, turn)
    tavern, weights = turn.tavern, appraisal.weights
    coins, beer = tavern.stored(tavern.coins, tavern.beer)
    return (
        sum([_card(appraisal, card) for card in tavern.owned(appraisal.box)])
        + sum([appraisal.dismissal(guest) + appraisal.guest(guest) for guest in turn.dismissed])
        + sum(map(appraisal.tile, tavern.upgrades))
        + coins * weights["coin"]
        + beer * weights["beer"]
        + tavern.counter_guests * weights["counter guest"]
        + turn.climbed * weights["step"]
    )


def _card(appraisal: Appraisal, card: Card) -> float:
    if card == appraisal.box.noble:
        return appraisal.noble
    return appraisal.guest(card) if isinstance(card, int) else appraisal.card(card)
