"""What a person can choose at a game's start. Commands are generated from these declarations."""

from collections.abc import Sequence
from typing import NamedTuple

OptionValue = str | int | bool


class OneOf(NamedTuple):
    """A choice among words. With no default, the game is given None, and decides."""

    name: str
    values: Sequence[str]
    default: str | None


class Switch(NamedTuple):
    """A yes or a no. With no default, the game is given None, and decides."""

    name: str
    default: bool | None = False


class Number(NamedTuple):
    """A whole number. With no default, it must be given."""

    name: str
    values: range
    default: int | None


class Text(NamedTuple):
    """A line of someone's own words."""

    name: str
    longest: int
    default: str = ""


StartOption = OneOf | Switch | Number | Text
