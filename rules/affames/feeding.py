"""Phase 4: paying a creature's meal."""

from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from rules.affames.box import Foods
from rules.affames.events import Fed, Step
from rules.affames.moves import Feed
from rules.affames.state import State, Visitor
from rules.bags import holds, minus


def payments(state: State, seat: int, visitor: Visitor) -> list[Feed]:
    """Lists the ways for this seat to feed this creature, those with the most cards first."""
    hand = state.players[seat].hand
    stock = state.barn + hand
    found = []
    for wanted in state.creature(visitor).wants:
        if not holds(stock, wanted):
            continue
        meal = tuple(sorted(wanted))
        for tokens, cards in _splits(meal, hand):
            feed = Feed(seat, visitor.card, tokens, cards)
            if holds(state.barn, tokens) and feed not in found:
                found.append(feed)
    return found


@lru_cache(maxsize=2048)
def _splits(meal: Foods, hand: Foods) -> list[tuple[Foods, Foods]]:
    """Lists the ways to pay part of a meal from this hand, as (tokens still needed, cards)."""
    picks = (cards for count in range(len(meal), -1, -1) for cards in combinations(meal, count))
    return [(minus(meal, cards), cards) for cards in dict.fromkeys(picks) if holds(hand, cards)]


def feeds(state: State) -> list[Feed]:
    creatures = state.box.creatures
    meals = [(visitor, meal) for visitor in state.track for meal in creatures[visitor.card].wants]
    found: list[Feed] = []
    for seat, player in enumerate(state.players):
        if player.has_fed:
            continue
        # Most creatures want something that nobody has, which this finds out quickly.
        at_hand = {*state.barn, *player.hand}
        last_listed = None
        for visitor, meal in meals:
            if at_hand.issuperset(meal) and visitor is not last_listed:
                found += payments(state, seat, visitor)
                last_listed = visitor
    return found


def why_illegal(state: State, move: Feed) -> str | None:
    if state.players[move.seat].has_fed:
        return "affames-already-fed"
    visitor = state.visitor(move.creature)
    if visitor is None:
        return "affames-creature-gone"
    return None if move in payments(state, move.seat, visitor) else "affames-food-missing"


def feed(state: State, move: Feed) -> Step:
    visitor = state.visitor(move.creature)
    assert visitor
    hand = minus(state.players[move.seat].hand, move.cards)
    state = replace(
        state.with_player(move.seat, hand=hand, has_fed=True),
        barn=minus(state.barn, move.tokens),
        track=minus(state.track, (visitor,)),
        fed=(*state.fed, visitor.card),
        feeding_begun=True,
    )
    meal = move.tokens + move.cards
    return state, (Fed(move.seat, visitor, meal, state.creature(visitor).points),)
