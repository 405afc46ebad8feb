"""A past choice of Les Tavernes, as a review shows it."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from rendering.kit import Illustration
from rendering.presenter import ChoicePresenter
from rendering.scene import Scene
from rendering.tavernes import picture
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import EMOJI, LETTERS, PIPS, amounts, card_name
from rendering.words import Words
from rules.bags import put
from rules.tavernes import moves as m
from rules.tavernes import steps
from rules.tavernes.box import Tile
from rules.tavernes.spaces import Gain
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
        return _turn(scene, moves) or [say("tavernes-choice.nothing")]


def _upgrade(tile: Tile, say: Words) -> str:
    return say("tavernes-choice.upgrade", name=say(f"tavernes-tile.{tile}"))


def _turn(scene: Scene[State], moves: Sequence[m.TavernesMove]) -> list[str]:
    """Lists what the turn buys and keeps, in an order that does not depend on its steps."""
    box, say, turn = scene.state.box, scene.say, scene.state.turns[moves[0].seat]
    assert turn
    told = sorted(word for move in moves if (word := _purchase(scene, move)))
    for move in moves:
        assert isinstance(move, m.TurnStep)
        turn = steps.take(box, turn, move)
    told += [say("tavernes-choice.dismiss", name=card_name(box, g, say)) for g in turn.dismissed]
    if turn.climbed:
        told.append(say("tavernes-choice.climb", steps=say("tavernes-steps", count=turn.climbed)))
    coins, beer = turn.tavern.stored(turn.tavern.coins, turn.tavern.beer)
    if kept := amounts(Gain(coins=coins, beer=beer), say):
        told.append(say("tavernes-choice.keep", kept=kept))
    return told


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
        case m.Donate():
            return say("tavernes-choice.donate")
    return ""
