"""Claims about actions, the answers to their questions, and powers."""

from collections.abc import Sequence
from typing import Literal

from rules.affames import actions, rounds, turn
from rules.affames import moves as m
from rules.affames.box import CROPS, CROPS_PER_PLANTING, FOODS, PESTS, Food, Foods
from rules.affames.claims.needs import Need, needs, rounds_to_gate
from rules.affames.shares import share_out
from rules.affames.state import Pests, State
from rules.claims import Claim

Moves = Sequence[m.AffamesMove]
Way = Literal["fetch", "churn", "sow"]  # To churn, one first fetches milk.


def needs_now(state: State) -> list[Need]:
    return needs(state, share_out(state))


def errand(state: State, move: m.AffamesMove) -> str | None:
    """Names the action or the favour behind a move. A reroll has that of its roll."""
    match move:
        case m.Act(action=name) | m.BonusAct(action=name) | m.Help(favour=name):
            return name
        case m.Reroll() if state.roll:
            return "harvest" if state.roll.place == "garden" else state.roll.place
    return None


def brings(state: State, move: m.AffamesMove) -> Foods:
    """Lists the kinds of food that a move can bring to the barn, or sow."""
    if isinstance(move, m.Pick):
        return tuple(dict.fromkeys(move.crops))
    name = errand(state, move)
    if name == "harvest":
        return tuple(dict.fromkeys(state.ripe))
    made = {"cowshed": "milk", "henhouse": "egg", "dairy": "cheese"}.get(name or "", name)
    return tuple(food for food in FOODS if food == made)


def way_to_meet(need: Need, state: State, move: m.AffamesMove) -> Way | None:
    foods = set(brings(state, move))
    if errand(state, move) in CROPS:
        return "sow" if foods & set(need.to_sow) else None
    if foods & need.foods:
        return "fetch"
    return "churn" if "milk" in foods and need.lacks_milk else None


def market_odds(state: State) -> tuple[tuple[int, ...], int]:
    """Lists the creatures that the market could serve, and counts the cards that would."""
    served = [need for need in needs_now(state) if need.foods & set(state.market)]
    wanted = {food for need in served for food in need.foods}
    return tuple(need.creature for need in served), sum(card in wanted for card in state.market)


class Gathers(Claim, frozen=True):
    """The move works towards this creature's meal."""

    need: Need
    way: Way

    def holds(self, state: State, moves: Moves) -> bool:
        return self.need in needs_now(state) and self.way == way_to_meet(self.need, state, moves[0])


class Pending(Claim, frozen=True):
    """Of the creatures that lack food, this one is the nearest."""

    need: Need

    def holds(self, state: State, moves: Moves) -> bool:
        return [self.need] == needs_now(state)[:1]


class Covered(Claim, frozen=True):
    """Every creature on the road has its meal at hand."""

    is_last: bool  # No other is to come.

    def holds(self, state: State, moves: Moves) -> bool:
        return bool(state.track) and not needs_now(state) and self.is_last == (not state.pile)


class Stocks(Claim, frozen=True):
    """The move brings foods that the creatures still to come may want."""

    foods: Foods
    coming: int

    def holds(self, state: State, moves: Moves) -> bool:
        unseen = [state.box.creatures[card] for card in state.pile + state.spare]
        wanted = {food for creature in unseen for meal in creature.wants for food in meal}
        is_useful = self.foods == brings(state, moves[0]) and bool(wanted & set(self.foods))
        return is_useful and self.coming == len(state.pile) > 0


class Shops(Claim, frozen=True):
    """Of the market's cards, `useful` are foods that these creatures lack."""

    creatures: tuple[int, ...]
    useful: int
    cards: int

    def holds(self, state: State, moves: Moves) -> bool:
        is_counted = (self.creatures, self.useful) == market_odds(state)
        is_useful = errand(state, moves[0]) == "market" and self.useful > 0
        return is_counted and is_useful and self.cards == len(state.market)


class ShopsAhead(Claim, frozen=True):
    """Of the market's cards, `useful` are food, and creatures are still to come."""

    useful: int
    cards: int

    def holds(self, state: State, moves: Moves) -> bool:
        foods = sum(card in FOODS for card in state.market)
        is_useful = errand(state, moves[0]) == "market" and foods > 0 and bool(state.pile)
        return is_useful and (self.useful, self.cards) == (foods, len(state.market))


class Clears(Claim, frozen=True):
    """The harvest makes room in a crowded garden, in which there is more to sow."""

    plots: int

    def holds(self, state: State, moves: Moves) -> bool:
        will_sow = bool(state.pile) or any(need.to_sow for need in needs_now(state))
        is_crowded = self.plots == state.free_plots < CROPS_PER_PLANTING
        return errand(state, moves[0]) == "harvest" and will_sow and is_crowded


class Mends(Claim, frozen=True):
    tiles: int

    def holds(self, state: State, moves: Moves) -> bool:
        return errand(state, moves[0]) == "gate" and self.tiles == state.tiles


class Idle(Claim, frozen=True):
    """No open action works towards a meal for a creature on the road."""

    def holds(self, state: State, moves: Moves) -> bool:
        acts = [m.Act(moves[0].seat, action) for action in actions.open_actions(state)]
        if any(act.action == "market" for act in acts) and market_odds(state)[0]:
            return False
        return not any(way_to_meet(need, state, act) for need in needs_now(state) for act in acts)


class LosesCard(Claim, frozen=True):
    """The pest gets a card, which spares the barn's token if it has one."""

    food: Food
    spares_token: bool

    def holds(self, state: State, moves: Moves) -> bool:
        move, question = moves[0], state.question
        if not (isinstance(move, m.Lose) and isinstance(question, Pests)) or move.victim is None:
            return False
        is_eaten = self.food == PESTS[question.pests[0]]
        return is_eaten and self.spares_token == (self.food in state.barn)


class Swaps(Claim, frozen=True):
    creature: int
    rounds: int

    def holds(self, state: State, moves: Moves) -> bool:
        visitor = state.visitor(self.creature)
        is_kissed = moves[0] == m.Kiss(moves[0].seat, self.creature)
        return is_kissed and visitor is not None and self.rounds == rounds_to_gate(visitor)


class Delays(Claim, frozen=True):
    """The creature would reach the gate at the end of this round, and now does not."""

    creature: int

    def holds(self, state: State, moves: Moves) -> bool:
        is_due = any(v.card == self.creature for v in rounds.about_to_reach_gate(state))
        return is_due and moves[0] == m.Freeze(moves[0].seat, self.creature)


class Repels(Claim, frozen=True):
    """The creature leaves the gate, where it deals this blow, for this step."""

    creature: int
    blow: int
    step: int

    def holds(self, state: State, moves: Moves) -> bool:
        after, _ = turn.apply(state, moves[0])
        visitor, spared = after.visitor(self.creature), rounds.damage(state) - rounds.damage(after)
        is_blown = moves[0] == m.Gust(moves[0].seat, self.creature) and spared == self.blow > 0
        return is_blown and visitor is not None and visitor.step == self.step


class OpensMarket(Claim, frozen=True):
    """A pawn that has yet to act can then go to the market."""

    def holds(self, state: State, moves: Moves) -> bool:
        after, _ = turn.apply(state, moves[0])
        return state.besieged and bool(after.waiting) and "market" in actions.open_actions(after)
