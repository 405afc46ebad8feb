"""Which games there are: our own, and those that installed packages register."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from importlib.resources import files
from importlib.resources.abc import Traversable
from pkgutil import resolve_name
from typing import Any, NamedTuple

from rules.boxes import Form
from rules.game import AnyGame, Game, Refusal

ENTRY_POINTS = "tablee.games"
NAME = re.compile(r"[a-z][a-z0-9]{1,19}")  # It is a slash command, and a part of controls' ids.
OWN_COMMANDS = ("table", "tournament")


class Registration(NamedTuple):
    """Where a game's parts are. They are only named, so that a process loads those that it uses."""

    rules: str  # A `Game` class, as "module:Class".
    presenter: str  # A `Presenter` class, likewise.
    data: str  # The package that holds its `texts/`, `art/` and `lessons/`.


BUILT_IN = {
    "affames": Registration("rules.affames:Affames", "rendering.affames:AffamesPresenter", "data"),
    "whouaaa": Registration("rules.whouaaa:Whouaaa", "rendering.whouaaa:WhouaaaPresenter", "data"),
    "tavernes": Registration(
        "rules.tavernes:Tavernes", "rendering.tavernes:TavernesPresenter", "data"
    ),
}


class Games(Mapping[str, AnyGame]):
    """Each game's rules, by name.

    They are loaded on first use, since a game's own modules import this package.
    """

    def __init__(self) -> None:
        self.faults: dict[str, str] = {}  # Why each game that was left out cannot be played.

    @cached_property
    def registrations(self) -> dict[str, Registration]:
        found = dict(BUILT_IN)
        for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
            try:
                if entry.name in found or entry.name in OWN_COMMANDS:
                    raise ValueError("its name is taken")
                found[entry.name] = _read(entry)
            except Exception as error:  # Another package's code can fail in any way.
                self.faults[f"{entry.name} ({entry.value})"] = repr(error)
        return found

    @cached_property
    def _games(self) -> dict[str, AnyGame]:
        games = {}
        for name, registration in self.registrations.items():
            try:
                games[name] = _load(name, registration)
            except Exception as error:
                if name in BUILT_IN:
                    raise
                self.faults[name] = repr(error)
        return games

    def leave_out(self, name: str, fault: str) -> None:
        del self._games[name]
        self.faults[name] = fault

    def __getitem__(self, name: str) -> AnyGame:
        return self._games[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


def _read(entry: EntryPoint) -> Registration:
    if not NAME.fullmatch(entry.name):
        raise ValueError("a name has 2 to 20 small letters and digits, and starts with a letter")
    registration = entry.load()
    if not isinstance(registration, Registration):
        raise TypeError("the entry point must name a Registration")
    files(registration.data)  # This raises if there is no such package.
    return registration


def _load(name: str, registration: Registration) -> AnyGame:
    game = resolve_name(registration.rules)()  # Python names the abstract methods that it lacks.
    if not isinstance(game, Game):
        raise TypeError(f"{registration.rules} is not a Game")
    needed = ("name", "seat_counts", "cooperative", "codec")
    if lacking := [attribute for attribute in needed if not hasattr(game, attribute)]:
        raise TypeError(f"{registration.rules} lacks {', '.join(lacking)}")
    if game.name != name:
        raise ValueError(f"it is registered as {name}, but its name is {game.name}")
    return game


GAMES = Games()


def form_of(name: str) -> Form[Any]:
    """Gives the reader of this game's box, or refuses if the game has no box."""
    if not (form := GAMES[name].form):
        raise Refusal("no-box")
    return form


@cache
def data_of(name: str) -> Traversable:
    """The folder of this game's texts, art and lessons. Any other name gives Tablée's own."""
    registration = GAMES.registrations.get(name)
    return files(registration.data if registration else "data")


def data_folders() -> list[Traversable]:
    """Tablée's own folder comes first."""
    packages = dict.fromkeys(registration.data for registration in GAMES.registrations.values())
    return [files(package) for package in packages]
