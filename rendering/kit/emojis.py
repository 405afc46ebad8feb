"""Art, made into an emoji."""

import io

from PIL import Image, ImageFilter, ImageOps

from rendering.kit.colours import CREAM

SIZE = 128  # Discord asks for a square of this many pixels.
DRAWN_WIDTH = 160  # Most art has a margin, which is trimmed.
RIM = 3  # A pale rim keeps the dark outline apart from Discord's dark theme.
SPREAD = [min(8 * level, 255) for level in range(256)]


def emoji_png(art: Image.Image) -> bytes:
    """The art is trimmed and fills the square, since text shows an emoji at only 22 pixels."""
    art = ImageOps.contain(art.crop(art.getbbox()), (SIZE - 2 * RIM,) * 2, Image.Resampling.LANCZOS)
    centred = Image.new("RGBA", (SIZE, SIZE))
    centred.paste(art, ((SIZE - art.width) // 2, (SIZE - art.height) // 2))
    emoji = Image.new("RGBA", centred.size, CREAM)
    emoji.putalpha(centred.getchannel("A").filter(ImageFilter.BoxBlur(RIM)).point(SPREAD))
    emoji.alpha_composite(centred)
    emoji.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
