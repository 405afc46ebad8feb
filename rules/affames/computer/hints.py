"""A good move for a person, with a reason that is true of the position."""

from math import ceil

from rules.affames import feeding, offers, plans, rounds
from rules.affames import moves as m
from rules.affames.actions import PRODUCE
from rules.affames.box import CROPS, CROPS_PER_PLANTING, FOODS, GATE_TILES, PESTS, Foods
from rules.affames.computer import playout, steady
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.needs import Needs
from rules.affames.state import GATE, Pests, State
from rules.computer import Advice

PLAYOUTS = 100
USUAL_CREATURES_LEFT = 20  # With more creatures left, playouts are longer, so there are fewer.
Reason = tuple[str, dict[str, int | str]]


def advise(view: State, seat: int, seed: int) -> Advice[m.AffamesMove] | None:
    if not (moves := suggest(view, seat)):
        return None
    left = len(view.track) + len(view.pile)
    playouts = ceil(PLAYOUTS * USUAL_CREATURES_LEFT / max(left, USUAL_CREATURES_LEFT))
    reason, facts = explain(view, moves)
    return Advice(moves, reason, facts, chance=playout.win_chance(view, moves, seed, playouts))


def suggest(view: State, seat: int) -> steady.Moves:
    if view.over:
        return ()
    if move := steady.optional_move(view, seat):
        return (move,)
    if view.question:
        return steady.due_moves(view, seat) if view.question.seat == seat else ()
    if view.waiting:
        return steady.due_moves(view, seat) if seat in view.waiting else ()
    plan = steady.plan(FastState(view))
    # If a button of the board feeds the same creatures, suggest it, even if it pays less well.
    creatures = plans.fed_creatures(plan)
    offered = offers.offered_plans(view)
    plan = next((p for p in offered if plans.fed_creatures(p) == creatures), plan)
    fed = plans.after(view, plan)
    repairs = view.holder("repair") == seat and rounds.strike(fed)[0].holder("repair") is None
    if repairs and view.tiles + rounds.REPAIR_POWER_TILES <= GATE_TILES:
        return (m.Repair(seat),)
    return steady.close_round(view, seat, plan)


def explain(view: State, moves: steady.Moves) -> Reason:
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
        case m.Repair():
            return _why_action(view, "gate")
        case m.Pass():
            return "idle", {}
    return _why_feed(view, [move for move in moves if isinstance(move, m.Feed)])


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
    """The nearest creature that goes short of one of these foods."""
    for (step, creature), lack in Needs(FastState(view)).hungry:
        for food, _ in lack.to_sow if sowing else lack.to_fetch:
            if food in foods:
                card = creature.card
                count = max(meal.count(food) for meal in view.box.creatures[card].wants)
                return "wanted", {"creature": card, "food": food, "count": count, "step": step}
    return None


def _why_stock_up(view: State) -> Reason:
    return ("stock", {"coming": len(view.pile)}) if view.pile else ("spare", {})


def _why_feed(view: State, plan: list[m.Feed]) -> Reason:
    fed = plans.after(view, plan)
    if fed.won:
        return "win", {}
    if not plan:
        return "keep" if feeding.feeds(view) else "nobody", {}
    if saved := rounds.damage(view) - rounds.damage(fed):
        return "save", {"tiles": saved}
    nearest = min((v for v in view.track if v not in fed.track), key=lambda v: v.step)
    assert nearest.step != GATE
    return "ahead", {"creature": nearest.card, "step": nearest.step}
