"""The drawing kit."""

import io
import pickle
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from rendering.kit import (
    SMALLEST_TEXT,
    Canvas,
    Illustration,
    Packed,
    Rect,
    build_palette,
    frames,
    lettering,
    name_tag,
    new_frame,
    pawn,
    sprite,
)
from rendering.kit.palettes import indexed

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def test_a_panel_has_a_fill_an_edge_and_round_corners() -> None:
    canvas = Canvas.blank(100, "white")

    canvas.panel(Rect(10, 10, 200, 60), "#ff0000", radius=20, edge="#0000ff")

    pixel = canvas.image.getpixel
    assert {pixel((x, 40)) for x in range(13, 207)} == {RED}
    assert {pixel((100, y)) for y in range(13, 67)} == {RED}
    assert {pixel(point) for point in ((10, 40), (209, 40), (100, 10), (100, 69))} == {BLUE}
    assert {pixel(point) for point in ((10, 10), (209, 69), (210, 40), (100, 70))} == {WHITE}


def test_a_canvas_below_counts_from_its_own_top() -> None:
    shifted, plain = Canvas.blank(200, "white"), Canvas.blank(200, "white")

    shifted.below(60).below(40).label("Gate", 100, 30)
    plain.label("Gate", 100, 130)

    assert shifted.image == plain.image


def test_text_too_small_for_a_phone_is_refused() -> None:
    assert SMALLEST_TEXT >= 29
    with pytest.raises(ValueError, match="unreadable"):
        lettering("Gate", SMALLEST_TEXT - 1)


def test_french_spaces_are_drawn_as_spaces() -> None:
    assert lettering("Oui\u202f!\u00a0:", 40) == lettering("Oui ! :", 40)


@pytest.mark.parametrize("name", ["", "  ", "さくら", "さくら!", "🐸", "...", "\u202e"])
def test_a_name_that_the_font_cannot_spell_falls_back(name: str) -> None:
    assert name_tag(name, "Player 1", 300) == name_tag("Player 1", "?", 300)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Noé 🐸", "Noé"),
        ("Léa ツ", "Léa"),
        ("メMaxメ", "Max"),
        ("𝓩𝓸𝓮", "Zoe"),
        ("Ana\nBo", "Ana Bo"),
        ("Bq" + "\u0336" * 30, "Bq"),
    ],
)
def test_a_name_does_without_its_ornaments(name: str, shown: str) -> None:
    assert name_tag(name, "Player 1", 300) == name_tag(shown, "Player 2", 300)


def test_other_alphabets_are_drawn() -> None:
    assert name_tag("Женя", "Player 1", 300) != name_tag("Player 1", "?", 300)


@pytest.mark.parametrize("width", [80, 150, 560])
def test_a_long_name_is_cut_to_its_room(width: int) -> None:
    assert width - 40 < name_tag("W" * 32, "Player 1", width).width <= width


def test_pawns_differ_by_outline() -> None:
    assert len({pawn(seat, 60).getchannel("A").tobytes() for seat in range(4)}) == 4


def test_a_sprite_takes_its_colour() -> None:
    assert sprite("common/star", 50, "#ff0000").getpixel((25, 25)) == (*RED, 255)


def test_encoding_keeps_flat_colours_exact() -> None:
    dice = random.Random(1)
    canvas = Canvas.blank(60, "white")
    spots = range(30, 1000, 40)
    for x in spots:
        canvas.disc(x, 30, 38, f"#{dice.randrange(1 << 24):06x}")
    frame = canvas.image

    png = Illustration(lambda: frame, lambda: build_palette([frame]), alt="").png()

    decoded = Image.open(io.BytesIO(png))
    assert (decoded.format, decoded.mode) == ("PNG", "P")
    shown = decoded.convert("RGB")
    assert [shown.getpixel((x, 30)) for x in spots] == [frame.getpixel((x, 30)) for x in spots]


def test_our_png_holds_exactly_the_indexed_frame():
    frame = Image.effect_mandelbrot((333, 77), (-2, -1, 1, 1), 50).convert("RGB")
    palette = build_palette([frame])
    png = Illustration(lambda: frame, lambda: palette, alt="").png()
    Image.open(io.BytesIO(png)).verify()
    read = Image.open(io.BytesIO(png)).convert("RGB")
    assert read.tobytes() == indexed(frame, palette).convert("RGB").tobytes()


def stars():
    canvas = new_frame(80, "black")
    canvas.fill(Rect(500, 0, 500, 80), "white")
    for x in (100, 200, 600, 700):
        canvas.put(sprite("common/star", 51), x, 40)
    return canvas.image


PALETTE = build_palette([stars()])


def sent(paint):
    png = Illustration(paint, lambda: PALETTE, alt="").png()
    return Image.open(io.BytesIO(png)).convert("RGB")


@pytest.mark.parametrize("x", [-99, -10, 500, 995, 1099])
@pytest.mark.parametrize("y", [-99, -10, 40, 75, 199])
def test_a_frame_is_sent_as_it_would_be_in_true_colours_even_over_its_edges(x, y):
    def paint():
        canvas = new_frame(80, "black")
        canvas.below(y).lay(Image.new("RGB", (60, 30), "white"), x - 40)
        canvas.below(7).fill(Rect(x - 5, y - 9, 40, 20), "white")
        canvas.put(sprite("common/star", 50), x, y)
        return canvas.image

    assert sent(paint) == indexed(paint(), PALETTE).convert("RGB")


def test_a_sprite_is_blended_again_on_another_background_and_only_then(monkeypatch):
    blends, keep = [], frames.PatchCache.keep
    monkeypatch.setattr(frames.PatchCache, "keep", lambda *kept: blends.append(keep(*kept)))

    assert sent(stars) == indexed(stars(), PALETTE).convert("RGB")
    assert len(blends) == 2


def test_patches_keep_to_their_room_and_go_with_their_picture():
    patches, patch = frames.PatchCache(most_bytes=25_000), np.zeros((100, 100), np.uint8)
    picture = Image.new("RGB", (1, 1))
    for key in "abaac":
        patches.keep(key, picture, patch)
    assert [patches.get(key) is patch for key in "abc"] == [True, False, True]

    del picture  # Another may now have its id.
    assert [patches.get(key) for key in "abc"] == [None] * 3


def test_a_frame_keeps_nothing_of_the_one_before():
    def plain(height):
        return lambda: new_frame(height, "black").image

    for height in (40, 80, 3000):
        sent(stars)
        assert sent(plain(height)) == indexed(plain(height)(), PALETTE).convert("RGB")


def test_a_second_frame_in_one_picture_leaves_the_first_alone():
    def paint():
        first = stars()
        new_frame(80, "white")
        return first

    assert sent(paint) == sent(stars)


def test_a_game_that_draws_on_a_blank_canvas_itself_still_has_true_colours():
    def paint():
        canvas = Canvas.blank(20, "black")
        ImageDraw.Draw(canvas.image).point((5, 5), (255, 255, 255))
        return canvas.image

    assert sent(paint).getpixel((5, 5)) == indexed(paint(), PALETTE).convert("RGB").getpixel((5, 5))
    assert sent(paint).getpixel((5, 5)) != sent(paint).getpixel((6, 6))


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_packed_art_is_light_and_paints_the_same_pixels(mode):
    star = sprite("common/star", 300).convert(mode)

    def painting(art):
        canvas = new_frame(80, "white")
        canvas.put(art, 100, 40) if mode == "RGBA" else canvas.lay(art, -100)
        return canvas.image

    light = Packed(star)
    assert len(pickle.dumps(light)) < len(star.tobytes()) / 5
    assert painting(light) == painting(star) != painting(star.rotate(20))
    assert sent(lambda: painting(light)) == sent(lambda: painting(star))
