"""A past choice of Les Tavernes, as a review shows it."""

from collections.abc import Sequence

from rendering.kit import Illustration
from rendering.presenter import ChoicePresenter
from rendering.scene import Scene
from rendering.tavernes import picture
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import EMOJI, PIPS, amounts, card_names
from rules.tavernes import moves as m
from rules.tavernes import steps
from rules.tavernes.spaces import Gain
from rules.tavernes.state import State


class TavernesChoices(ChoicePresenter[State]):
    round_text = "tavernes-choice.round"

    def illustrate(self, scene: Scene[State], seat: int) -> Illustration:
        view = SeatView(scene, seat)
        if view.turn:
            return picture.illustrate_panel(view, "shop")
        if scene.state.phase == "draft":
            return picture.illustrate_panel(view, "draft")
        return picture.illustrate_panel(view, "bonus" if view.tavern.stage == "bonus" else "draw")

    def name(self, scene: Scene[State], moves: Sequence[m.TavernesMove]) -> str:
        say = scene.say
        match moves[0]:
            case m.TakeGift(gift=gift):
                return f"{EMOJI[gift]} {say(f'tavernes-gift.{gift}')}"
            case m.FreeUpgrade(tile=tile):
                return say("tavernes-choice.upgrade", name=say(f"tavernes-tile.{tile}"))
            case m.Keep():
                return say("tavernes-keep")
            case m.Redraw():
                return say("tavernes-redraw")
            case m.Pick(value=value):
                return say("tavernes-choice.pick", die=PIPS[value])
        return _turn(scene, moves)


def _turn(scene: Scene[State], moves: Sequence[m.TavernesMove]) -> str:
    """What the turn brings, in an order that does not depend on that of its steps."""
    box, say, turn = scene.state.box, scene.say, scene.state.turns[moves[0].seat]
    assert turn
    start = turn.tavern
    for move in moves:
        assert isinstance(move, m.TurnStep)
        turn = steps.take(box, turn, move)
    tavern = turn.tavern
    tiles = sorted(say(f"tavernes-tile.{tile}") for tile in tavern.upgrades[len(start.upgrades) :])
    told = [say("tavernes-choice.upgrade", name=say.series(tiles))] if tiles else []
    if gained := sorted(tavern.gained_since(start), key=str):
        told.append(say("tavernes-choice.gain", cards=card_names(box, gained, say)))
    if turn.dismissed:
        told.append(say("tavernes-choice.dismiss", cards=card_names(box, turn.dismissed, say)))
    if turn.climbed:
        told.append(say("tavernes-choice.climb", steps=say("tavernes-steps", count=turn.climbed)))
    coins, beer = tavern.stored(tavern.coins, tavern.beer)
    if kept := amounts(Gain(coins=coins, beer=beer), say):
        told.append(say("tavernes-choice.keep", kept=kept))
    return " · ".join(told) or say("tavernes-choice.nothing")
