"""A finished game as one animated picture."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap

from PIL import Image

from rendering import PRESENTERS, illustrate
from rendering.kit import Illustration
from rendering.kit.canvas import WIDTH, Canvas, next_frame
from rendering.kit.packing import Art, Packed
from rendering.kit.palettes import indexed
from rendering.review.gif import animate
from rendering.screen import Screen
from rendering.words import Words
from rules import GAMES
from rules.game import Ranking

MOST_FRAMES = 120
UNPACKED_SPRITES = 64
FRAME_MS, LAST_FRAME_MS = 700, 5000


def caption(say: Words, game: str) -> Screen:
    return Screen(heading=say("replay-caption", title=say(f"{game}-title")))


def animate_game(
    game: str,
    box: bytes,
    positions: Sequence[tuple[bytes, list[str]]],
    locale: str,
    limit: int,
    ranking: Ranking | None = None,
) -> bytes:
    """A GIF of at most `limit` bytes, from positions with their names. Run it in a worker."""

    def illustration(position: bytes, names: list[str]) -> Illustration:
        state = GAMES[game].codec.load_position(position, box)
        if ranking and GAMES[game].outcome(state):
            return PRESENTERS[game].illustrate_ranked(state, names, Words(locale), ranking)
        return illustrate(state, names, locale)

    count = min(len(positions), MOST_FRAMES)
    shown = [positions[n * (len(positions) - 1) // max(count - 1, 1)] for n in range(count)]
    while True:
        durations = [FRAME_MS] * (len(shown) - 1) + [LAST_FRAME_MS]
        gif = animate(_frames(starmap(illustration, shown)), durations)
        if len(gif) <= limit or len(shown) == 1:
            return gif
        shown = shown[::-2][::-1]


class _Easel:
    """Frames share their art and their memory, which spares a third of a long replay's time."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH, 0))
        self._unpack = lru_cache(UNPACKED_SPRITES)(Packed.unpack)

    def paint(self, illustration: Illustration) -> Image.Image:
        """The next frame overwrites this one."""
        next_frame.start = self._blank
        try:
            return illustration.paint()
        finally:
            next_frame.start = None

    def _blank(self, height: int, colour: str) -> Canvas:
        if height != self._image.height:
            self._image = Image.new("RGB", (WIDTH, height))
        self._image.paste(colour, (0, 0, WIDTH, height))
        return _EaselCanvas(self._image, unpack=self._unpack)


@dataclass(frozen=True, kw_only=True)
class _EaselCanvas(Canvas):
    unpack: Callable[[Packed], Image.Image]

    def _paste(self, picture: Art, left: int, top: int, *, blend: bool) -> None:
        image = self.unpack(picture) if isinstance(picture, Packed) else picture
        super()._paste(image, left, top, blend=blend)


def _frames(illustrations: Iterable[Illustration]) -> Iterator[Image.Image]:
    size, easel = None, _Easel()
    for illustration in illustrations:
        palette = illustration.palette()  # It is built before the easel holds any memory.
        half = easel.paint(illustration).reduce(2)
        size = size or half.size  # A crowded board is taller.
        yield indexed(half.resize(size), palette)
