"""The claims that a review of Les Tavernes puts forward."""

from collections.abc import Iterator, Sequence
from typing import cast

from rules.claims import Claim
from rules.review.reviewer import Slip, Step
from rules.tavernes import moves as m
from rules.tavernes import placement, spaces, steps
from rules.tavernes.box import DIE_FACES
from rules.tavernes.events import Drew, Rolled
from rules.tavernes.review import claims
from rules.tavernes.review.claims import Moves
from rules.tavernes.state import State

LEAST_SURPRISE = 2  # It is in coins. A smaller one explains nothing.


def slips(state: State, moves: Moves) -> Iterator[Slip]:
    """A turn has one slip at most: the missed purchase that would have scored most."""
    *played, end = moves
    if not isinstance(end, m.EndTurn):
        return
    turn = claims.turn_after(state, end.seat, played)
    found: list[Slip] = []
    for purchase in steps.purchases(state.box, turn, end.seat):
        if not (isinstance(purchase, m.Upgrade) and purchase.returned):
            kind = claims.UnspentCoins if isinstance(purchase, m.Buy) else claims.UnspentNoble
            found.append(kind((*played, purchase, end)))
    if true := [slip for slip in found if slip.holds(state, moves)]:
        yield max(true, key=lambda slip: claims.TurnResult.of(state, slip.instead).points)


def for_option(state: State, moves: Moves) -> Iterator[Claim]:
    if isinstance(moves[0], m.Pick):
        yield claims.DiceEarn.of(state, moves[0])
    elif state.phase == "service":
        yield claims.TurnResult.of(state, moves)


def for_luck(step: Step[State], seat: int, *, is_good: bool) -> Iterator[Claim]:
    """A draw or a roll is told only if its own figures point the same way as the luck."""
    sign = 1 if is_good else -1
    if any(isinstance(event, Drew) and event.seat == seat for event in step.events):
        drawn = claims.Drawn.of(step.before, cast(Sequence[m.TavernesMove], step.moves), seat)
        surplus = drawn.coins - drawn.usual_coins, len(drawn.cards) - drawn.usual_cards
        if any(sign * more > 0 for more in surplus):
            yield drawn
    if any(isinstance(event, Rolled) for event in step.events):
        yield from _most_telling_space(step.after, seat, sign)


def _most_telling_space(state: State, seat: int, sign: int) -> Iterator[Claim]:
    """Finds the space whose worth in fitting dice is farthest from what a roll usually gives."""
    box, tavern, dice = state.box, state.taverns[seat], claims.dice_on_offer(state, seat)

    def fitting(values: Sequence[int], space: m.Space) -> int:
        return sum(claims.fits(box, tavern, value, space) for value in values)

    def surprise(space: m.Space) -> float:
        usual = len(dice) * fitting(range(1, DIE_FACES + 1), space) / DIE_FACES
        worth = placement.worth(box, spaces.gain(box, tavern, space))
        return sign * (fitting(dice, space) - usual) * worth

    space = max(spaces.spaces(tavern), key=surprise)
    if surprise(space) >= LEAST_SURPRISE:
        yield claims.DiceFit(
            seat, dice, space, fitting(dice, space), spaces.gain(box, tavern, space)
        )
