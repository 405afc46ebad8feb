"""A hint for the round's bonus, the draw or the draft: the move, then the next best."""

from rendering.scene import Scene
from rendering.tavernes.hints import phrases
from rendering.tavernes.symbols import amounts_or_nothing, changes
from rendering.words import Words
from rules.claims import Claim
from rules.computer import Advice
from rules.tavernes import claims, placement
from rules.tavernes import moves as m
from rules.tavernes.box import Box
from rules.tavernes.spaces import Gain
from rules.tavernes.state import State


def hint(scene: Scene[State], advice: Advice[m.TavernesMove]) -> str:
    say, (move,) = scene.say, advice.moves
    press = say(f"tavernes-hint-press.{type(move).__name__}", name=_name(move, say))
    told = [phrases.sentence(say, press, [_reason(scene, claim) for claim in advice.claims])]
    if isinstance(move, m.Keep | m.Redraw):
        told.append(say(f"tavernes-hint-guess.{type(move).__name__}"))
    if (other := advice.next_best) and other.claims:
        kind = type(other.moves[0]).__name__
        name = say(f"tavernes-hint-other.{kind}", name=_name(other.moves[0], say))
        told.append(phrases.sentence(say, name, [_reason(scene, each) for each in other.claims]))
        if _looks_worse(scene.state.box, advice, other):
            told.append(say("tavernes-hint-guess.Pick", name=_name(move, say)))
    return " ".join(told)


def _name(move: m.TavernesMove, say: Words) -> str:
    match move:
        case m.TakeGift(_, gift):
            return say(f"tavernes-gift.{gift}")
        case m.FreeUpgrade(_, tile):
            return say(f"tavernes-tile.{tile}")
        case m.Pick(_, value):
            return str(value)
    return say("tavernes-keep" if isinstance(move, m.Keep) else "tavernes-redraw")


def _reason(scene: Scene[State], claim: Claim) -> str:
    say, key = scene.say, f"tavernes-hint-why.{type(claim).__name__}"
    match claim:
        case claims.GivesCard(card):
            if card is None:
                return say("tavernes-hint-why.empty")
            return say(key, card=phrases.card(scene.state.box, card, say))
        case claims.WorksTonight(tile):
            does = phrases.effect(say(f"tavernes-upgrade-does.{tile}", when="tonight"))
            return say(key, does=does)
        case claims.HasDrawn(cards, coins):
            return say(key, cards=cards, coins=say("tavernes-coins", count=coins))
        case claims.LeftToDraw(cards, among, with_discards):
            return say(key, cards=cards, among=among, piles="both" if with_discards else "deck")
        case claims.DieEarns(space, lift, gain, others):
            place = "guest" if isinstance(space, int) else space or "none"
            use = say(key, space=place, lift=lift, gain=amounts_or_nothing(gain, say))
            change = changes(Gain(), others, say)
            return say("tavernes-hint-pushing", use=use, change=change) if change else use
        case claims.PassesOn(die, seat, gain):
            return say(key, die=die, player=scene.name(seat), gain=amounts_or_nothing(gain, say))
    return say(key)


def _looks_worse(box: Box, advice: Advice[m.TavernesMove], other: Advice[m.TavernesMove]) -> bool:
    """Says whether the advised die adds less than the other, with no claim to explain why."""
    match advice.claims, other.claims:
        case [claims.DieEarns() as ours], [claims.DieEarns() as theirs]:
            return _adds(box, ours) < _adds(box, theirs)
    return False


def _adds(box: Box, use: claims.DieEarns) -> float:
    return placement.worth(box, use.gain) + placement.worth(box, use.others)
