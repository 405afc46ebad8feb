"""A position, with who plays it and who is looking."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple, TypeVar

from rendering.screen import Payload
from rendering.words import Words

S = TypeVar("S")

_BREAKING_SPACES = re.compile(r"[^\S\u00a0]+")
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]():#-]")
# This follows each emoji in someone's text, so that no art replaces it. It is never sent.
VERBATIM = "\u2063"
_JOINERS = "\u200c\u200d"  # Invisible, but emoji and some scripts need them.


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Make someone's text stay text in a message, with no markdown, link or mention."""
    visible = (c for c in text if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf"))
    marked = (c + VERBATIM if _may_end_an_emoji(c) else c for c in visible)
    one_line = _BREAKING_SPACES.sub(" ", "".join(marked)).strip()
    return _MARKDOWN.sub(r"\\\g<0>", one_line).replace("@", "@\u200b")


def _may_end_an_emoji(character: str) -> bool:
    return character in "\ufe0f\u20e3" or unicodedata.category(character) == "So"


def bold(name: str) -> str:
    return f"**{plain(name) or '…'}**"


def computer_name(say: Words, level: str) -> str:
    return say(f"computer-name.{level}")


class Chair(NamedTuple):
    person: int | None
    name: str
    borrowed: bool = False
    moves_next: bool = True  # False for a person's other seats.
    computer: bool = False
    held_for: str = ""  # The name of someone who was invited.
    deadline: int = 0  # Its clock runs out then, if it is running.
    is_overdue: bool = False
    nickname: str = ""  # This is who plays it on its holder's phone.

    @property
    def is_open(self) -> bool:
        return not (self.person or self.computer)


@dataclass(frozen=True)
class Scene(Generic[S]):
    state: S
    say: Words
    chairs: Sequence[Chair]
    marks: Sequence[str]  # An emoji for each seat, in its colour.
    mine: Sequence[int] = ()  # The viewer's seats, the one to move next first.
    focus: Payload = ()  # The step of the board that a press has led to. It is never stored.
    before: S | None = None  # As the previous picture showed it, so that changes can be marked.
    nicknames: Sequence[str] = ()  # What the game calls the seats, in place of their holders.

    @cached_property
    def names(self) -> list[str]:
        """They are raw, for pictures and labels. Seats that share a name get a number."""
        own = [chair.nickname or chair.name for chair in self.chairs]
        names = own if self.has_a_family else self.nicknames or own
        return [
            f"{name} {seat + 1}" if name and names.count(name) > 1 else name
            for seat, name in enumerate(names)
        ]

    @property
    def has_a_family(self) -> bool:
        return any(chair.nickname for chair in self.chairs)

    @property
    def team(self) -> str:
        """Every seat that is taken is named, with its mark."""
        taken = [seat for seat, chair in enumerate(self.chairs) if not chair.is_open]
        return self.say.series([self.name(seat) for seat in taken])

    @property
    def people(self) -> int:
        """Count those who are playing, or are expected to."""
        return len(
            {chair.person or -seat for seat, chair in enumerate(self.chairs) if not chair.computer}
        )

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.is_open]

    @property
    def free_seats(self) -> list[int]:
        """These are open, and held for nobody."""
        return [seat for seat in self.open_seats if not self.chairs[seat].held_for]

    def waits_for_open_seat(self, due: Sequence[int]) -> bool:
        return any(seat in due for seat in self.free_seats)

    def label(self, seat: int) -> str:
        return self.names[seat] or self.say.seat(seat)

    def name(self, seat: int) -> str:
        """The name comes marked and escaped, for a message's text."""
        return f"{self.marks[seat]}\u00a0**{plain(self.label(seat)) or seat + 1}**"
