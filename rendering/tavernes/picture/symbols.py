"""The small pictures that every part shares: things, tokens with a number, and bonuses."""

from functools import lru_cache
from typing import Literal

from PIL import Image

from rendering.kit import SMALLEST_TEXT, Canvas, lettering, rasterise, sprite, svg
from rendering.kit.colours import GOLD, INK, WHITE
from rendering.tavernes.picture.colours import OAK, PINE
from rendering.tavernes.picture.people import ROLES, bust
from rules.tavernes.box import Bonus

Token = Literal["coin", "beer", "points", "counter", "monastery", "cards"]
# Where each token has room for its number, in hundredths of its size from its middle.
BLANKS = {"beer": (-4, 13), "counter": (0, 24), "cards": (7, 0), "monastery": (24, 22)}
SCALLOP = 22


def icon(name: str, size: int) -> Image.Image:
    """A tavern card, a tile, or any of the game's sprites."""
    if name == "table":
        return table(size, size * 7 // 10, GOLD)
    return bust(ROLES[name], size) if name in ROLES else sprite(f"tavernes/{name}", size)


@lru_cache(maxsize=96)
def table(w: int, h: int, cloth: str) -> Image.Image:
    """Of any proportions, so that a crowded room can have narrow ones."""
    side, top = min(w // 8, max(w - 120, w // 6) // 3), min(h // 5, 18)
    count = max((w - 2 * side) // SCALLOP, 3)
    step = (w - 2 * side) / count
    hem = f"q{-step / 2} 10 {-step} 0" * count
    parts = [
        f'<path d="M{side / 2} {top}h12V{h - 2}h-12ZM{w - side / 2} {top}h-12V{h - 2}h12Z" '
        f'fill="{OAK}"/>',
        f'<path d="M{side} 2H{w - side}L{w - 2} {top}v{top * 0.7}H2V{top}Z" fill="{PINE}"/>',
        f'<path d="M{side * 1.6} 2H{w - side * 1.6}L{w - side} {top}V{h - 9}{hem}V{top}Z" '
        f'fill="{cloth}"/>',
    ]
    return rasterise(svg(w, h, parts, stroke=3 if w > 60 else 2), w)


@lru_cache(maxsize=384)
def token(kind: Token, amount: int, size: int = 50) -> Image.Image:
    """A coin, a tankard, a shield... with a number on it."""
    art = sprite("common/cards", size) if kind == "cards" else icon(kind, size)
    height = max(size * 6 // 10 if amount < 100 else 0, SMALLEST_TEXT)
    light = kind in ("points", "monastery")
    number = lettering(str(amount), height, WHITE if light else INK, outline=2 * light)
    dx, dy = (size * hundredths // 100 for hundredths in BLANKS.get(kind, (0, 0)))
    w, h = max(size, number.width + 2 * abs(dx)), size + 8
    image = Image.new("RGBA", (w, h))
    image.alpha_composite(art, ((w - size) // 2, 4))
    image.alpha_composite(number, ((w - number.width) // 2 + dx, (h - number.height) // 2 + dy))
    return image


def bonus_icon(bonus: Bonus, size: int) -> Image.Image:
    if bonus.kind == "coins":
        return token("coin", bonus.amount, size)
    if bonus.kind == "monk":
        return token("monastery", bonus.amount, size)
    return icon(bonus.kind, size)


def draw_count(canvas: Canvas, count: int, x: int, y: int) -> None:
    canvas.text(f"×{count}", x, y, fill=WHITE, outline=3)
