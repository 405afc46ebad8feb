"""A past choice of Affamés, as a review shows it."""

from collections.abc import Sequence

from rendering.affames import picture
from rendering.affames.controls import action_button
from rendering.affames.symbols import EMOJI, creature_name, icons
from rendering.kit import Illustration
from rendering.presenter import ChoicePresenter
from rendering.scene import Scene, plain
from rules.affames import moves as m
from rules.affames import powers
from rules.affames.box import CROPS
from rules.affames.state import State


class AffamesChoices(ChoicePresenter[State]):
    round_text = "affames-choice.round"

    def illustrate(self, scene: Scene[State], seat: int) -> Illustration:
        return picture.illustrate(scene.state, scene.names, scene.say)

    def describe(self, scene: Scene[State], moves: Sequence[m.AffamesMove]) -> list[str]:
        if len(moves) > 1 and isinstance(moves[-1], m.EndRound):
            moves = moves[:-1]
        return [_name(scene, move) for move in moves]


def _name(scene: Scene[State], move: m.AffamesMove) -> str:
    state, say = scene.state, scene.say

    def creature(card: int) -> str:
        visitor = state.visitor(card)
        assert visitor
        return creature_name(state, visitor)

    def action(action: m.Action) -> str:
        if action in CROPS:
            return say("affames-plant", crop=EMOJI[action])
        button = action_button(say, "act", action)
        return f"{button.emoji} {button.label}"

    def power(move: m.PowerMove) -> str:
        name = powers.POWER_OF[type(move)]
        return f"{EMOJI[name]} {say(f'affames-power.{name}')}"

    match move:
        case m.Act():
            return action(move.action)
        case m.Pass():
            return say("affames-pass")
        case m.Pick():
            return say("affames-choice.pick", foods=icons(move.crops))
        case m.Lose(victim=None):
            return say("affames-choice.lose-token")
        case m.Lose(victim=int(victim)):
            return say("affames-choice.lose-card", name=plain(scene.label(victim)))
        case m.Help():
            return f"👑 {say(f'affames-favour.{move.favour}')}"
        case m.Feed():
            foods = _meal(scene, move)
            return say("affames-choice.feed", creature=creature(move.creature), foods=foods)
        case m.BonusAct():
            return f"{power(move)} → {action(move.action)}"
        case m.Kiss() | m.Freeze() | m.Gust():
            return f"{power(move)} → {creature(move.creature)}"
        case m.Reroll() | m.Repair():
            return power(move)
    return say("affames-choice.end")


def _meal(scene: Scene[State], feed: m.Feed) -> str:
    parts = [icons(feed.tokens)] if feed.tokens else []
    if cards := feed.cards:
        name = plain(scene.label(feed.seat))
        parts.append(scene.say("affames-cards-of", foods=icons(cards), count=len(cards), name=name))
    return " + ".join(parts)
