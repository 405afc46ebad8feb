"""A past choice of Les Tavernes, as a review shows it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from rendering.kit import Illustration
from rendering.presenter import ChoicePresenter
from rendering.scene import Scene
from rendering.tavernes import picture, story
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import EMOJI, LETTERS, PIPS, amounts, amounts_or_nothing, card_name
from rendering.words import Words
from rules.bags import put
from rules.claims import Claim
from rules.tavernes import moves as m
from rules.tavernes.box import Tile
from rules.tavernes.events import RolledGift, TavernesEvent
from rules.tavernes.review import claims
from rules.tavernes.state import State


class TavernesChoices(ChoicePresenter[State]):
    round_text = "tavernes-choice.round"

    def illustrate(self, scene: Scene[State], seat: int) -> Illustration:
        view = SeatView(scene, seat)
        if view.turn:
            # With its dice as suggested, or the shop would show all that they can buy as too dear.
            turn = structs.replace(
                view.turn, tavern=view.tavern, plan=view.tavern.dice, planned=True
            )
            state = structs.replace(scene.state, turns=put(scene.state.turns, seat, turn))
            return picture.illustrate_panel(SeatView(replace(scene, state=state), seat), "shop")
        if scene.state.phase == "draft":
            return picture.illustrate_panel(view, "draft")
        return picture.illustrate_panel(view, "bonus" if view.tavern.stage == "bonus" else "draw")

    def describe(self, scene: Scene[State], moves: Sequence[m.TavernesMove]) -> list[str]:
        say = scene.say
        match moves[0]:
            case m.TakeGift(gift=gift):
                return [f"{EMOJI[gift]} {say(f'tavernes-gift.{gift}')}"]
            case m.FreeUpgrade(tile=tile):
                return [_upgrade(tile, say)]
            case m.Keep():
                return [say("tavernes-keep")]
            case m.Redraw():
                return [say("tavernes-redraw")]
            case m.Pick(value=value):
                return [say("tavernes-choice.pick", die=PIPS[value])]
        return _turn(scene, moves)

    def explain(self, scene: Scene[State], claim: Claim) -> str:
        say = scene.say
        match claim:
            case claims.TurnResult():
                return _result(claim, say)
            case claims.DiceEarn(gain):
                earned = amounts_or_nothing(gain, say)
                return say("tavernes-review.dice-earn", gain=earned)
            case claims.Drawn():
                return say(
                    "tavernes-review.drawn",
                    dice=_pips(claim.dice),
                    coins=say("tavernes-coins", count=claim.coins),
                    cards=_cards(len(claim.cards), say),
                    icons=_icons(claim.cards),
                    usual_coins=say("tavernes-coins", count=claim.usual_coins),
                    usual_cards=_cards(claim.usual_cards, say),
                )
            case claims.DiceFit():
                return _dice_fit(scene, claim)
        raise TypeError(claim)

    def recount(self, scene: Scene[State], events: Sequence[TavernesEvent]) -> list[str]:
        return story.tell(scene, [event for event in events if isinstance(event, RolledGift)])


def _pips(dice: Sequence[int]) -> str:
    return "".join(PIPS[value] for value in dice)


def _icons(cards: Sequence[str]) -> str:
    counts = Counter(cards).items()
    return "".join(f" {EMOJI[kind]}" + (f"×{count}" if count > 1 else "") for kind, count in counts)


def _cards(count: int, say: Words) -> str:
    return say("tavernes-review.cards", count=count)


def _result(result: claims.TurnResult, say: Words) -> str:
    told = [say("tavernes-review.scores", count=result.points)]
    if result.donated:
        told.append(say("tavernes-review.donates", count=result.donated))
    for key, gain in (("keeps", result.kept), ("loses", result.lost)):
        if any(gain):
            told.append(say(f"tavernes-review.{key}", gain=amounts(gain, say)))
    return ", ".join(told)


def _dice_fit(scene: Scene[State], fit: claims.DiceFit) -> str:
    box, say, tavern = scene.state.box, scene.say, scene.state.taverns[fit.seat]
    gain = amounts(fit.gain, say)
    if isinstance(fit.space, str):
        space = say(f"tavernes-review-space.{fit.space}", gain=gain)
    else:
        guest = tavern.seated[fit.space]
        assert guest is not None
        space = say("tavernes-review-space.guest", die=PIPS[box.guests[guest].die], gain=gain)
    return say(
        "tavernes-review.dice",
        dice=_pips(fit.dice),
        count=fit.count,
        space=space,
        dishwashers=tavern.lifts,
    )


def _upgrade(tile: Tile, say: Words) -> str:
    return say("tavernes-choice.upgrade", name=say(f"tavernes-tile.{tile}"))


def _turn(scene: Scene[State], moves: Sequence[m.TavernesMove]) -> list[str]:
    """Lists what the turn gets, one thing at a time, so that what two turns share cancels out."""
    box, say = scene.state.box, scene.say
    turn = claims.turn_after(scene.state, moves[0].seat, moves)
    told = sorted(word for move in moves if (word := _purchase(scene, move)))
    told += [say("tavernes-choice.dismiss", name=card_name(box, g, say)) for g in turn.dismissed]
    return told + [say("tavernes-choice.climb")] * turn.climbed


def _purchase(scene: Scene[State], move: m.TavernesMove) -> str:
    state, say = scene.state, scene.say
    match move:
        case m.Buy(kind=kind):
            return f"{EMOJI[kind]}\u00a0{card_name(state.box, kind, say)}"
        case m.Upgrade(tile=tile, returned=0):
            return _upgrade(tile, say)
        case m.Upgrade(tile=tile, returned=count):
            return say("tavernes-choice.trade-in", upgrade=_upgrade(tile, say), count=count)
        case m.Recruit(guest=guest):
            return say("tavernes-choice.recruit", letter=LETTERS[state.offer.guests.index(guest)])
        case m.Invite(nobles=count):
            return f"{EMOJI['noble']}\u00a0{say('tavernes-nobles', count=count)}"
    return ""
