"""What a game needs in order to be shown and clicked."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from PIL import Image

from rendering.kit import Illustration
from rendering.kit.catalogue import Change
from rendering.scene import Scene
from rendering.screen import Payload, Screen
from rendering.signs import Sign
from rendering.words import Words
from rules import Refusal
from rules.claims import Claim
from rules.computer import Advice
from rules.game import Event, Move, Ranking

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


class Keepsake(NamedTuple):
    figures: tuple[int, ...]  # They come from `Game.keepsake`.
    names: Sequence[str]  # They are raw.
    with_computers: bool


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
        """Draws the position as this seat saw it."""

    @abstractmethod
    def describe(self, scene: Scene[S], moves: Sequence[Any]) -> list[str]:
        """Words each thing that these moves do, briefly, and without their result."""

    @abstractmethod
    def explain(self, scene: Scene[S], claim: Claim) -> str:
        """Words a claim about an option, or about luck in the position that it led to."""

    @abstractmethod
    def recount(self, scene: Scene[S], events: Sequence[Any]) -> list[str]:
        """Tells what was rolled or drawn in a stroke of luck, where its claims do not."""


class Presenter(ABC, Generic[S, E]):
    """Shows one game, and reads the presses on its controls."""

    accent: ClassVar[int]  # The colour of the edge of its messages, as 0xRRGGBB.
    marks: ClassVar[Sequence[str]] = ("🔴", "🔵", "🟡", "🟣")
    # These become emojis of the bot's own. In text, the first of two that read alike is shown.
    signs: ClassVar[Sequence[Sign]] = ()
    recap_lines: ClassVar[int] = 3  # The board shows this many, or all those of the last move.
    recap_above: ClassVar[bool] = False  # The recap goes above the picture, and not below.
    # These deals are drawn at start-up, so that no player waits for art that they show.
    warming_seeds: ClassVar[Sequence[int]] = (0,)
    choices: ChoicePresenter[S] | None = None  # A `ReviewedGame` needs one.

    @abstractmethod
    def illustrate(self, state: S, names: Sequence[str], say: Words) -> Illustration:
        """Gives the public picture."""

    @abstractmethod
    def board(self, scene: Scene[S]) -> Screen:
        """Gives a running game's heading, what is asked of the players, and its controls."""

    @abstractmethod
    def ending(self, scene: Scene[S]) -> str:
        """Words a finished game's result."""

    @abstractmethod
    def tell(self, scene: Scene[S], events: Sequence[E]) -> list[str]:
        """Tells what happened, in lines that anyone may read."""

    @abstractmethod
    def react(self, scene: Scene[S], payload: Payload) -> Reaction:
        """Says what the viewer's press means, or raises a Refusal."""

    @abstractmethod
    def hint(self, scene: Scene[S], advice: Advice[Any]) -> str:
        """Words the advised move and its reason, in one sentence."""

    def illustrate_box(self, box: Any, changes: Sequence[Change], say: Words) -> Illustration:
        """A game with a box draws its cards. `changes` has an item for each row of their list."""
        raise NotImplementedError

    def illustrate_album(self, kept: Sequence[Keepsake], shown: range, say: Words) -> Illustration:
        """A game with an album draws a page of it: up to nine keepsakes, the earliest first."""
        raise NotImplementedError

    def draw_sign(self, sign: Sign, width: int) -> Image.Image:
        """A game with `signs` draws each on a clear background."""
        raise NotImplementedError

    def illustrate_story(self, say: Words) -> Illustration | None:
        """Draws the picture that goes above the text `GAME-story`, in a game that has one."""
        return None

    def warnings(self, scene: Scene[S], moves: Sequence[Any]) -> dict[str, str]:
        """Gives the texts that the viewer must read before these moves, each under a key."""
        return {}

    def illustrate_stopped(self, state: S, names: Sequence[str], say: Words) -> Illustration:
        """Draws a game that was ended early, in which nobody is due."""
        return self.illustrate(state, names, say)

    def illustrate_ranked(
        self, state: S, names: Sequence[str], say: Words, ranking: Ranking
    ) -> Illustration:
        """Draws a finished game that its table ranks otherwise than its rules do.

        A game whose last picture crowns anyone must crown `ranking.winners` alone.
        """
        return self.illustrate_stopped(state, names, say)

    def nicknames(self, state: S, say: Words) -> Sequence[str]:
        """Names each seat, in a game whose seats do not go by their holders' names."""
        return ()

    def decides_together(self, scene: Scene[S]) -> bool:
        """Says whether the seats that are due make one choice, so that none of them is next."""
        return False

    def emoji_summary(self, state: S) -> str:
        """Sums up the first seat's daily, without giving its deal away."""
        return ""

    def watch(self, scene: Scene[S], payload: Payload) -> Screen | None:
        """Shows something to a person with no seat. If it gives None, the press seats them."""
        return None

    def seat_behind(self, scene: Scene[S], payload: Payload) -> int | None:
        """Says which seat a press is made for, or None if the control is never out of date."""
        return scene.mine[0]

    def lasts_a_chapter(self, payload: Payload) -> bool:
        """Says whether a control means the same for a whole chapter, and not only for a moment."""
        return False

    def panel_after(self, scene: Scene[S], payload: Payload) -> Payload:
        """Names the panel to show after this press, if any, by the payload that opens it."""
        return ()


AnyPresenter = Presenter[Any, Any]
