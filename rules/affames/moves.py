"""What a seat can do in Affamés. `creature` is always a card's number in the box."""

from typing import Literal

from rules.affames.box import Crop, Food, Foods
from rules.game import Move

# A crop's name stands for planting it.
Action = Literal["cowshed", "henhouse", "dairy", "market", Crop, "harvest", "gate"]
Favour = Literal[Crop, "egg", "milk", "gate"]


class Act(Move, frozen=True):
    action: Action


class Pass(Move, frozen=True):
    pass


class Pick(Move, frozen=True):
    """The player chooses the crops after a harvest roll."""

    crops: Foods


class Lose(Move, frozen=True):
    """A snail or a rat eats the victim's card or, if that is None, a token from the barn."""

    victim: int | None


class Help(Move, frozen=True):
    """The village chief takes the bonus."""

    favour: Favour


class Feed(Move, frozen=True):
    creature: int
    tokens: tuple[Food, ...]
    cards: tuple[Food, ...] = ()


class EndRound(Move, frozen=True):
    pass


class CarryOn(Move, frozen=True):
    """The players go on with a lost game. That game is over, so `legal_moves` lists nothing."""


class Kiss(Move, frozen=True):
    creature: int


class Freeze(Move, frozen=True):
    creature: int


class Gust(Move, frozen=True):
    creature: int


class Reroll(Move, frozen=True):
    pass


class KeepRoll(Move, frozen=True):
    """Magic Die's holder lets a 0 stand, so that nobody need wait for a reroll.

    Any other move does the same in passing, so `legal_moves` does not list this one.
    """


class BonusAct(Move, frozen=True):
    action: Action


class Repair(Move, frozen=True):
    pass


PowerMove = Kiss | Freeze | Gust | Reroll | BonusAct | Repair
AffamesMove = Act | Pass | Pick | Lose | Help | Feed | EndRound | PowerMove | KeepRoll | CarryOn
