"""The signs that a game writes in its messages, which Discord can show as the game's own art."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Self

from rendering.scene import VERBATIM

LONGEST_NAME = 24  # Discord allows 32, and an emoji's name ends with a digest of its art.
NAME = re.compile(rf"\w{{1,{LONGEST_NAME}}}", re.ASCII)

# Discord shows no art in code or in a link's label.
_LITERAL = r"\\.|```.*?```|`[^`]*`|\[[^\[\]]*\]\(http"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"


class Sign(str):
    """A sign is a Unicode emoji that knows which art it stands for.

    A sign that Unicode lacks is the empty string, which only a control can show.

    >>> pawn = Sign("🔴", "pawn", 0)
    >>> pawn, pawn.name
    ('🔴', 'pawn_0')
    """

    subject: tuple[str | int, ...]
    stays: bool  # The Unicode emoji moves to the control's label when the art takes its place.

    def __new__(cls, unicode: str, *subject: str | int, stays: bool = False) -> Self:
        sign = super().__new__(cls, unicode)
        sign.subject, sign.stays = subject, stays
        return sign

    @property
    def name(self) -> str:
        return "_".join(map(str, self.subject))


def named(unicode: Mapping[str, str]) -> dict[str, Sign]:
    return {name: Sign(emoji, name) for name, emoji in unicode.items()}


def pawns(marks: Sequence[str]) -> list[Sign]:
    return [Sign(mark, "pawn", seat) for seat, mark in enumerate(marks)]


def with_art(texts: Sequence[str], art: Mapping[str, str], limit: int) -> list[str]:
    """Write each sign as `art` says. The commonest stay as they are if the texts grow too long."""
    if not art:
        return list(texts)
    signs = "|".join(map(re.escape, sorted(art, key=len, reverse=True)))
    pattern = re.compile(
        f"{_LITERAL}|(?<!\u200d)({signs})(?![{VERBATIM}\u200d\ufe0f{_SKIN_TONES}])", re.DOTALL
    )
    counts = Counter(sign for text in texts for sign in pattern.findall(text) if sign)
    room = limit - sum(len(text.encode("utf-16-le")) // 2 for text in texts)
    shown = {}
    for sign, count in reversed(counts.most_common()):
        room -= count * (len(art[sign]) - len(sign))
        if room >= 0:
            shown[sign] = art[sign]
    return [pattern.sub(lambda found: shown.get(found[1], found[0]), text) for text in texts]
