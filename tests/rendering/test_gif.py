import io
from random import Random

import pytest
from PIL import Image, ImageSequence

from rendering.review.gif import animate


def noise(rng, colours):
    frame = Image.frombytes("P", (64, 48), bytes(rng.choices(range(colours), k=64 * 48)))
    frame.putpalette(rng.randbytes(3 * 256))
    return frame


@pytest.mark.parametrize("colours", [2, 200, 256])
def test_every_frame_reads_back_as_it_was_and_lasts_as_long(colours):
    rng = Random(colours)
    first, unrelated = noise(rng, colours), noise(rng, colours)
    touched = first.copy()
    touched.paste(1, (5, 5, 9, 9))
    touched.paste(0, (40, 30, 50, 33))
    frames, durations = [first, touched, touched, unrelated, first], [700, 100, 200, 700, 5000]
    expected = [frame.convert("RGB").tobytes() for frame in frames]

    gif = Image.open(io.BytesIO(animate(frames, durations)))

    assert gif.info["loop"] == 0
    read = [(f.convert("RGB").tobytes(), f.info["duration"]) for f in ImageSequence.Iterator(gif)]
    assert read == list(zip(expected, durations, strict=True))


def test_what_has_not_changed_takes_little_room():
    first = noise(Random(1), 200)
    corners = first.copy()
    corners.putpixel((0, 0), 201)
    corners.putpixel((63, 47), 201)
    alone = len(animate([first], [700]))
    assert len(animate([first, corners], [700, 700])) < 1.3 * alone
