"""A GIF written frame by frame. Pillow's `save` keeps them all, which takes 35 MB for a replay."""

from collections.abc import Iterable

from PIL import GifImagePlugin, Image, ImageChops

END_OF_FILE = b";"
ONE_PIXEL = (0, 0, 1, 1)


def animate(frames: Iterable[Image.Image], durations: Iterable[int]) -> bytes:
    """The frames are indexed and of one size. Durations are in milliseconds."""
    parts: list[bytes] = []
    shown = None
    for frame, duration in zip(frames, durations, strict=True):
        colours = frame.convert("RGB")
        if shown:
            parts += _changes(frame, ImageChops.difference(shown, colours), duration)
        else:
            header, _ = GifImagePlugin.getheader(frame, info={"loop": 0})
            parts += header + GifImagePlugin.getdata(frame, duration=duration)
        shown = colours
    return b"".join([*parts, END_OF_FILE])


def _changes(frame: Image.Image, difference: Image.Image, duration: int) -> list[bytes]:
    """What has not changed is cropped away, or made transparent, which compresses best."""
    box = difference.getbbox() or ONE_PIXEL
    patch, options = frame.crop(box), {"duration": duration, "include_color_table": True}
    if 0 in (uses := patch.histogram()):
        options["transparency"] = spare = uses.index(0)
        red, green, blue = difference.crop(box).split()
        changed = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        patch.paste(spare, mask=changed.point(lambda gap: 0 if gap else 255))
    return GifImagePlugin.getdata(patch, box[:2], **options)
