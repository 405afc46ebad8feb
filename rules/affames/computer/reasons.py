"""Why a move is good: the most telling claims that hold of it, and what the team faces next."""

from collections.abc import Iterator
from itertools import chain, islice

from rules.affames import feeding, rounds
from rules.affames import moves as m
from rules.affames.box import FOODS, PESTS
from rules.affames.claims import feeding as f
from rules.affames.claims import gathering as g
from rules.affames.claims.needs import rounds_to_gate
from rules.affames.computer.safety import Moves
from rules.affames.state import GATE, Pests, State
from rules.claims import Claim


def is_feeding(moves: Moves) -> bool:
    return isinstance(moves[0], m.Feed | m.EndRound)


def explain(view: State, moves: Moves) -> list[Claim]:
    """The first claim is the move's reason. Without one, there are none."""

    def first(claims: Iterator[Claim]) -> list[Claim]:
        return list(islice((claim for claim in claims if claim.holds(view, moves)), 1))

    if is_feeding(moves):
        told = first(_why_feed(view, moves)) or first(_food_kept(view, moves))
        told += first(_why_not_more(view, moves))
        if not told:
            return []
        goals = map(f.NextGoal, f.needs_after(view, moves))
        return list(dict.fromkeys(told + first(chain(_food_kept(view, moves), goals))))
    reason = first(_why_play(view, moves[0]))
    return reason + first(_background(view, reason[0])) if reason else []


def _why_play(view: State, move: m.AffamesMove) -> Iterator[Claim]:
    match move:
        case m.Lose() if isinstance(view.question, Pests):
            food = PESTS[view.question.pests[0]]
            yield g.LosesCard(food, food in view.barn)
        case m.Kiss(creature=card) if visitor := view.visitor(card):
            yield g.Swaps(card, rounds_to_gate(visitor))
        case m.Freeze(creature=card):
            yield g.Delays(card)
        case m.Gust(creature=card):
            yield g.Repels(card, view.box.creatures[card].blow, view.box.creatures[card].start)
        case m.Pass():
            yield g.Covered(is_last=True)
            yield g.Idle()
        case _:
            yield from _why_act(view, move)


def _why_act(view: State, move: m.AffamesMove) -> Iterator[Claim]:
    yield g.Mends(view.tiles)
    met = [g.Gathers(n, way) for n in g.needs_now(view) if (way := g.way_to_meet(n, view, move))]
    yield from sorted(met, key=lambda claim: (claim.need.rounds, claim.way == "churn"))
    yield g.Shops(*g.market_odds(view), len(view.market))
    yield g.ShopsAhead(sum(card in FOODS for card in view.market), len(view.market))
    yield g.Clears(view.free_plots)
    yield g.Stocks(g.brings(view, move), len(view.pile))


def _background(view: State, reason: Claim) -> Iterator[Claim]:
    """Says where the team stands, unless the reason already names a creature."""
    if isinstance(reason, g.Repels):
        yield g.OpensMarket()
    elif isinstance(reason, g.Mends | g.ShopsAhead | g.Clears | g.Stocks | g.Idle):
        yield from map(g.Pending, g.needs_now(view))
        yield g.Covered(is_last=not view.pile)


def _why_feed(view: State, moves: Moves) -> Iterator[Claim]:
    after = f.fed(view, moves)
    yield f.Wins()
    yield f.Spares(rounds.damage(view) - rounds.damage(after))
    for visitor in sorted(view.track, key=rounds_to_gate):
        yield f.FeedsEarly(visitor.card, rounds_to_gate(visitor))


def _why_not_more(view: State, moves: Moves) -> Iterator[Claim]:
    """Tells why those who could have eaten do not."""
    after, could_eat = f.fed(view, moves), {feed.creature for feed in feeding.feeds(view)}
    waiting = [visitor for visitor in after.track if visitor.card in could_eat]
    if any(visitor.step == GATE for visitor in waiting):
        yield f.FewestBlows()
    elif waiting:
        soonest = view.round + min(map(rounds_to_gate, waiting))
        creatures = tuple(visitor.card for visitor in waiting)
        yield from (f.Wait(creatures, soonest, is_safe) for is_safe in (True, False))
    yield f.NobodyLeft(is_empty=not f.feeds_of(moves))


def _food_kept(view: State, moves: Moves) -> Iterator[Claim]:
    after = f.fed(view, moves)
    rivals = dict.fromkeys(feed.creature for feed in feeding.feeds(after))
    for visitor in sorted(after.track, key=rounds_to_gate):
        for rival in rivals:
            yield f.Keeps(visitor.card, f.food_at_stake(after, visitor.card, rival), rival)
