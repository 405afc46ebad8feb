"""A hint in words: the button to press, and why."""

from collections.abc import Sequence

from rendering.affames.controls import action_button, plan_label
from rendering.affames.symbols import EMOJI, creature_name, icons, wants
from rendering.scene import Scene, plain
from rules.affames import moves as m
from rules.affames import plans, powers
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
        case m.Act(action=action):
            return press(action_button(say, "act", action).label)
        case m.Pass():
            return press(say("affames-pass"))
        case m.Pick(crops=crops):
            return press(icons(crops))
        case m.Lose(victim=None):
            return press(say("affames-barn-token"))
        case m.Lose(victim=int(victim)):
            return press(say("affames-card-of", name=plain(scene.label(victim))))
        case m.Help(seat, favour):
            chief = say("affames-chief", name=plain(scene.label(seat)))
            return press(chief, say(f"affames-favour.{favour}"))
        case m.Reroll(seat):
            return press(say("affames-reroll", name=plain(scene.label(seat))))
        case m.BonusAct(action=action):
            return press(say("affames-powers"), action_button(say, "bonus", action).label)
        case m.Repair():
            return press(say("affames-powers"), power(move))
        case m.Kiss() | m.Freeze() | m.Gust():
            return press(say("affames-powers"), power(move), _visitor(state, move.creature).letter)

    plan = tuple(move for move in moves if isinstance(move, m.Feed))
    offered = plans.plans(state)
    if not plan or plan in offered:
        return press(plan_label(scene, plan, offered))
    fed = plans.fed_creatures(plan)
    letters = [visitor.letter for visitor in state.track if visitor.card in fed]
    creatures = say.series([f"**{letter}**" for letter in letters])
    return say("affames-hint-by-hand", press=press(say("affames-choose")), creatures=creatures)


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
