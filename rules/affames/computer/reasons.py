"""Why a move is good: the most telling thing that is true of it."""

from rules.affames import feeding, plans, rounds
from rules.affames import moves as m
from rules.affames.actions import PRODUCE
from rules.affames.box import CROPS, CROPS_PER_PLANTING, FOODS, PESTS, Foods
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.needs import Needs
from rules.affames.computer.safety import Moves
from rules.affames.shares import best_share, share_out
from rules.affames.state import Pests, State, Visitor
from rules.computer import Facts, Reason


def feeds_of(moves: Moves) -> plans.Plan:
    return tuple(move for move in moves if isinstance(move, m.Feed))


def explain(view: State, moves: Moves) -> Reason:
    match moves[0]:
        case m.Act(action=action) | m.BonusAct(action=action) | m.Help(favour=action):
            return _why_action(view, action)
        case m.Pick(crops=crops):
            return _who_wants(view, crops) or _why_stock_up(view)
        case m.Lose():
            assert isinstance(view.question, Pests)
            food = PESTS[view.question.pests[0]]
            return "token" if food in view.barn else "card", {"food": food}
        case m.Reroll():
            assert view.roll
            place = view.roll.place
            return _why_fetch(view, (PRODUCE[place],) if place in PRODUCE else view.ripe)
        case m.Kiss(creature=card):
            return "burden", {"creature": card}
        case m.Freeze(creature=card):
            return "delay", {"creature": card}
        case m.Gust(creature=card):
            creature = view.box.creatures[card]
            return "repel", {"creature": card, "blow": creature.blow, "start": creature.start}
        case m.Pass():
            return "idle", {}
    return _why_feed(view, feeds_of(moves))


def _why_action(view: State, action: m.Action | m.Favour) -> Reason:
    match action:
        case "gate":
            return "mend", {"tiles": view.tiles}
        case "market":
            useful = sum(card in FOODS for card in view.market)
            return "market", {"foods": useful, "cards": len(view.market)}
        case "harvest":
            if reason := _who_wants(view, view.ripe):
                return reason
            if view.free_plots < CROPS_PER_PLANTING:
                return "room", {"plots": view.free_plots}
            return _why_stock_up(view)
        case "cowshed" | "henhouse":
            return _why_fetch(view, (PRODUCE[action],))
        case "dairy":
            return _why_fetch(view, ("cheese",))
        case _:
            foods = (action,)
            return _who_wants(view, foods, sowing=action in CROPS) or _why_fetch(view, foods)


def _why_fetch(view: State, foods: Foods) -> Reason:
    if reason := _who_wants(view, foods):
        return reason
    if "milk" in foods and (reason := _who_wants(view, ("cheese",))):
        return "churn", reason[1]
    return _why_stock_up(view)


def _who_wants(view: State, foods: Foods, *, sowing: bool = False) -> Reason | None:
    """Finds the nearest creature that lacks one of these foods, on the picture too."""
    shares = share_out(view)
    for (_, creature), lack in Needs(FastState(view)).hungry:
        visitor = view.visitor(creature.card)
        assert visitor
        for food, _ in lack.to_sow if sowing else lack.to_fetch:
            count = max(meal.count(food) for meal in view.creature(visitor).wants)
            if food in foods and shares[visitor].held.count(food) < count:
                return "wanted", {**_coming(visitor), "food": food, "count": count}
    return None


def _coming(visitor: Visitor) -> Facts:
    return {"creature": visitor.card, "rounds": visitor.step + visitor.frozen}


def _why_stock_up(view: State) -> Reason:
    return ("stock", {"coming": len(view.pile)}) if view.pile else ("spare", {})


def _why_feed(view: State, plan: plans.Plan) -> Reason:
    fed = plans.after(view, plan)
    if fed.won:
        return "win", {}
    if not plan:
        return _why_feed_nobody(view)
    if saved := rounds.damage(view) - rounds.damage(fed):
        return "save", {"tiles": saved}
    nearest = min((v for v in view.track if v not in fed.track), key=lambda v: v.step)
    return "ahead", _coming(nearest)


def _why_feed_nobody(view: State) -> Reason:
    feeds = feeding.feeds(view)
    if not feeds:
        return "nobody", {}
    could_eat = {feed.creature for feed in feeds}
    nearest = min(visitor.step for visitor in view.track if visitor.card in could_eat)
    afters = [plans.after(view, [feed]) for feed in feeds]
    for visitor in sorted(view.track, key=lambda visitor: visitor.step):
        if visitor.step >= nearest:
            break
        missing = len(best_share(view, visitor).missing)
        if any(len(best_share(after, visitor).missing) > missing for after in afters):
            return "keep", {"creature": visitor.card}
    return "hold", {}
