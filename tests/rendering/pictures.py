"""What every game's picture must do."""

import io
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from PIL import Image, ImageChops

from rendering.kit import Illustration


def fits_discord(alt: str) -> bool:
    return 0 < len(alt.encode("utf-16-le")) // 2 <= 1024


def assert_small_and_true(illustration: Illustration) -> None:
    png = illustration.png()

    assert len(png) < 200_000
    frame, shown = illustration.paint(), Image.open(io.BytesIO(png)).convert("RGB")
    errors = ImageChops.difference(frame, shown).convert("L").histogram()
    assert sum(errors[:2]) > 0.85 * sum(errors)  # All but the edges.
    assert sum(errors[25:]) < 0.002 * sum(errors)


def assert_threads_agree(illustration: Illustration) -> None:
    with ThreadPoolExecutor(4) as pool:
        files = set(pool.map(Illustration.png, [illustration] * 8))

    assert files == {illustration.png()}


def assert_names_fall_back(picture: Callable[[Sequence[str]], Illustration], locale: str) -> None:
    """The second seat shows its name, or its number if it is open or the font cannot spell it."""
    fallback = {"en": "Player 2", "fr": "Joueur 2"}[locale]
    named, numbered, open_seat, japanese = (
        picture(["Ana", name]) for name in ("Bo", fallback, "", "さくら")
    )

    assert named.paint() != numbered.paint() == open_seat.paint() == japanese.paint()
    assert fallback in open_seat.alt
    assert "さくら" in japanese.alt
