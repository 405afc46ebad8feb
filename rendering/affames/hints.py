"""A hint in words: the button to press, and why."""

from collections.abc import Sequence

from rendering.affames import feeding_plans
from rendering.affames.controls import action_button, answer_button, reroll_label
from rendering.affames.symbols import EMOJI, creature_name, icons, letters, wants
from rendering.scene import Scene, plain
from rendering.screen import lines
from rules.affames import moves as m
from rules.affames import offers, powers
from rules.affames.box import CROPS
from rules.affames.state import State, Visitor
from rules.computer import Advice


def hint(scene: Scene[State], advice: Advice[m.AffamesMove]) -> str:
    say, facts = scene.say, advice.facts
    if not advice.moves:
        name, means = plain(scene.label(int(facts["seat"]))), facts["means"]
        if means == "chief":
            return say("affames-hint-ask-chief", name=name)
        return say("affames-hint-ask", name=name, power=say(f"affames-power.{means}"))
    why = _why(scene, advice)
    told = [say("affames-hint", move=_move(scene, advice.moves, "first"), why=why)]
    if second := advice.next_best:
        verdict = say(f"affames-hint-verdict.{second.facts['verdict']}", **second.facts)
        move, its_why = _move(scene, second.moves, "second"), _why(scene, second)
        key = "affames-hint-second-same-reason" if its_why == why else "affames-hint-second"
        told.append(say(key, move=move, why=its_why, verdict=verdict))
    return lines(told)


def _move(scene: Scene[State], moves: Sequence[m.AffamesMove], place: str) -> str:
    """Words a move as an instruction if `place` is "first", and otherwise as a name."""
    state, say = scene.state, scene.say

    def press(*buttons: str) -> str:
        path = " → ".join(f"**{label}**" for label in buttons)
        return say(f"affames-hint-press.{place}", buttons=path)

    def power(move: m.PowerMove) -> str:
        return say(f"affames-power.{powers.POWER_OF[type(move)]}")

    match move := moves[0]:
        case m.Act(action=action) if action in CROPS:
            return say(f"affames-hint-plant.{place}", crop=EMOJI[action])
        case m.Act(action=action):
            return press(action_button(say, "act", action).label)
        case m.Pass():
            return press(say("affames-pass"))
        case m.Pick() | m.Lose():
            return press(plain(answer_button(scene, move).label))
        case m.Help(seat, favour):
            chief = say("affames-chief", name=plain(scene.label(seat)))
            return press(chief, say(f"affames-favour.{favour}"))
        case m.Reroll(seat):
            return press(plain(reroll_label(scene, seat)))
        case m.BonusAct(action=action) if action in CROPS:
            return press(say("affames-powers"), power(move), EMOJI[action])
        case m.BonusAct(action=action):
            return press(
                say("affames-powers"), power(move), action_button(say, "bonus", action).label
            )
        case m.Repair():
            return press(say("affames-powers"), power(move))
        case m.Kiss() | m.Freeze() | m.Gust():
            return press(say("affames-powers"), power(move), _visitor(state, move.creature).letter)

    plan = tuple(move for move in moves if isinstance(move, m.Feed))
    offered = offers.offered_plans(state)
    if plan in offered:
        return press(feeding_plans.label(scene, plan, offered))
    if not offered:
        return press(say("affames-end"))
    if not plan:
        return press(say("affames-choose"), say("affames-end"))
    meals = say.series([_meal(scene, feed) for feed in plan])
    return say(f"affames-hint-by-hand.{place}", choose=say("affames-choose"), meals=meals)


def _meal(scene: Scene[State], feed: m.Feed) -> str:
    """Says who pays and with what, since the menu may hold many payments that look alike."""
    paid = [icons(feed.tokens)] if feed.tokens else []
    if feed.cards:
        paid.append(scene.say("affames-cards", foods=icons(feed.cards), count=len(feed.cards)))
    return scene.say(
        "affames-hint-meal",
        creature=letters([_visitor(scene.state, feed.creature)], scene.say),
        name=plain(scene.label(feed.seat)),
        foods=" + ".join(paid),
    )


def _why(scene: Scene[State], advice: Advice[m.AffamesMove]) -> str:
    state, say, facts = scene.state, scene.say, dict(advice.facts)
    if "creature" in facts:
        visitor = _visitor(state, int(facts["creature"]))
        facts["creature"] = creature_name(state, visitor)
        facts["meal"] = wants(state, visitor)
    if "food" in facts:
        facts["food"] = EMOJI[str(facts["food"])] * int(facts.get("count", 1))
    if "rounds" in facts:
        facts["when"] = say("affames-hint-when", rounds=facts["rounds"])
    return say(f"affames-hint-why.{advice.reason}", **facts)


def _visitor(state: State, card: int) -> Visitor:
    visitor = state.visitor(card)
    assert visitor
    return visitor
