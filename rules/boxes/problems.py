"""A problem says what is wrong with a typed box, and where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Spot:
    """A spot says where to look, as a spreadsheet shows it. Empty parts do not apply."""

    sheet: str = ""
    row: int = 0
    column: str = ""  # This is the column's letter.
    header: str = ""
    field: str = ""  # This is a field's label, for what was typed in a form.
    kept_card: str = ""  # This names a card that is not in the file, but in the box in use.


@dataclass(frozen=True)
class Problem:
    reason: str  # This is the id of a text, which `details` fill in.
    details: Mapping[str, str | int] = field(default_factory=dict)
    spot: Spot = field(default_factory=Spot)
    suggestion: str = ""


@dataclass(frozen=True)
class IgnoredRow:
    """This row was taken for a filler, a sum or a note."""

    spot: Spot
    text: str  # A filler has none.


class BadBox(ValueError):
    """What was typed gives no box. Every problem found is listed."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems


def refuse(reason: str, suggestion: str = "", **details: str | int) -> BadBox:
    return BadBox([Problem(reason, details, suggestion=suggestion)])
