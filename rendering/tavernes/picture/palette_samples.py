"""Made-up positions that show every colour, from which the palette is chosen."""

from msgspec.structs import replace

from rendering.scene import Chair, Scene
from rendering.tavernes.seat_view import SeatView
from rendering.words import Words
from rules.tavernes import service
from rules.tavernes.box import KINDS, TILES
from rules.tavernes.form import standard_box
from rules.tavernes.rounds import set_up
from rules.tavernes.state import Die, State


def sample_positions() -> tuple[SeatView, SeatView]:
    """Returns one view of the draft, and one of the service."""
    state = set_up(standard_box(), 4, seed=0)
    dice = (Die(1, coloured=True), Die(4, space="monk", lift=1), Die(2, space=0, cashed=True))
    guests = len(state.box.guests)
    taverns = [
        replace(
            tavern,
            seated=tuple(card % guests for card in range(4 * seat, 4 * seat + 4)),
            cards=KINDS,
            discards=(state.box.noble,),
            upgrades=TILES[seat::2],
            dice=dice,
            coaster=(2, 3),
            lifts=1,
            coins=7,  # Enough for some upgrades, and too few for others.
            beer=4,
        )
        for seat, tavern in enumerate(state.taverns)
    ]
    state = replace(state, taverns=tuple(taverns), phase="draft", round=2, first=2, done=2)
    return _view(state), _view(service.begin(state)[0])


def _view(state: State) -> SeatView:
    return SeatView(Scene(state, Words("en"), [Chair(None, "")] * 4, marks=()), 0)
