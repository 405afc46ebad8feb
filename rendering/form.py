"""A form, described without Discord: a title and a few fields, which a person sends as one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from rendering.screen import Choice, Payload, Scope

MOST_FIELDS, MOST_CHECKBOXES = 5, 10  # These are Discord's limits.

Filled = Mapping[str, Sequence[str]]  # It holds, by field, the words chosen or the text typed.


@dataclass(frozen=True)
class Dropdown:
    name: str
    label: str
    help: str
    choices: Sequence[Choice]
    chosen: str = ""
    required: bool = True


@dataclass(frozen=True)
class Checkboxes:
    name: str
    label: str
    help: str
    choices: Sequence[Choice]
    ticked: Collection[str] = ()


@dataclass(frozen=True)
class TextField:
    name: str
    label: str
    help: str
    longest: int
    text: str = ""
    required: bool = True


FormField = Dropdown | Checkboxes | TextField


@dataclass(frozen=True)
class Form:
    """Sending it makes the request that a button with this scope, address and payload would."""

    title: str
    fields: Sequence[FormField]
    scope: Scope
    address: str
    payload: Payload
