"""The tavern folk, each built from parts."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from rendering.kit import rasterise, svg
from rules.tavernes.box import Box

SKINS = ("#ffd2a8", "#e0a273", "#ffdcc0", "#a86b48")
HAIRS = ("#6b3f32", "#e07a30", "#e9e4f0", "#f4c454", "#4a3550")
CLOTHES = ("#3fa9a0", "#dc5a48", "#5b8fdc", "#7fb04a", "#e0629a", "#f59a2e", "#8d62d6")

FRINGE = '<path d="M25 44C18 8 82 8 75 44Q62 40 54 28 42 42 25 44Z" fill="{hair}"/>'
# What goes behind the head, then in front of it.
HEADS = {
    "cap": (
        "",
        '<path d="M62 22Q70 2 88 4 84 20 62 24Z" fill="#fff6df"/>'
        '<path d="M18 36Q26 8 54 10 76 14 80 36 50 28 18 36Z" fill="{cloth}"/>',
    ),
    "plaits": (
        '<path d="M26 40C8 52 12 76 20 82 32 74 32 56 30 44ZM74 40C92 52 88 76 '
        '80 82 68 74 68 56 70 44Z" fill="{hair}"/>',
        FRINGE,
    ),
    "tonsure": (
        "",
        '<path d="M24 46Q18 30 30 26 50 36 70 26 82 30 76 46 70 36 50 38T24 46Z" fill="{hair}"/>',
    ),
    "bun": ('<circle cx="50" cy="14" r="12" fill="{hair}"/>', FRINGE),
    "brim": (
        "",
        '<path d="M30 28 35 6H65L70 28Z" fill="{cloth}"/>'
        '<ellipse cx="50" cy="29" rx="37" ry="6" fill="{cloth}"/>',
    ),
    "crown": (
        '<path d="M26 30Q12 52 20 68H80Q88 52 74 30Z" fill="{hair}"/>',
        '<path d="M27 31 22 6 38 17 50 3 62 17 78 6 73 31Z" fill="#ffc531"/>'
        '<circle cx="50" cy="22" r="4" fill="#f0454f" stroke-width="2"/>',
    ),
    "scarf": (
        '<path d="M72 34 92 26 88 40 94 50Z" fill="#ffffff"/>',
        '<path d="M24 40C20 8 80 8 76 40Q50 28 24 40Z" fill="#ffffff"/>',
    ),
}
WHISKERS = {
    "": "",
    "beard": '<path d="M25 50Q24 84 50 86 76 84 75 50 66 60 50 55 34 60 25 50Z" fill="{hair}"/>',
    "moustache": '<path d="M50 54Q38 50 28 60 40 66 50 59 60 66 72 60 62 50 50 54Z" '
    'fill="{hair}" stroke-width="2.5"/>',
}
PROPS = {
    "": "",
    "tray": '<path d="M70 56H88V80H70ZM88 62h6v11h-6" fill="#f59a2e"/>'
    '<path d="M68 58Q64 46 74 48 80 42 84 48 94 48 90 58Z" fill="#ffffff"/>'
    '<path d="M60 82H97" stroke-width="6"/>',
    "plate": '<circle cx="76" cy="79" r="19" fill="#ffffff"/>'
    '<circle cx="76" cy="79" r="10" fill="none" stroke="#58aee8"/>'
    '<g fill="#c8f0ff" stroke-width="2"><circle cx="12" cy="58" r="8"/>'
    '<circle cx="9" cy="38" r="5"/></g>',
    "tankard": '<path d="M68 70H88V96H68ZM88 76h7v13h-7" fill="#f59a2e"/>'
    '<path d="M66 72Q62 60 72 62 78 56 83 62 94 62 90 72Z" fill="#ffffff"/>',
    "keg": '<circle cx="76" cy="78" r="20" fill="#8d88a8"/>'
    '<circle cx="76" cy="78" r="14" fill="#d99a55"/><path d="M76 82h.1" stroke-width="6"/>',
    "cross": '<path d="M50 80V96M43 86H57" stroke="#ffc531" stroke-width="4.5"/>',
    "ermine": '<path d="M16 84Q22 70 36 70L50 82 64 70Q78 70 84 84 50 104 16 84Z" '
    'fill="#ffffff"/><path d="M30 81v3M50 88v2M70 81v3"/>',
}


@dataclass(frozen=True)
class Appearance:
    head: str
    whiskers: str
    skin: str
    hair: str
    cloth: str
    prop: str = ""


ROLES = {
    "waitress": Appearance("plaits", "", SKINS[0], HAIRS[3], CLOTHES[1], "tray"),
    "dishwasher": Appearance("scarf", "", SKINS[3], HAIRS[4], CLOTHES[2], "plate"),
    "monk": Appearance("tonsure", "", SKINS[2], HAIRS[0], "#96582f", "cross"),
    "supplier": Appearance("cap", "beard", SKINS[1], HAIRS[4], CLOTHES[3], "keg"),
    "merchant": Appearance("brim", "moustache", SKINS[0], HAIRS[1], CLOTHES[0], "tankard"),
    "guest": Appearance("cap", "moustache", SKINS[0], HAIRS[0], CLOTHES[0]),
    "noble": Appearance("crown", "moustache", SKINS[2], HAIRS[2], CLOTHES[6], "ermine"),
}
MEN = (("cap", "moustache"), ("brim", "beard"), ("tonsure", "beard"), ("brim", ""), ("cap", ""))
WOMEN = (("bun", ""), ("plaits", ""), ("scarf", ""))
# A guest's name is all there is to go by: most women are "someone la something".
FEMININE_WORDS = {"la", "Margot", "Aliénor", "Célestine"}


def guest_appearance(box: Box, card: int) -> Appearance:
    if card == box.noble:
        return ROLES["noble"]
    heads = MEN if FEMININE_WORDS.isdisjoint(box.guests[card].name.split()) else WOMEN
    head, whiskers = heads[card % len(heads)]
    return Appearance(
        head=head,
        whiskers=whiskers,
        skin=SKINS[card % len(SKINS)],
        # Shifted on each lap, or the hair would always go with the same head.
        hair=HAIRS[(card + card // len(HAIRS)) % len(HAIRS)],
        cloth=CLOTHES[card % len(CLOTHES)],
    )


@lru_cache(maxsize=256)
def bust(appearance: Appearance, width: int) -> Image.Image:
    behind, in_front = HEADS[appearance.head]
    parts = [
        '<path d="M12 98Q12 68 50 68T88 98Z" fill="{cloth}"/>',
        '<path d="M38 70 50 84 62 70Z" fill="#fff6df" stroke-width="2.5"/>',
        behind,
        '<g fill="{skin}"><circle cx="24" cy="48" r="5"/><circle cx="76" cy="48" r="5"/>',
        '<ellipse cx="50" cy="45" rx="26" ry="28"/></g>',
        '<path d="M33 54h.1M67 54h.1" stroke="#f58f80" stroke-width="9"/>',
        WHISKERS[appearance.whiskers] if appearance.whiskers == "beard" else "",
        '<path d="M42 60H58Q56 68 50 68T42 60Z" fill="#c93d5a" stroke-width="2"/>',
        WHISKERS[appearance.whiskers] if appearance.whiskers == "moustache" else "",
        '<path d="M40 44v2M60 44v2" stroke-width="5"/>',
        '<ellipse cx="50" cy="52" rx="5" ry="4" fill="#f58f80" stroke-width="2"/>',
        in_front,
        PROPS[appearance.prop],
    ]
    source = svg(100, 100, parts, stroke=3)
    return rasterise(
        source.format(skin=appearance.skin, hair=appearance.hair, cloth=appearance.cloth), width
    )
