"""From a state to what players see: text, picture and controls."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pkgutil import resolve_name
from typing import NamedTuple

from rendering.kit import Illustration
from rendering.presenter import AnyPresenter, Presenter
from rendering.words import Words
from rules import GAMES


class Presenters(Mapping[str, AnyPresenter]):
    """The presenter that each game's registration names."""

    def __getitem__(self, name: str) -> AnyPresenter:
        return _load(GAMES.registrations[GAMES[name].name].presenter)

    def __iter__(self) -> Iterator[str]:
        return iter(GAMES)

    def __len__(self) -> int:
        return len(GAMES)


@cache
def _load(class_name: str) -> AnyPresenter:
    presenter = resolve_name(class_name)()  # Python names the abstract methods that it lacks.
    if not isinstance(presenter, Presenter):
        raise TypeError(f"{class_name} is not a Presenter")
    return presenter


PRESENTERS = Presenters()


class Picture(NamedTuple):
    png: bytes
    alt: str


def illustrate(state: object, names: Sequence[str] = (), locale: str = "en") -> Illustration:
    for name, game in GAMES.items():
        if isinstance(state, game.codec.state_type):
            seats = game.seats(state)
            padded = [*names, *[""] * seats][:seats]
            return PRESENTERS[name].illustrate(state, padded, Words(locale))
    raise TypeError(f"not the state of a game: {type(state).__name__}")


def draw(state: object, names: Sequence[str] = (), locale: str = "en") -> Picture:
    """Draws any game's public board. Seats without a name are numbered."""
    illustration = illustrate(state, names, locale)
    return Picture(illustration.png(), illustration.alt)
