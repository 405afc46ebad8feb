"""The small pictures that every part shares: things, tokens with a number, and bonuses."""

from functools import lru_cache
from typing import Literal

from PIL import Image

from rendering.kit import SMALLEST_TEXT, Canvas, lettering, sprite
from rendering.kit.colours import INK, WHITE
from rendering.tavernes.picture.people import ROLES, bust, guest_appearance
from rules.tavernes.box import Bonus, Box, Card
from rules.tavernes.spaces import Gain

Token = Literal["coin", "beer", "points", "counter", "steps", "cards"]
# Where each token has room for its number, in hundredths of its size from its middle.
BLANKS = {"beer": (-4, 13), "counter": (0, 24), "cards": (7, 0), "steps": (0, 20)}


def icon(name: str, size: int) -> Image.Image:
    """Returns the picture of a tavern card, a tile, or any other of the game's sprites."""
    return bust(ROLES[name], size) if name in ROLES else sprite(f"tavernes/{name}", size)


def card_icon(box: Box, card: Card, size: int) -> Image.Image:
    return icon(card, size) if isinstance(card, str) else bust(guest_appearance(box, card), size)


@lru_cache(maxsize=384)
def token(kind: Token, amount: int, size: int = 50) -> Image.Image:
    """Draws a coin, a tankard or another token, with a number on it."""
    art = sprite("common/cards" if kind == "cards" else f"tavernes/{kind}", size)
    height = max(size * (6 if amount < 100 else 4) // 10, SMALLEST_TEXT)
    # Two dark digits would run into a tankard's outline.
    light = kind == "points" or (kind == "beer" and amount > 9)
    number = lettering(str(amount), height, WHITE if light else INK, outline=2 if light else 0)
    dx, dy = (size * hundredths // 100 for hundredths in BLANKS.get(kind, (0, 0)))
    w, h = max(size, number.width + 2 * abs(dx)), size + 8
    image = Image.new("RGBA", (w, h))
    image.alpha_composite(art, ((w - size) // 2, 4))
    corner = (w - number.width) // 2 + dx, (h - number.height) // 2 + dy
    image.alpha_composite(number.unpack(), corner)
    return image


def gain_token(gain: Gain, size: int) -> Image.Image:
    """A die yields only one kind of thing, so one token shows its gain."""
    return token("beer" if gain.beer else "steps" if gain.steps else "coin", sum(gain), size)


def bonus_icon(bonus: Bonus, size: int) -> Image.Image:
    if bonus.kind == "coins":
        return token("coin", bonus.amount, size)
    if bonus.kind == "monk":
        return token("steps", bonus.amount, size)
    return icon(bonus.kind, size)


def draw_count(canvas: Canvas, count: int, x: int, y: int) -> None:
    canvas.text(f"×{count}", x, y, fill=WHITE, outline=3)
