"""The Whouaaa picture and its description."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageColor

from rendering import PRESENTERS
from rendering.kit import Illustration, Rect, around
from rendering.kit.colours import NIGHT
from rendering.whouaaa import questions
from rendering.whouaaa.names import tile_name
from rendering.whouaaa.picture import illustrate, previews
from rendering.whouaaa.picture.layout import COLUMN, PLANET_X, PlanetGrid
from rendering.whouaaa.questions import Question, What, Where, WhichWay
from rendering.words import LOCALES, Words
from rules.bags import put
from rules.whouaaa import Whouaaa
from rules.whouaaa.box import BLUE, CROSSROADS, YELLOW, Planet, Tile, read_exits, rotations
from rules.whouaaa.moves import Lay
from rules.whouaaa.state import Options, Ship, State
from tests.rendering.pictures import (
    assert_names_fall_back,
    assert_small_and_true,
    assert_threads_agree,
    fits_discord,
)

Scene = tuple[State, Question | None]


def path(exits: str, colour: int | None = None) -> Tile:
    return Tile("path", read_exits(exits), colour)


GAME = Whouaaa()
STRAIGHT, BEND, FORK, LAKE = path("NS"), path("NE"), path("NES"), Tile("lake")
B3, B4, A5, B5, D5 = 11, 16, 20, 21, 23
EMPTY = replace(GAME.start(2, 1), seat=YELLOW)
GRID = PlanetGrid.centred(EMPTY.planet, PLANET_X)
NOTHING = What(draw=False, pool=False, shortcut=False)
YELLOW_SHIP, BLUE_SHIP = Rect(0, 880, 740, 220), Rect(0, 0, 740, 220)


def position(laid: dict[int, Tile], **changes: Any) -> State:
    return replace(EMPTY, cells=tuple(map(laid.get, range(25))), **changes)


def picture(scene: Scene, locale: str = "en", names: Sequence[str] = ("Ana", "Bo")) -> Illustration:
    return illustrate(scene[0], names, Words(locale), scene[1])


def look(state: State, question: Question | None = NOTHING) -> Image.Image:
    return picture((state, question)).paint()


def crop(frame: Image.Image, area: Rect) -> Image.Image:
    return frame.crop((area.x, area.y, area.right, area.bottom))


def shows(frame: Image.Image, colour: tuple[int, int, int]) -> bool:
    """Whether there is a patch of this colour, and not just a pixel of some edge."""
    colours = frame.getcolors(frame.width * frame.height) or []
    return any(found == colour and count > 200 for count, found in colours)


def scenes(planet: Planet, seed: int, pile: tuple[Tile, ...] = EMPTY.pile) -> Iterator[Scene]:
    """Every question of a random game."""
    dice = random.Random(seed)
    state = replace(EMPTY, planet=planet, cells=(None,) * (planet.columns * planet.rows), pile=pile)
    while not state.over:
        yield state, questions.first_question(state)
        move = dice.choice(GAME.legal_moves(state))
        if isinstance(move, Lay):
            yield state, questions.which_way(state, move.tile, move.cell)
        elif not state.drawn:
            yield state, questions.where_shortcut(state)
        state, _ = GAME.apply(state, move)
    yield state, None


BASE = position({B5: STRAIGHT}, pool=(BEND, LAKE))
DRAWN = replace(BASE, drawn=BEND)
CROWDED = replace(
    EMPTY,
    planet=Planet(6, 6, (1, 6)),
    cells=tuple(Tile("path", cell % 15 + 1, cell % 2) for cell in range(36)),
    pool=(path("NS", YELLOW), path("NE", BLUE)) * 6,
)
EXTREMES: dict[str, Scene] = {
    "twelve in the pool": (CROWDED, What(draw=True, pool=True, shortcut=True)),
    "24 costly targets": (CROWDED, Where(None, tuple(range(24)), costly=tuple(range(24)))),
    "24 vacancies": (replace(CROWDED, seat=BLUE), Where(LAKE, tuple(range(24)), swallow=True)),
    "four ways": (CROWDED, WhichWay(FORK, 14, rotations(FORK.exits))),
    "the end": (replace(CROWDED, ships=(Ship(houses=0), Ship(houses=0))), None),
}


def shipped(seat: int, **changes: Any) -> State:
    return replace(BASE, ships=put(BASE.ships, seat, Ship(**changes)))


# Two scenes, and the only area where their pictures may differ.
FEATURES: dict[str, tuple[Scene, Scene, Rect]] = {
    "die": ((BASE, NOTHING), (BASE, What(True, False, False)), Rect(780, 100, 160, 160)),
    "letters": ((BASE, NOTHING), (BASE, What(False, True, False)), Rect(742, 300, 104, 290)),
    "rainbow": ((BASE, NOTHING), (BASE, What(False, False, True)), Rect(630, 600, 370, 400)),
    "rainbow on the ship": (
        (BASE, What(True, False, False)),
        (BASE, What(True, False, True)),
        YELLOW_SHIP,
    ),
    "dead end": (
        (BASE, Where(BEND, (B4,))),
        (BASE, Where(BEND, (B4,), dead_ends=(B4,))),
        GRID.cell_rect(B4),
    ),
    "dead-end way": (
        (BASE, WhichWay(BEND, B4, (6, 12))),
        (BASE, WhichWay(BEND, B4, (6, 12), dead_ends=(12,))),
        Rect(700, 506, 300, 250),
    ),
    "yum": ((BASE, Where(LAKE, ())), (BASE, Where(LAKE, (), swallow=True)), COLUMN.inset(-8)),
    "back": ((DRAWN, Where(BEND, ())), (BASE, Where(BEND, ())), Rect(890, 1000, 110, 100)),
    "held tile": ((BASE, Where(BEND, ())), (BASE, Where(LAKE, ())), COLUMN),
    "gap": ((BASE, Where(BEND, ())), (BASE, Where(BEND, (), place=0)), Rect(849, 307, 136, 136)),
    "marker": ((BASE, Where(BEND, (B4,))), (BASE, Where(BEND, (B4, D5))), GRID.cell_rect(D5)),
    "cost": (
        (position({B5: STRAIGHT}), Where(None, (B5,))),
        (position({B5: path("NS", BLUE)}), Where(None, (B5,), costly=(B5,))),
        GRID.cell_rect(B5),
    ),
    "pile": ((BASE, NOTHING), (replace(BASE, pile=BASE.pile[1:]), NOTHING), COLUMN),
    "last tile": (
        (BASE, NOTHING),
        (replace(BASE, last_cell=B5), NOTHING),
        GRID.cell_rect(B5).inset(-8),
    ),
    "houses": ((BASE, NOTHING), (shipped(BLUE, houses=3), NOTHING), BLUE_SHIP),
    "swallowed": ((BASE, NOTHING), (shipped(BLUE, hungry=False), NOTHING), BLUE_SHIP),
    "shortcut": ((BASE, NOTHING), (shipped(YELLOW, shortcut=False), NOTHING), YELLOW_SHIP),
    "houses built": ((BASE, None), (shipped(YELLOW, houses=3), None), Rect(0, 890, 500, 210)),
}


@pytest.mark.parametrize("feature", FEATURES)
def test_the_picture_shows_in_its_place(feature: str) -> None:
    one, other, area = FEATURES[feature]

    difference = ImageChops.difference(look(*one), look(*other))

    assert crop(difference, area).getbbox()
    difference.paste("black", (area.x, area.y, area.right, area.bottom))
    assert difference.getbbox() is None


def test_only_the_active_ship_glows_and_only_its_network_is_tinted() -> None:
    state = position({B5: STRAIGHT, B3: STRAIGHT})
    yellow, blue = look(state), look(replace(state, seat=BLUE))

    same = [
        crop(yellow, a) == crop(blue, a)
        for a in (GRID.cell_rect(B3), GRID.cell_rect(B5), YELLOW_SHIP, BLUE_SHIP)
    ]

    assert same == [True, False, False, False]


@pytest.mark.parametrize(("colour", "waits"), [(YELLOW, True), (BLUE, False)])
def test_a_settler_dreams_of_a_house_once_linked_to_its_own_ship(colour: int, waits: bool) -> None:
    cut_off = position({B4: path("NS", colour)}, seat=BLUE)
    linked = replace(cut_off, cells=put(cut_off.cells, B5, STRAIGHT))

    assert (
        crop(look(linked), GRID.cell_rect(B4)) != crop(look(cut_off), GRID.cell_rect(B4))
    ) == waits
    assert ("a house to come on B4" in picture((linked, NOTHING)).alt) == waits


def test_the_shortcut_step_shows_whose_settler_is_at_stake_and_no_ornament() -> None:
    def step(colour: int, **changes: Any) -> Image.Image:
        state = position({B5: path("NS", colour)}, **changes)
        return look(state, questions.where_shortcut(state))

    yellow, blue = step(YELLOW), step(BLUE, last_cell=B5)

    assert crop(yellow, GRID.cell_rect(B5)) != crop(blue, GRID.cell_rect(B5))
    assert crop(yellow, GRID.cell_rect(B4)) == crop(blue, GRID.cell_rect(B4))  # No thought bubble.
    assert blue == step(BLUE)  # No mark of a change.


def test_a_tile_leaves_a_gap_in_the_pool_only_if_it_came_from_there() -> None:
    assert questions.where(BASE, LAKE).place == 1
    assert questions.where(DRAWN, BEND).place is None
    assert "Face up: a bend." in picture((BASE, questions.where(BASE, LAKE))).alt


@pytest.mark.parametrize("question", [NOTHING, None])
@pytest.mark.parametrize(
    ("locale", "names"), [("en", ("Yellow", "Blue")), ("fr", ("Jaune", "Bleu"))]
)
def test_on_one_phone_unnamed_ships_go_by_their_colours(
    locale: str, names: Sequence[str], question: What | None
) -> None:
    shared = replace(BASE, options=Options(one_phone=True))

    shown = picture((shared, question), locale, ("", ""))

    assert shown.paint() == picture((BASE, question), locale, names).paint()
    assert names[0] in shown.alt
    assert "Noé" in picture((shared, question), locale, ("Alice", "Noé")).alt


@pytest.mark.parametrize("count", [2, 3])
def test_each_way_has_its_animal(count: int) -> None:
    frame = look(EMPTY, WhichWay(FORK, B5, rotations(FORK.exits)[:count]))

    frog, pig, fox = (0x77, 0xB2, 0x55), (0xF4, 0xAB, 0xBA), (0xF4, 0x90, 0x0C)
    assert [shows(frame, colour) for colour in (frog, pig, fox)] == [True, True, count > 2]


def test_a_preview_shows_the_night_beyond_the_planets_edge() -> None:
    def left_of(cell: int) -> Any:
        return look(EMPTY, WhichWay(STRAIGHT, cell, (STRAIGHT.exits,))).getpixel((784, 520))

    assert left_of(A5) == ImageColor.getrgb(NIGHT) != left_of(B5)


@pytest.mark.parametrize(
    ("before", "area"),
    [
        (position({}, pool=BASE.pool), GRID.cell_rect(B5)),
        (position({B5: STRAIGHT, B3: BEND}, pool=BASE.pool), GRID.cell_rect(B3)),
        (replace(BASE, pool=(FORK, BEND)), Rect(849, 443, 136, 136)),
        (shipped(BLUE, hungry=False), BLUE_SHIP),
    ],
    ids=["laid", "taken back", "turned up", "appetite"],
)
def test_what_changed_is_marked_and_nothing_else(before: State, area: Rect) -> None:
    marked = illustrate(BASE, ("Ana", "Bo"), Words("en"), NOTHING, before).paint()

    x, y, right, bottom = ImageChops.difference(marked, look(BASE)).getbbox()

    near = area.inset(-8)
    assert near.x <= x < right <= near.right and near.y <= y < bottom <= near.bottom


def test_a_preview_shows_its_settler_clear_of_the_road() -> None:
    bare, settled = (
        look(EMPTY, WhichWay(tile, B5, (BEND.exits,))) for tile in (BEND, path("NE", BLUE))
    )
    middle = around(COLUMN.right - previews.FRAME // 2, previews.MIDDLE, 44, 44)

    assert bare != settled and crop(bare, middle) == crop(settled, middle)


def test_a_preview_shows_the_way_the_neighbours_and_the_arrow() -> None:
    def preview(state: State, exits: str = "NS") -> bytes:
        return crop(look(state, WhichWay(STRAIGHT, B5, (read_exits(exits),))), COLUMN).tobytes()

    plain, no_arrow = preview(EMPTY), replace(EMPTY, planet=Planet(5, 5, (3, 4)))

    assert plain != preview(EMPTY, "EW")
    assert plain != preview(position({A5: LAKE}))
    assert plain == preview(position({B3: LAKE}))
    assert preview(EMPTY, "EW") != preview(no_arrow, "EW")


def test_each_rank_has_its_own_banner() -> None:
    ends = [replace(BASE, ships=(Ship(houses=left),) * 2) for left in (4, 3, 2, 1, 0)]

    banners = {crop(look(end, None), Rect(0, 0, 1000, 180)).tobytes() for end in ends}

    assert len(banners) == 4  # No house and two houses share a title.


def test_a_game_ended_early_shows_the_planet_and_awaits_nobody() -> None:
    yellow, blue, bare = (
        PRESENTERS["whouaaa"].illustrate_stopped(state, ("Ana", "Bo"), Words("en"))
        for state in (DRAWN, replace(DRAWN, seat=BLUE), replace(DRAWN, cells=EMPTY.cells))
    )

    assert yellow.paint() == blue.paint() != bare.paint()
    assert yellow.alt == (
        "Ana and Bo left their village unfinished. Houses built: 0. Pile: 20. "
        "Planet of 5 by 5, A1 at top left: B5 a straight path (up, down)."
    )


def test_nothing_hidden_shows() -> None:
    one, other = (picture((replace(BASE, pile=(tile,) * 5), NOTHING)) for tile in (BEND, LAKE))

    assert (one.paint(), one.alt) == (other.paint(), other.alt)


@pytest.mark.parametrize(
    "planet", [*EMPTY.box.planets, Planet(6, 3, (1, 6)), Planet(3, 6, (2, 3))], ids=lambda p: p.name
)
def test_a_game_draws_from_start_to_end(planet: Planet) -> None:
    odd = (path("N"), path("NESW", YELLOW), path("W", BLUE))
    game = list(scenes(planet, planet.columns, odd + EMPTY.pile))

    assert all(fits_discord(picture(scene, locale).alt) for scene in game for locale in LOCALES)
    assert {look(*scene).size for scene in game[::-5]} == {(1000, 1100)}


@pytest.mark.parametrize("case", EXTREMES)
def test_the_file_is_small_and_its_colours_true(case: str) -> None:
    assert_small_and_true(picture(EXTREMES[case], "fr"))


def test_threads_draw_the_same_picture() -> None:
    assert_threads_agree(picture(EXTREMES["four ways"]))


@pytest.mark.parametrize(("locale", "question"), [("en", NOTHING), ("fr", None)])
def test_a_seat_without_a_drawable_name_shows_its_number(
    locale: str, question: What | None
) -> None:
    assert_names_fall_back(partial(picture, (BASE, question), locale), locale)


@pytest.mark.parametrize(
    ("tile", "english", "french"),
    [
        (path("SW", YELLOW), "a bend with a yellow settler", "un virage avec un habitant jaune"),
        (path("EW"), "a straight path", "un chemin droit"),
        (path("S"), "a dead end", "une impasse"),
        (path("NESW"), "a crossroads", "un carrefour"),
        (FORK, "a fork", "une fourche"),
        (LAKE, "a lake", "un lac"),
        (Tile("house", CROSSROADS, BLUE), "a blue house", "une maison bleue"),
    ],
)
def test_a_tile_has_a_name(tile: Tile, english: str, french: str) -> None:
    assert [tile_name(tile, Words(locale)) for locale in LOCALES] == [english, french]


def test_the_description_gives_the_choices_then_the_planet() -> None:
    assert picture((BASE, questions.first_question(BASE))).alt == (
        "Ana (yellow) to play. Which tile? 🎲: draw; A: a bend; B: a lake; 🌈: the shortcut. "
        "Planet of 5 by 5, A1 at top left: B5 a straight path (up, down). "
        "Houses built: 0. Pile: 20. "
        "Ana (yellow): enters at B5 and D5, has the shortcut, can eat a mountain. "
        "Bo (blue): enters at B1 and D1, has the shortcut, can drink a lake."
    )


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ((DRAWN, questions.where(DRAWN, BEND)), "Where to lay a bend? 1: B4; 2: D5. Planet"),
        ((BASE, questions.where(BASE, Tile("mountain"))), "1: B4; 😋: eat it; ↩️: back."),
        ((BASE, Where(None, (B5,), costly=(B5,))), "1: B5 ⚠️ covers a settler; ↩️: back."),
        (
            (DRAWN, questions.which_way(DRAWN, BEND, D5)),
            "🐸: right, down; 🐷: down, left; ↩️: back.",
        ),
        ((BASE, None), "WHOU !! Ana and Bo landed on a lovely planet."),
        ((shipped(BLUE, houses=1), None), "WHOUA !! Ana and Bo built a village of 3 houses."),
    ],
)
def test_the_description_says(scene: Scene, words: str) -> None:
    assert words in picture(scene).alt


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("case", EXTREMES)
def test_a_crowded_description_fits_and_keeps_every_choice(case: str, locale: str) -> None:
    alt = picture(EXTREMES[case], locale, ["🐸" * 200] * 2).alt

    assert fits_discord(alt)
    assert {"en": "Planet of 6", "fr": "Planète de 6"}[locale] in alt
