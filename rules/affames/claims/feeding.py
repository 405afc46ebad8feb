"""Claims about a feeding plan: what it does, and why it leaves the others hungry."""

from collections.abc import Sequence

from rules.affames import feeding, plans, rounds
from rules.affames.box import Foods
from rules.affames.claims.needs import Need, needs, rounds_to_gate, without
from rules.affames.moves import AffamesMove, Feed
from rules.affames.shares import share_by_distance
from rules.affames.state import State
from rules.claims import Claim

Moves = Sequence[AffamesMove]


def feeds_of(moves: Moves) -> plans.Plan:
    return tuple(move for move in moves if isinstance(move, Feed))


def fed(state: State, moves: Moves) -> State:
    return plans.after(state, feeds_of(moves))


def needs_after(state: State, moves: Moves) -> list[Need]:
    after = fed(state, moves)
    return needs(after, share_by_distance(after))


def food_at_stake(state: State, creature: int, rival: int) -> Foods:
    """Lists what a creature loses of its share, at the least, if a farther rival eats now."""
    near, far = state.visitor(creature), state.visitor(rival)
    if not (near and far and near.step < far.step):
        return ()
    share, losses = share_by_distance(state)[near], []
    for feed in feeding.feeds(state):
        if feed.creature == rival:
            left = share_by_distance(plans.after(state, [feed]))[near]
            is_poorer = len(left.missing) > len(share.missing)
            losses.append(without(share.held, left.held) if is_poorer else ())
    return min(losses, key=len, default=())


class Wins(Claim, frozen=True):
    def holds(self, state: State, moves: Moves) -> bool:
        return fed(state, moves).won


class Spares(Claim, frozen=True):
    blows: int

    def holds(self, state: State, moves: Moves) -> bool:
        return self.blows == rounds.damage(state) - rounds.damage(fed(state, moves)) > 0


class FewestBlows(Claim, frozen=True):
    """Some creatures strike, and no other plan lets fewer blows through."""

    def holds(self, state: State, moves: Moves) -> bool:
        fewest = rounds.damage(plans.after(state, plans.best_plan(state, state.besiegers)))
        return rounds.damage(fed(state, moves)) == fewest > 0


class Costs(Claim, frozen=True):
    """The plan lets this many more blows through than the other."""

    blows: int
    other: plans.Plan

    def holds(self, state: State, moves: Moves) -> bool:
        mine, others = (rounds.damage(fed(state, plan)) for plan in (moves, self.other))
        return self.blows == mine - others > 0


class FeedsEarly(Claim, frozen=True):
    creature: int
    rounds: int

    def holds(self, state: State, moves: Moves) -> bool:
        visitor = state.visitor(self.creature)
        is_fed = self.creature in plans.fed_creatures(feeds_of(moves))
        return is_fed and visitor is not None and self.rounds == rounds_to_gate(visitor) > 0


class NobodyLeft(Claim, frozen=True):
    """Creatures are left after the plan, and none of them can be fed."""

    is_empty: bool  # The plan feeds nobody.

    def holds(self, state: State, moves: Moves) -> bool:
        after = fed(state, moves)
        is_stuck = bool(after.track) and not feeding.feeds(after)
        return is_stuck and self.is_empty == (not feeds_of(moves))


class Wait(Claim, frozen=True):
    """These creatures stay hungry, and none of them strikes before this later round."""

    creatures: tuple[int, ...]
    round: int
    is_safe: bool  # The food that is left covers them all, and there are turns enough to serve it.

    def holds(self, state: State, moves: Moves) -> bool:
        left = [visitor for visitor in fed(state, moves).track if visitor.card in self.creatures]
        if not left or len(left) != len(self.creatures):
            return False
        delays = sorted(map(rounds_to_gate, left))
        has_turns = all(place < delay * len(state.players) for place, delay in enumerate(delays))
        has_food = all(need.creature not in self.creatures for need in needs_after(state, moves))
        is_later = self.round == state.round + delays[0] > state.round
        return is_later and self.is_safe == (has_turns and has_food)


class Keeps(Claim, frozen=True):
    """Feeding the rival too would take these foods from the share of a nearer creature."""

    creature: int
    foods: Foods
    rival: int

    def holds(self, state: State, moves: Moves) -> bool:
        return self.foods == food_at_stake(fed(state, moves), self.creature, self.rival) != ()


class NextGoal(Claim, frozen=True):
    """After the plan, this is the nearest creature that lacks food."""

    need: Need

    def holds(self, state: State, moves: Moves) -> bool:
        return [self.need] == needs_after(state, moves)[:1]
