"""A game's signs as files for Discord. Each is named after its art, so new art has a new name."""

import re
import sys
from collections.abc import Iterator
from hashlib import blake2b
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple

from rendering import PRESENTERS
from rendering.kit.emojis import DRAWN_WIDTH, emoji_png
from rules.registry import data_of

OUR_NAME = re.compile(r"\w+_[0-9a-f]{6}")


class EmojiFile(NamedTuple):
    name: str
    png: bytes


def draw_emojis(game: str) -> dict[str, EmojiFile]:
    """Each file comes under its sign's name."""
    presenter, drawn = PRESENTERS[game], {}
    for sign in presenter.signs:
        png = emoji_png(presenter.draw_sign(sign, DRAWN_WIDTH))
        drawn[sign.name] = EmojiFile(f"{sign.name}_{blake2b(png, digest_size=3).hexdigest()}", png)
    return drawn


def source_of(game: str) -> str:
    """Digest the code and the art that a game's emojis are drawn from, without drawing them."""
    presenter = PRESENTERS[game]
    module = sys.modules[type(presenter).__module__]
    code = files(module.__package__) if module.__package__ else Path(str(module.__file__))
    art = data_of(game).joinpath(f"art/{game}"), files("data").joinpath("art/common")
    digest = blake2b(" ".join(sign.name for sign in presenter.signs).encode(), digest_size=16)
    for root in (code, files("rendering.kit"), *art):
        for file in _files_in(root):
            digest.update(file.read_bytes())
    return digest.hexdigest()


def _files_in(path: Traversable) -> Iterator[Traversable]:
    if path.is_file():
        yield path
    elif path.is_dir() and path.name != "__pycache__":
        for child in sorted(path.iterdir(), key=lambda child: child.name):
            yield from _files_in(child)
