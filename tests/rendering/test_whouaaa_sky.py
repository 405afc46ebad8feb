"""Planets' looks, in a game and in the sky."""

import pytest
from msgspec.structs import replace
from PIL import ImageColor

from rendering import album, illustrate
from rendering.presenter import Keepsake
from rendering.whouaaa.picture.planets import GROUNDS, Look
from rendering.words import Words
from rules import GAMES
from rules.whouaaa.state import LOOKS
from tests.rendering.pictures import assert_small_and_true, fits_discord

GAME = GAMES["whouaaa"]


def sky(looks, name="Noé"):
    kept = [Keepsake((look, look % 5, 4), [name, name], with_computers=True) for look in looks]
    return album.page(Words("fr"), "whouaaa", kept, 0).picture


def test_every_look_is_another_and_says_nothing_of_the_pile():
    assert len({Look.of(number) for number in range(LOOKS)}) == LOOKS
    starts = [GAME.start(2, seed) for seed in range(300)]
    assert len({state.look for state in starts}) > 150
    for ground in GROUNDS:
        tops = {state.pile[0] for state in starts if Look.of(state.look).ground == ground}
        assert len(tops) >= len(set(GAME.standard_box.tiles)) - 1


@pytest.mark.parametrize("number", range(49, 6 * 55, 55))
def test_a_planet_has_the_same_true_colours_in_its_game_and_in_the_sky(number):
    look, state = Look.of(number), replace(GAME.start(2, 1), look=number)
    wanted = {ImageColor.getrgb(look.ground.main), ImageColor.getrgb(look.tint.deep)}
    for picture in (illustrate(state, ["Ana", "Bo"], "en"), sky([number])):
        assert_small_and_true(picture)
        assert wanted <= {
            colour for count, colour in picture.paint().getcolors(10**5) if count > 999
        }


@pytest.mark.parametrize("count", [0, 2, 10, 500, 2500])
def test_a_sky_of_any_size_fits_a_phone(count):
    picture = sky([number % LOOKS for number in range(count)], "W" * 32)
    assert len(picture.png()) < 200_000 and picture.paint().height <= 1420
    assert fits_discord(picture.alt)
