"""A finished game as one animated picture."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap

from PIL import Image

from rendering import PRESENTERS, illustrate
from rendering.kit import Illustration
from rendering.kit.palettes import indexed
from rendering.screen import Screen
from rendering.words import Words
from rules import GAMES
from rules.game import Ranking

MOST_FRAMES = 120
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
        gif = _animate(_frames(starmap(illustration, shown)), len(shown))
        if len(gif) <= limit or len(shown) == 1:
            return gif
        shown = shown[::-2][::-1]


def _frames(illustrations: Iterable[Illustration]) -> Iterator[Image.Image]:
    """They are painted one at a time, since Pillow keeps its own copy of each."""
    size = None
    for illustration in illustrations:
        half = illustration.paint().reduce(2)
        size = size or half.size  # A crowded board is taller.
        yield indexed(half.resize(size), illustration.palette())


def _animate(frames: Iterator[Image.Image], count: int) -> bytes:
    buffer, durations = io.BytesIO(), [FRAME_MS] * (count - 1) + [LAST_FRAME_MS]
    first = next(frames)
    first.save(buffer, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return buffer.getvalue()
