"""All that a start asks, in order, with the ids of its texts."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.computer import LEVELS
from rules.game import AnyGame
from rules.options import Number, OneOf, StartOption, Switch, Text

LONGEST_NAMES = 150


class Field(NamedTuple):
    option: StartOption
    description: str
    labels: Mapping[str, str]  # For each value of a choice among words.

    @property
    def is_required(self) -> bool:
        return isinstance(self.option, Number) and self.option.default is None


def start_fields(game: AnyGame) -> list[Field]:
    """The number of players if it can vary, then the game's own options, then the table's."""
    seats = game.seat_counts
    players = [Number("players", seats, None)] if len(seats) > 1 else []
    robots: list[StartOption] = [
        Number("computers", range(seats[-1]), 0),
        OneOf("level", LEVELS, "steady"),
    ]
    own: list[StartOption] = [*players, *game.start_options]
    shared: list[StartOption] = [*(robots if seats[-1] > 1 else ()), Switch("hints", True)]
    if seats[-1] > 1:
        shared.append(Switch("invited_only"))
    if seats[-1] > 1 and game.cooperative:  # Rivals cannot share a phone.
        shared.insert(0, Text("names", LONGEST_NAMES))
    if not game.cooperative:
        shared.append(OneOf("clock", ("5m", "1d", "3d", "off"), "3d"))
    return [
        *(_field(option, f"{game.name}-start", f"{game.name}-{option.name}") for option in own),
        *(_shared_field(game, option) for option in shared),
    ]


def _shared_field(game: AnyGame, option: StartOption) -> Field:
    field = _field(option, "start-option", option.name)
    if option.name == "level" and len(game.computer.levels) == 1:
        return field._replace(description="start-option.one-level")
    return field


def _field(option: StartOption, message: str, label_prefix: str) -> Field:
    values = option.values if isinstance(option, OneOf) else ()
    labels = {value: f"{label_prefix}-{value}" for value in values}
    return Field(option, f"{message}.{option.name}", labels)
