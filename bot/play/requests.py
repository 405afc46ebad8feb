"""What a person can ask for. `routes.py` says who handles each request."""

from collections.abc import Awaitable, Callable, Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from bot.tables import Person
from rendering.form import Filled
from rendering.screen import Payload
from rules.game import AnyGame

LARGEST_ID = 2**63  # A payload may name someone by their id.


class Request(NamedTuple):
    """A press, or a command that does what a press could."""

    scope: str
    payload: Payload
    subject: str = ""  # A table or a game. A command about a table means its channel's.
    stamp: str = ""  # It says what the control meant when it was shown: see `views/stamps.py`.
    filled: Filled = MappingProxyType({})  # It holds what was sent in a form.
    source: Literal["command", "board", "panel"] = "command"  # "board" is any public message.
    beside_picture: bool = False  # The control is on the board, or in a panel that is played from.
    is_confirmed: bool = False  # Its author has been warned of what it costs them.

    @property
    def argument(self) -> str:
        """What follows the verb."""
        return ".".join(self.payload[1:])


class StartRequest(NamedTuple):
    game: str
    players: int
    options: dict[str, str | int | bool]
    computers: int = 0
    level: str = "steady"
    hints: bool = True
    clock: str = "3d"  # A cooperative game has none.
    names: str = ""  # They are as typed.
    invited_only: bool = False


def start_request(game: AnyGame, given: Mapping[str, Any]) -> StartRequest:
    """`given` has a value for each of the game's start fields."""
    own = {option.name: given[option.name] for option in game.start_options}
    table = {name: value for name, value in given.items() if name not in own}
    players = table.pop("players", game.seat_counts[0])
    return StartRequest(game.name, players, game.resolve_options(own), **table)


class DailyRequest(NamedTuple):
    game: str


class StatsRequest(NamedTuple):
    member: Person | None = None


class Invitation(NamedTuple):
    people: list[Person]


class TournamentRequest(NamedTuple):
    """An empty option takes its default."""

    name: str = ""
    begins: str = ""
    rounds: int = 3
    table_size: int | None = None
    clock: str = "1d"
    deadline: str = ""
    game: str = ""


class Upload(NamedTuple):
    """A file of components."""

    game: str
    size: int
    download: Callable[[], Awaitable[bytes]]


AnyRequest = (
    Request | StartRequest | DailyRequest | StatsRequest | Invitation | TournamentRequest | Upload
)
