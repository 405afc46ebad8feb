"""What is linked to a ship, and where a path may go."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.bags import put
from rules.whouaaa import roads
from rules.whouaaa.box import BLUE, YELLOW, Tile, exit_letters, read_exits, rotations
from rules.whouaaa.moves import Lay
from tests.rules.whouaaa.positions import (
    BOX,
    cell,
    lay,
    laying,
    network,
    open_cells,
    position,
    refusal,
    spots,
    tile,
    tiles,
)


@pytest.mark.parametrize(
    ("face", "turned"), [("NS", "NS EW"), ("NE", "NE ES SW NW"), ("NES", "NES ESW NSW NEW")]
)
def test_a_tile_turns_by_quarters_and_equal_results_count_once(face, turned):
    assert sorted(rotations(read_exits(face))) == sorted(map(read_exits, turned.split()))


def test_turning_a_tile_cannot_change_its_shape():
    bent = Lay(YELLOW, tile("NS"), cell("B5"), read_exits("ES"))

    assert refusal(position(drawn="NS"), bent) == "not-linked"


def test_a_path_goes_at_an_arrow_or_extends_a_road():
    assert spots(position("B5=NES", drawn="NS")) == "B4 C5 D5"


@pytest.mark.parametrize("entry", ["C3=NS", "A5=EW", "D5=EW", "B5=NS"])
def test_a_path_is_refused_adrift_against_a_wall_across_an_arrow_or_on_another(entry):
    state = position("B5=NS", drawn="NS")

    assert refusal(state, laying(state, entry)) == "not-linked"


@pytest.mark.parametrize("number", [-2, 25])
def test_a_path_stays_on_the_planet(number):
    outside = Lay(YELLOW, tile("NS"), number, read_exits("NS"))

    assert refusal(position(drawn="NS"), outside) == "not-linked"


def test_neighbours_join_only_if_both_have_an_exit_between_them():
    assert network(position("B5=NS B4=EW C5=EW")) == "B5"


def test_an_arrow_joins_only_a_tile_that_opens_towards_the_ship():
    assert network(position("B5=NE D5=SW")) == "D5"


def test_all_the_exits_of_a_tile_meet():
    assert network(position("B5=NES B4=NS C5=EW")) == "B4 B5 C5"


def test_an_exit_may_run_off_the_planet_and_does_not_come_round():
    state = lay(position("D5=ES A5=EW", drawn="NS"), "E5=EW")

    assert (network(state), open_cells(state)) == ("D5 E5", "B5")


def test_joined_roads_serve_both_ships():
    state = position("B1=NS B2=NES B3=NS B4=NS B5=NSW")

    assert (open_cells(state, YELLOW), open_cells(state, BLUE)) == ("A5 C2 D5", "A5 C2 D1")


def test_a_road_does_not_run_through_your_partners_ship():
    assert network(position("B1=NS B2=NS B3=NS B4=NS B5=NS D1=NS")) == "B1 B2 B3 B4 B5"


def test_you_may_fill_the_cell_of_your_partners_arrow():
    state = lay(position("B2=NS B3=NS B4=NS B5=NS", drawn="NE"), "B1=ES")

    assert open_cells(state, BLUE) == "D1"


@pytest.mark.parametrize("crossroads", ["house-y", "house-b", "shortcut-y", "shortcut-b"])
def test_a_house_or_shortcut_of_either_colour_is_a_crossroads(crossroads):
    assert spots(position(f"B5=NS B4={crossroads}", drawn="NS")) == "A4 B3 C4 D5"


def test_your_own_house_is_no_use_until_your_ship_is_linked_to_it():
    assert spots(position("C3=house-y", drawn="NS")) == "B5 D5"


def test_no_road_crosses_an_obstacle():
    assert network(position("B5=NS B4=lake B3=NS")) == "B5"


# Any planet at all, against a slow reading of the rules

STEPS = {"N": (0, -1, "S"), "E": (1, 0, "W"), "S": (0, 1, "N"), "W": (-1, 0, "E")}
PIECES = tiles("NS EW NE ES SW NW NES ESW NSW NEW house-y house-b shortcut-y lake")


@st.composite
def landscapes(draw):
    random = draw(st.randoms(use_true_random=True))
    planet, crowding = random.choice(BOX.planets), random.uniform(0.4, 1)
    cells = tuple(
        random.choice(PIECES) if random.random() < crowding else None
        for _ in range(planet.columns * planet.rows)
    )
    return planet, cells, random.choice([YELLOW, BLUE])


def pointed_at(planet, cells, sources):
    """The cells beyond the exits of these, each with the side it is reached by."""
    for source in sources:
        for letter in exit_letters(cells[source].exits):
            right, down, facing = STEPS[letter]
            x, y = source % planet.columns + right, source // planet.columns + down
            if x in range(planet.columns) and y in range(planet.rows):
                yield y * planet.columns + x, facing


def flood(planet, cells, seat):
    """The network, and all that it and the arrows point at: start again until nothing is new."""
    row, side = (planet.rows - 1, "S") if seat == YELLOW else (0, "N")
    arrows = {(row * planet.columns + column - 1, side) for column in planet.arrows}
    linked = set()
    while True:
        aims = arrows | set(pointed_at(planet, cells, linked))
        joined = {n for n, facing in aims if cells[n] and facing in exit_letters(cells[n].exits)}
        if joined == linked:
            return linked, aims
        linked = joined


@settings(max_examples=150, deadline=None)
@given(landscapes())
def test_exploring_finds_what_a_flood_fill_finds(landscape):
    planet, cells, _ = landscape
    linked, aims = flood(*landscape)
    reach = roads.explore(*landscape)

    assert sorted(reach.network) == sorted(linked)
    assert {(n, side) for n, sides in reach.entrances.items() for side in exit_letters(sides)} == {
        (n, side) for n, side in aims if n not in linked
    }
    assert reach.road_ends == {n for n, _ in pointed_at(planet, cells, linked)} - linked


@settings(max_examples=40, deadline=None)
@given(landscapes(), st.sampled_from(tiles("NS NE NES")))
def test_a_path_may_go_exactly_where_it_would_be_linked(landscape, path):
    planet, cells, seat = landscape

    assert roads.placements(cells, roads.explore(*landscape), path) == [
        (n, exits)
        for n, laid in enumerate(cells)
        for exits in rotations(path.exits)
        if not laid and n in flood(planet, put(cells, n, Tile("path", exits)), seat)[0]
    ]


@settings(max_examples=40, deadline=None)
@given(landscapes())
def test_a_shortcut_may_cover_exactly_the_paths_where_it_would_be_linked(landscape):
    planet, cells, seat = landscape

    assert roads.shortcut_targets(cells, roads.explore(*landscape)) == [
        n
        for n, laid in enumerate(cells)
        if laid and laid.kind == "path"
        if n in flood(planet, put(cells, n, tile("shortcut-y")), seat)[0]
    ]
