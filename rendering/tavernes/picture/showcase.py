"""A made-up position that shows every colour, from which the palette is chosen."""

from msgspec.structs import replace

from rules.tavernes.box import KINDS, TILES
from rules.tavernes.form import standard_box
from rules.tavernes.rounds import set_up
from rules.tavernes.state import Die, State


def showcase() -> State:
    state = set_up(standard_box(), 4, seed=0)
    dice = (Die(1, coloured=True), Die(4, space="monk", lift=1), Die(2, space=0, cashed=True))
    guests = len(state.box.guests)
    taverns = [
        replace(
            tavern,
            seated=tuple(card % guests for card in range(4 * seat, 4 * seat + 4)),
            cards=KINDS,
            upgrades=TILES[seat::2],
            dice=dice,
            coaster=(2, 3),
            lifts=1,
        )
        for seat, tavern in enumerate(state.taverns)
    ]
    return replace(state, taverns=tuple(taverns), phase="draft", round=2, done=2)
