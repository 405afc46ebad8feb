"""A finished game in words. A defeat tells first what the team achieved."""

from rendering.affames.symbols import creature_name, house_rules, icons
from rendering.scene import Scene
from rendering.screen import lines
from rules.affames.box import CROPS, Power
from rules.affames.shares import best_share
from rules.affames.state import State

SLOW_FOODS = ("cheese", *CROPS)
TIMELY_POWERS: tuple[Power, ...] = ("gust", "freeze", "bonus")  # Any game has a use for these.


def ending(scene: Scene[State]) -> str:
    state, say, fed = scene.state, scene.say, len(scene.state.fed)
    cheer = say("well-done", team=scene.team) if scene.has_a_family else ""
    if state.won:
        score = say("affames-score", score=state.score, fed=fed, round=state.round)
        return lines([say("affames-victory"), score, cheer, house_rules(state, say)])
    everyone = fed + len(state.track) + len(state.pile)
    return lines(
        [
            say("affames-achieved", fed=fed, everyone=everyone, round=state.round),
            cheer,
            say("affames-defeat", score=state.score, round=state.round),
            say("affames-next-time", tip=_tip(scene)),
            house_rules(state, say),
        ]
    )


def _tip(scene: Scene[State]) -> str:
    """Each tip comes with the fact of the last position that calls for it."""
    state, say = scene.state, scene.say
    for power in TIMELY_POWERS:
        seat = state.holder(power)
        if seat is not None and not scene.chairs[seat].computer:
            title = say(f"affames-power.{power}")
            return say("affames-advice.power", name=scene.name(seat), power=title)
    for visitor in state.besiegers:
        if slow := [food for food in best_share(state, visitor).missing if food in SLOW_FOODS]:
            creature = creature_name(state, visitor)
            return say("affames-advice.slow", creature=creature, foods=icons(slow))
    for visitor in state.besiegers:
        if state.creature(visitor).strong:
            return say("affames-advice.strong", creature=creature_name(state, visitor))
    return say("affames-tip.discuss")
