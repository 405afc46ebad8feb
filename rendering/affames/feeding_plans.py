"""The board at feeding time: a line and a button for each plan."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import and_

from rendering.affames import danger
from rendering.affames.codes import feed_word
from rendering.affames.symbols import icons, letters
from rendering.scene import Scene, plain
from rendering.screen import Button, Style, lines
from rendering.words import Words
from rules.affames import offers, plans, rounds
from rules.affames.box import Food
from rules.affames.plans import Plan
from rules.affames.shares import share_by_distance, share_out
from rules.affames.state import State, Visitor

# Foods by where they lie: None is the barn, and a number that seat's hand.
Stock = Counter[tuple[int | None, Food]]


def buttons(scene: Scene[State], offered: Sequence[Plan]) -> list[Button]:
    """Where there is a choice, no plan is shown as the right one."""
    if not offered:
        return [end_button(scene, "go")]
    style: Style = "main" if len(offered) > 1 else "go"
    return [_button(scene, plan, offered, style) for plan in offered]


def end_button(scene: Scene[State], style: Style) -> Button:
    return _button(scene, (), [], style)


def _button(scene: Scene[State], plan: Plan, offered: Sequence[Plan], style: Style) -> Button:
    payload, words = ("plan", *map(feed_word, plan)), label(scene, plan, offered)
    if not plans.tiles_after(scene.state, plan):
        return Button(payload, words, "💥", "danger")
    return Button(payload, words, "" if offered else "⏭️", style)


def label(scene: Scene[State], plan: Plan, offered: Sequence[Plan]) -> str:
    """Several plans answer "Who gets fed?" without a verb, which often saves a row of buttons."""
    say, who = scene.say, _who_eats(scene, plan)
    if len(offered) > 1:
        return who
    press = say("affames-feed", letters=who) if offered else say("affames-end")
    return press if plans.tiles_after(scene.state, plan) else say("affames-and-lose", press=press)


def describe(scene: Scene[State], offered: Sequence[Plan]) -> str:
    """Each plan's line says what sets it apart. What holds for them all is said once, below."""
    state, say = scene.state, scene.say
    results = [plans.after(state, plan) for plan in offered or [()]]
    unstoppable = set.intersection(*(set(rounds.about_to_reach_gate(fed)) for fed in results))
    consequences = [_at_the_gate(say, fed, unstoppable) for fed in results]
    shared = [fact for fact in consequences[0] if all(fact in own for own in consequences)]
    told = [say("affames-ask-feeding" if offered else "affames-no-feeding")]
    for plan, own in zip(offered, consequences, strict=False):
        facts = [*_food(scene, plan, offered), *_left_waiting(scene, plan, offered)]
        facts += [fact for fact in own if fact not in shared]
        told.append(say("affames-plan", who=_who_eats(scene, plan), facts=" · ".join(facts)))
    is_lost = not rounds.strike(results[0])[0].tiles
    # Below several plans, a phone has no room for this reminder.
    if len(offered) < 2 and not is_lost and (passed_over := _passed_over(state, offered)):
        creatures = letters(passed_over, say)
        told.append(say("affames-one-each", creatures=creatures, count=len(passed_over)))
    if shared:
        key = "affames-in-any-case" if len(offered) > 1 else "affames-then"
        told.append(say(key, facts=" · ".join(shared)))
    return lines([*told, danger.rescue(scene) if is_lost else ""])


def _passed_over(state: State, offered: Sequence[Plan]) -> list[Visitor]:
    """Lists the creatures whose meal is at hand, but whom no player is free to feed."""
    fed = {feed.creature for plan in offered for feed in plan}
    shares = share_out(state)
    return [v for v in state.track if v.card not in fed and not shares[v].missing]


def _who_eats(scene: Scene[State], plan: Plan) -> str:
    fed = plans.fed_creatures(plan)
    who = " + ".join(visitor.letter for visitor in scene.state.track if visitor.card in fed)
    return who or scene.say("affames-nobody")


def _food(scene: Scene[State], plan: Plan, offered: Sequence[Plan]) -> list[str]:
    """Names the food that the plan keeps and another spends, or else the food that it uses."""
    state, say = scene.state, scene.say
    left = [_stock(plans.after(state, other)) for other in offered]
    mine = left[offered.index(plan)]
    if left.count(mine) == len(left) > 1:
        return []
    if not (kept := mine - reduce(and_, left)):
        return [say("affames-plan-uses", foods=_in_words(scene, _stock(state) - mine))]
    served, spoken_for = _kept_for(state, plan, offered, kept)
    if not served:
        return [say("affames-plan-keeps", foods=_in_words(scene, kept))]
    foods = _in_words(scene, spoken_for)
    return [say("affames-plan-keeps-for", foods=foods, creatures=letters(served, say))]


def _kept_for(
    state: State, plan: Plan, offered: Sequence[Plan], kept: Stock
) -> tuple[list[Visitor], Stock]:
    """Finds the creatures whose shares get some of the kept food, and which of it they get."""
    shares = share_by_distance(plans.after(state, plan))
    gains: dict[Visitor, Stock] = {visitor: Counter() for visitor in state.track}
    for other in offered:
        others = share_by_distance(plans.after(state, other))
        for visitor in offers.keeps_food_for(state, plan, other):
            share = shares[visitor]
            held: Stock = Counter((None, food) for food in share.tokens)
            held.update((share.seat, food) for food in share.cards)
            gained = Counter(share.held) - Counter(others[visitor].held)
            gains[visitor] |= Counter({at: min(held[at], gained[at[1]]) for at in held}) & kept
    served = [visitor for visitor, gain in gains.items() if gain]
    return served, sum(gains.values(), Counter()) & kept


def _stock(state: State) -> Stock:
    stock: Stock = Counter((None, food) for food in state.barn)
    for seat, player in enumerate(state.players):
        stock.update((seat, food) for food in player.hand)
    return stock


def _in_words(scene: Scene[State], stock: Stock) -> str:
    tokens = icons(food for seat, food in stock.elements() if seat is None)
    cards = icons(food for seat, food in stock.elements() if seat is not None)
    count = sum(seat is not None for seat, _ in stock.elements())
    match [seat for seat in {seat for seat, _ in stock} if seat is not None]:
        case []:
            return tokens
        case [seat]:
            cards = scene.say("affames-plan-hand", foods=cards, name=plain(scene.label(seat)))
        case _:
            cards = scene.say("affames-cards", foods=cards, count=count)
    return f"{tokens} + {cards}" if tokens else cards


def _left_waiting(scene: Scene[State], plan: Plan, offered: Sequence[Plan]) -> list[str]:
    """Names the creatures that only another plan feeds, except those `_at_the_gate` names."""
    fed = plans.after(scene.state, plan)
    others = {feed.creature for other in offered for feed in other}
    named = [*fed.besiegers, *rounds.about_to_reach_gate(fed)]
    waiting = [visitor for visitor in fed.track if visitor.card in others and visitor not in named]
    if not waiting:
        return []
    creatures = letters(waiting, scene.say)
    return [scene.say("affames-plan-leaves", creatures=creatures, count=len(waiting))]


def _at_the_gate(say: Words, fed: State, unstoppable: set[Visitor]) -> list[str]:
    """Tells what the round's end brings. Arrivals that no plan prevents are told separately."""
    if fed.won:
        return [say("affames-plan-wins")]
    struck, _ = rounds.strike(fed)
    facts = []
    if blows := rounds.damage(fed):
        creatures, count = letters(fed.besiegers, say), len(fed.besiegers)
        facts.append(say("affames-strike", creatures=creatures, count=count, damage=blows))
    if not struck.tiles:
        return [*facts, say("affames-plan-loses")]
    if struck.holder("repair") != fed.holder("repair"):
        facts.append(say("affames-plan-repairs"))
    elif blows:
        facts[0] += " " + say("affames-plan-planks-left", tiles=struck.tiles)
    coming = rounds.about_to_reach_gate(fed)
    for whatever_the_plan in (False, True):
        if group := [v for v in coming if (v in unstoppable) == whatever_the_plan]:
            facts.append(say("affames-reach", creatures=letters(group, say), count=len(group)))
    return facts
