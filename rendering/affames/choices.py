"""A past choice of Affamés, as a review shows it."""

from collections.abc import Sequence

from rendering.affames import picture, story
from rendering.affames.controls import action_button
from rendering.affames.symbols import EMOJI, creature_name, icons, letters, on_the_road, wants
from rendering.kit import Illustration
from rendering.presenter import ChoicePresenter
from rendering.scene import Scene, plain
from rules.affames import events as e
from rules.affames import moves as m
from rules.affames import powers
from rules.affames.review import claims
from rules.affames.state import State
from rules.claims import Claim


class AffamesChoices(ChoicePresenter[State]):
    round_text = "affames-choice.round"

    def illustrate(self, scene: Scene[State], seat: int) -> Illustration:
        return picture.illustrate(scene.state, scene.names, scene.say)

    def describe(self, scene: Scene[State], moves: Sequence[m.AffamesMove]) -> list[str]:
        if not moves:
            return [scene.say("affames-choice.keep-power")]
        if len(moves) > 1 and isinstance(moves[-1], m.EndRound):
            moves = moves[:-1]
        return [_name(scene, move) for move in moves]

    def explain(self, scene: Scene[State], claim: Claim) -> str:
        state, say = scene.state, scene.say

        def about(key: str, card: int, foods: Sequence[str]) -> str:
            visitor = on_the_road(state, card)
            where = f"**{visitor.letter}** ({say('affames-step', step=visitor.step)})"
            return say(f"affames-review.{key}", creature=where, foods=icons(foods))

        match claim:
            case claims.Serves(card, food, takes_milk):
                return about("takes-milk" if takes_milk else "serves", card, [food])
            case claims.LeavesPlanks(count):
                return say("affames-review.planks", count=count)
            case claims.HoldsTheGate():
                return say("affames-review.holds")
            case claims.DoomsTheGate():
                return say("affames-review.dooms")
            case claims.Brought(card, foods):
                return about("brought", card, foods)
            case claims.StillLacks(card, foods):
                return about("still-lacks", card, foods)
            case claims.Newcomers():
                return _newcomers(scene, claim)
        raise TypeError(claim)

    def recount(self, scene: Scene[State], events: Sequence[e.AffamesEvent]) -> list[str]:
        kinds = e.Rolled, e.Shopped, e.Nibbled
        return story.tell(scene, [event for event in events if isinstance(event, kinds)])


def _newcomers(scene: Scene[State], claim: claims.Newcomers) -> str:
    state, say = scene.state, scene.say
    came = [on_the_road(state, card) for card in claim.creatures]
    meals = ", ".join(f"**{visitor.letter}**\u00a0{wants(state, visitor)}" for visitor in came)
    told = [say("affames-review.arrive", creatures=meals, count=len(came))]
    if served := [visitor for visitor in came if visitor.card in claim.served]:
        told.append(say("affames-review.at-hand", creatures=letters(served, say)))
    if claim.missing:
        told.append(say("affames-review.to-gather", foods=icons(claim.missing)))
    return " ".join(told)


def _name(scene: Scene[State], move: m.AffamesMove) -> str:
    state, say = scene.state, scene.say

    def creature(card: int) -> str:
        return creature_name(state, on_the_road(state, card))

    def action(action: m.Action) -> str:
        return f"{EMOJI[action]} {action_button(say, 'act', action).label}"

    def power(move: m.PowerMove) -> str:
        name = powers.POWER_OF[type(move)]
        return f"{EMOJI[name]} {say(f'affames-power.{name}')}\u00a0{scene.marks[move.seat]}"

    match move:
        case m.Act():
            return action(move.action)
        case m.Pass():
            return say("affames-pass")
        case m.KeepRoll():
            return say("affames-choice.keep-roll")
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
