"""A finished game as one animated picture."""

import io
from collections.abc import Sequence

from PIL import Image

from rendering import PRESENTERS, illustrate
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
    count = min(len(positions), MOST_FRAMES)
    frames: list[Image.Image] = []
    for number in range(count):
        position, names = positions[number * (len(positions) - 1) // max(count - 1, 1)]
        state = GAMES[game].codec.load_position(position, box)
        if ranking and GAMES[game].outcome(state):
            illustration = PRESENTERS[game].illustrate_ranked(state, names, Words(locale), ranking)
        else:
            illustration = illustrate(state, names, locale)
        half = illustration.paint().reduce(2)
        if frames and half.size != frames[0].size:  # A crowded board is taller.
            half = half.resize(frames[0].size)
        frames.append(indexed(half, illustration.palette()))

    while len(gif := _animate(frames)) > limit and len(frames) > 1:
        frames = frames[::-2][::-1]
    return gif


def _animate(frames: list[Image.Image]) -> bytes:
    buffer, durations = io.BytesIO(), [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
    first, *others = frames
    first.save(buffer, "GIF", save_all=True, append_images=others, duration=durations, loop=0)
    return buffer.getvalue()
