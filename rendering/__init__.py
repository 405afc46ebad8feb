"""From a state to what players see: text, picture and controls."""

from collections.abc import Sequence
from typing import NamedTuple

from rendering.affames import AffamesPresenter
from rendering.kit import Illustration
from rendering.presenter import AnyPresenter
from rendering.tavernes import TavernesPresenter
from rendering.whouaaa import WhouaaaPresenter
from rendering.words import Words
from rules import GAMES

PRESENTERS: dict[str, AnyPresenter] = {
    "affames": AffamesPresenter(),
    "whouaaa": WhouaaaPresenter(),
    "tavernes": TavernesPresenter(),
}


class Picture(NamedTuple):
    png: bytes
    alt: str


def illustrate(state: object, names: Sequence[str] = (), locale: str = "en") -> Illustration:
    for game, presenter in PRESENTERS.items():
        if isinstance(state, presenter.state_type):
            seats = GAMES[game].seats(state)
            return presenter.illustrate(state, [*names, *[""] * seats][:seats], Words(locale))
    raise TypeError(f"not the state of a game: {type(state).__name__}")


def draw(state: object, names: Sequence[str] = (), locale: str = "en") -> Picture:
    """Any game's public board. Seats without a name are numbered."""
    illustration = illustrate(state, names, locale)
    return Picture(illustration.png(), illustration.alt)
