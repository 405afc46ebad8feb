"""Sharing the food at hand among the creatures, so that none of it is counted twice."""

from typing import NamedTuple

from rules.affames import feeding, plans
from rules.affames.box import Foods
from rules.affames.state import State, Visitor
from rules.bags import minus


class Share(NamedTuple):
    """A share is the food at hand for one meal, from the barn and one player's hand."""

    meal: Foods
    seat: int
    cards: Foods
    tokens: Foods

    @property
    def held(self) -> Foods:
        return self.cards + self.tokens

    @property
    def missing(self) -> Foods:
        return minus(self.meal, self.held)


def share_out(state: State) -> dict[Visitor, Share]:
    """The nearest are served first. At feeding time, the first plan goes before them."""
    shares = {}
    for feed in () if state.waiting else plans.best_plan(state, state.track):
        visitor = state.visitor(feed.creature)
        assert visitor
        paid = sorted(feed.cards + feed.tokens)
        meal = next(meal for meal in state.creature(visitor).wants if sorted(meal) == paid)
        shares[visitor] = Share(meal, feed.seat, feed.cards, feed.tokens)
        state, _ = feeding.feed(state, feed)
    return shares | share_by_distance(state)


def share_by_distance(state: State) -> dict[Visitor, Share]:
    def rank(visitor: Visitor) -> tuple[int, int, int]:
        return visitor.step, len(best_share(state, visitor).missing), -state.creature(visitor).blow

    barn, hands, shares = state.barn, [player.hand for player in state.players], {}
    for visitor in sorted(state.track, key=rank):
        share = shares[visitor] = _best_share(state.creature(visitor).wants, barn, hands)
        barn, hands[share.seat] = minus(barn, share.tokens), minus(hands[share.seat], share.cards)
    return shares


def best_share(state: State, visitor: Visitor) -> Share:
    """Returns the share that this creature would get with all the food to itself."""
    hands = [player.hand for player in state.players]
    return _best_share(state.creature(visitor).wants, state.barn, hands)


def _best_share(meals: tuple[Foods, ...], barn: Foods, hands: list[Foods]) -> Share:
    """Picks the share that leaves the least missing. Cards go before tokens, as in a plan."""

    def rank(share: Share) -> tuple[int, ...]:
        to_churn = share.missing.count("cheese")  # The slowest food to come by.
        return len(share.missing), to_churn, -len(share.cards), -len(share.tokens)

    shares = []
    for meal in meals:
        for seat, hand in enumerate(hands):
            cards = _common(meal, hand)
            shares.append(Share(meal, seat, cards, _common(minus(meal, cards), barn)))
    return min(shares, key=rank)


def _common(meal: Foods, stock: Foods) -> Foods:
    return tuple(f for place, f in enumerate(meal) if meal[:place].count(f) < stock.count(f))
