"""A hint in words: the button to press, and why."""

from collections.abc import Sequence

from rendering.affames import feeding_plans
from rendering.affames.controls import action_button, answer_button, reroll_label
from rendering.affames.symbols import EMOJI, creature_name, letters, wants
from rendering.scene import Scene, plain
from rules.affames import moves as m
from rules.affames import offers, plans, powers
from rules.affames.box import CROPS
from rules.affames.state import State, Visitor
from rules.computer import Advice


def hint(scene: Scene[State], advice: Advice[m.AffamesMove]) -> str:
    return scene.say("affames-hint", move=_move(scene, advice.moves), why=_why(scene, advice))


def _move(scene: Scene[State], moves: Sequence[m.AffamesMove]) -> str:
    state, say = scene.state, scene.say

    def press(*buttons: str) -> str:
        return say("affames-hint-press", buttons=" → ".join(f"**{label}**" for label in buttons))

    def power(move: m.PowerMove) -> str:
        return say(f"affames-power.{powers.POWER_OF[type(move)]}")

    match move := moves[0]:
        case m.Act(action=action) if action in CROPS:
            return say("affames-hint-plant", crop=EMOJI[action])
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
            return press(say("affames-powers"), EMOJI[action])
        case m.BonusAct(action=action):
            return press(say("affames-powers"), action_button(say, "bonus", action).label)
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
    fed = [visitor for visitor in state.track if visitor.card in plans.fed_creatures(plan)]
    choose = press(say("affames-choose"))
    return say("affames-hint-by-hand", press=choose, creatures=letters(fed, say))


def _why(scene: Scene[State], advice: Advice[m.AffamesMove]) -> str:
    state, say, facts = scene.state, scene.say, dict(advice.facts)
    if "creature" in facts:
        visitor = _visitor(state, int(facts["creature"]))
        facts["creature"] = creature_name(state, visitor)
        facts["meal"] = wants(state, visitor)
    if "food" in facts:
        facts["food"] = EMOJI[str(facts["food"])] * int(facts.get("count", 1))
    if "step" in facts:
        facts["when"] = say("affames-hint-when", step=facts["step"])
    return say(f"affames-hint-why.{advice.reason}", **facts)


def _visitor(state: State, card: int) -> Visitor:
    visitor = state.visitor(card)
    assert visitor
    return visitor
