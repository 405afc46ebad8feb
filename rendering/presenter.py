"""What a game needs in order to be shown and clicked."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from rendering.kit import Illustration
from rendering.kit.catalogue import Change
from rendering.scene import Scene
from rendering.screen import Payload, Screen
from rendering.words import Words
from rules import Refusal
from rules.computer import Advice
from rules.game import Event, Move

S = TypeVar("S")
Word = TypeVar("Word", bound=str)
E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Play:
    """The press stands for these moves."""

    moves: Sequence[Move]


@dataclass(frozen=True)
class Panel:
    """The press opens a private panel, or turns the one that it came from into this."""

    screen: Screen
    live: bool = False  # It follows the table by way of `panel_after`, and not of its own press.


@dataclass(frozen=True)
class Look:
    """The press plays nothing yet, but moves the public board on to another step."""

    focus: Payload


Reaction = Play | Panel | Look


class UnknownControl(Refusal):
    def __init__(self) -> None:
        super().__init__("unknown-control")


def number(word: str, below: int) -> int:
    """Read a payload's word, which is input like any other."""
    if not (word.isascii() and word.isdigit() and int(word) < below):
        raise UnknownControl
    return int(word)


def one_of(known: Sequence[Word], word: str) -> Word:
    for candidate in known:
        if candidate == word:
            return candidate
    raise UnknownControl


class ChoicePresenter(ABC, Generic[S]):
    """What a review needs in order to show a past choice."""

    round_text: ClassVar[str]  # The id of the game's word for a round.

    @abstractmethod
    def illustrate(self, scene: Scene[S], seat: int) -> Illustration:
        """The position as this seat saw it."""

    @abstractmethod
    def describe(self, scene: Scene[S], moves: Sequence[Any]) -> list[str]:
        """One way to play it, in a few words for each thing that it does, and with no result."""


class Presenter(ABC, Generic[S, E]):
    state_type: ClassVar[type]
    accent: ClassVar[int]
    marks: ClassVar[Sequence[str]] = ("🔴", "🔵", "🟡", "🟣")
    recap_lines: ClassVar[int] = 3  # On the board, unless the last move alone takes more.
    recap_above: ClassVar[bool] = False  # With who is due, so that the buttons touch the picture.
    choices: ChoicePresenter[S] | None = None  # If the game has a `reviewer`.

    @abstractmethod
    def illustrate(self, state: S, names: Sequence[str], say: Words) -> Illustration:
        """The public picture."""

    @abstractmethod
    def illustrate_box(self, box: Any, changes: Sequence[Change], say: Words) -> Illustration:
        """The picture of a box's cards. `changes` has an item for each row of its card list."""

    @abstractmethod
    def board(self, scene: Scene[S]) -> Screen:
        """A running game's heading, what is asked of the players, and its controls."""

    @abstractmethod
    def ending(self, scene: Scene[S]) -> str:
        """A finished game's result."""

    @abstractmethod
    def tell(self, scene: Scene[S], events: Sequence[E]) -> list[str]:
        """What happened, in lines that anyone may read."""

    @abstractmethod
    def react(self, scene: Scene[S], payload: Payload) -> Reaction:
        """What the viewer's press means. May raise a Refusal."""

    @abstractmethod
    def hint(self, scene: Scene[S], advice: Advice[Any]) -> str:
        """The move and its reason, in one sentence."""

    def warnings(self, scene: Scene[S], moves: Sequence[Any]) -> dict[str, str]:
        """What the viewer must be told before playing these moves: texts, each under a key."""
        return {}

    def illustrate_stopped(self, state: S, names: Sequence[str], say: Words) -> Illustration:
        """The position as it stood when the game was ended early. It awaits nobody."""
        return self.illustrate(state, names, say)

    def nicknames(self, state: S, say: Words) -> Sequence[str]:
        """A name for each seat, if they are not to go by their holders'."""
        return ()

    def emoji_summary(self, state: S) -> str:
        """How the first seat's finished game went, with nothing of what it was dealt."""
        return ""

    def watch(self, scene: Scene[S], payload: Payload) -> Screen | None:
        """What this press shows to someone with no seat. With None, it gives them one."""
        return None

    def seat_behind(self, scene: Scene[S], payload: Payload) -> int | None:
        """The seat that a press is made for; None if the control never goes out of date."""
        return scene.mine[0]

    def lasts_a_chapter(self, payload: Payload) -> bool:
        """Whether a control means the same for a whole chapter, and not only for a moment."""
        return False

    def panel_after(self, scene: Scene[S], payload: Payload) -> Payload:
        """The press that opens the panel to show once this one is played or refused, if any."""
        return ()


AnyPresenter = Presenter[Any, Any]
