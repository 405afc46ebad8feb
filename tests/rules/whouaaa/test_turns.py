"""Taking a tile, obstacles, shortcuts, building and the end."""

import pytest

from rules.whouaaa.box import BLUE, YELLOW
from rules.whouaaa.events import Drew, Laid, RanOut, Spotted, Stuck
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow
from rules.whouaaa.state import TITLES
from tests.rules.whouaaa.positions import (
    GAME,
    at,
    cell,
    cover,
    houses,
    lay,
    laying,
    legal,
    play,
    position,
    refusal,
    spots,
    swallow,
    tile,
    tiles,
)

WALLED_IN = "B5=NS B4=lake D5=mountain"


def village(size):
    """So many houses, blue's first, and none of them linked."""
    plots = ["A2", "B2", "C2", "D2", "A3", "B3", "C3", "D3"]
    return " ".join(f"{plot}=house-{'by'[n // 4]}" for n, plot in enumerate(plots[:size]))


# Taking a tile


def test_a_turn_opens_with_an_advance_or_a_shortcut_and_no_pass():
    assert GAME.legal_moves(position("B5=NS")) == [Draw(YELLOW), Shortcut(YELLOW, cell("B5"))]


def test_turns_alternate_whatever_the_action():
    state = position("B5=NS", pool="NS mountain")

    for after in (lay(state, "B4=NS"), swallow(state, "mountain"), cover(state, "B5")):
        assert GAME.due(after) == (BLUE,)
        assert GAME.due(lay(play(after, Draw(BLUE)), "B1=NS")) == (YELLOW,)


def test_nobody_plays_out_of_turn():
    assert refusal(position(), Draw(BLUE)) == "not-your-turn"


def test_drawing_shows_the_top_tile_and_keeps_the_turn():
    state, events = GAME.apply(position(pile="NEb NS"), Draw(YELLOW))

    assert (state.drawn, state.pile, GAME.due(state)) == (tile("NEb"), tiles("NS"), (YELLOW,))
    assert events == (Drew(YELLOW, tile("NEb")),)


def test_a_drawn_tile_must_be_played():
    state = position("B5=NS", drawn="NE", pool="NS mountain")
    others = [Draw(YELLOW), Shortcut(YELLOW, cell("B5")), Swallow(YELLOW, tile("mountain"))]

    assert {refusal(state, move) for move in (*others, laying(state, "B4=NS"))} == {"drawn-first"}


def test_whatever_shows_a_hidden_tile_is_final():
    assert (Drew.reveals, Spotted.reveals, Laid.reveals) == ("draw", "draw", None)


def test_a_path_cannot_be_swallowed():
    assert refusal(position(drawn="NS"), Swallow(YELLOW, tile("NS"))) == "not-hungry"


@pytest.mark.parametrize(("seat", "entry"), [(YELLOW, "B5=ES"), (BLUE, "B1=NW")])
def test_either_player_may_take_from_the_pool_which_is_not_refilled(seat, entry):
    state = position(seat=seat, pool="NS NE lake NE")
    after = lay(state, entry)

    assert (after.pool, after.pile) == (tiles("NS lake NE"), state.pile)


def test_twins_in_the_pool_are_one_choice():
    assert legal(position(pool="NE NE"), Lay) == legal(position(pool="NE"), Lay)


def test_a_drawn_tile_leaves_its_twin_in_the_pool():
    assert lay(position(drawn="NS", pool="NS"), "B5=NS").pool == tiles("NS")


def test_only_a_tile_in_sight_can_be_laid():
    state = position(pile="NS", pool="NE")

    assert refusal(state, laying(state, "B5=NS")) == "tile-gone"


def test_the_pool_is_optional_while_the_pile_lasts():
    assert legal(position(pool="lake"), Draw)
    assert refusal(position(pool="lake", pile=""), Draw(YELLOW)) == "pile-empty"


def test_advancing_needs_an_open_cell_even_to_eat():
    state = position(WALLED_IN, pool="mountain")

    assert refusal(state, Draw(YELLOW)) == "no-way-on"
    assert refusal(state, Swallow(YELLOW, tile("mountain"))) == "no-way-on"


# Obstacles


@pytest.mark.parametrize(("seat", "meal"), [(YELLOW, "mountain"), (BLUE, "lake")])
def test_yellow_eats_mountains_and_blue_drinks_lakes(seat, meal):
    assert legal(position(seat=seat, pool="lake mountain"), Swallow) == [Swallow(seat, tile(meal))]


def test_each_people_has_its_own_appetite():
    state = swallow(swallow(position(pool="mountain lake mountain"), "mountain"), "lake")

    assert refusal(state, Swallow(YELLOW, tile("mountain"))) == "not-hungry"


def test_you_may_lay_what_you_could_eat_and_stay_hungry():
    assert lay(position(drawn="mountain"), "B5=mountain").ships[YELLOW].hungry


def test_swallowing_turns_up_no_tiles():
    state = position(pool="mountain")
    after = swallow(state, "mountain")

    assert (after.pool, after.pile) == ((), state.pile)


def test_an_obstacle_must_block_a_road_rather_than_an_arrow():
    state = position("B5=NES", drawn="lake")

    assert spots(state) == "B4 C5"
    assert refusal(state, laying(state, "D5=lake")) == "not-linked"


def test_an_obstacle_may_take_an_arrows_cell_that_a_road_points_at():
    assert spots(position("B5=NES C5=EW", drawn="lake")) == "B4 D5"


@pytest.mark.parametrize("crossroads", ["house-b", "shortcut-y"])
def test_an_obstacle_may_block_a_side_of_a_crossroads(crossroads):
    assert spots(position(f"B5={crossroads}", drawn="lake")) == "A5 B4 C5"


def test_with_no_road_to_block_an_obstacle_takes_a_free_arrow():
    assert spots(position("B5=NS B4=EW", drawn="lake")) == "D5"


@pytest.mark.parametrize(
    ("pile", "spotted", "left"), [("NS NE NES", "NS NE", "NES"), ("NS", "NS", ""), ("", "", "")]
)
def test_an_obstacle_turns_up_two_tiles_or_what_remains(pile, spotted, left):
    state = position(drawn="lake", pile=pile, pool="NEy")
    after, events = GAME.apply(state, laying(state, "B5=lake"))

    assert (after.pool, after.pile) == (tiles(f"NEy {spotted}"), tiles(left))
    assert events[1:] == ((Spotted(tiles(spotted)),) if spotted else ())


def test_obstacles_that_are_turned_up_wait_in_the_pool():
    state = lay(position(drawn="lake", pile="mountain lake NS NE"), "B5=lake")

    assert (state.pool, state.pile) == (tiles("mountain lake"), tiles("NS NE"))


def test_an_obstacle_from_the_pool_turns_up_two_more_however_full_the_pool():
    state = lay(position(pool="lake NS NS NE NE NSy NSb", pile="NES NEy NEb"), "B5=lake")

    assert state.pool == tiles("NS NS NE NE NSy NSb NES NEy")


# Shortcuts


def test_a_shortcut_may_cover_a_path_that_turns_its_back_on_your_arrow():
    assert spots(position("B5=EW"), Shortcut) == "B5"


@pytest.mark.parametrize("name", ["B4", "C5", "B1"])
def test_a_shortcut_is_refused_on_bare_ground_or_where_it_would_not_be_linked(name):
    assert refusal(position("B5=NS C5=EW B1=NS"), Shortcut(YELLOW, cell(name))) == "no-target"


@pytest.mark.parametrize("piece", ["house-y", "house-b", "shortcut-b", "lake", "mountain"])
def test_a_shortcut_covers_nothing_but_a_path(piece):
    assert refusal(position(f"B5={piece}"), Shortcut(YELLOW, cell("B5"))) == "no-target"


def test_each_player_has_one_shortcut():
    state = cover(cover(position("B5=NS B4=NS B1=NS"), "B5"), "B1")

    assert refusal(state, Shortcut(YELLOW, cell("B4"))) == "shortcut-spent"


def test_a_shortcut_takes_no_tile():
    state = position("B5=NS", pool="NE")
    after = cover(state, "B5")

    assert (after.pile, after.pool) == (state.pile, state.pool)


def test_a_covered_settler_never_gets_a_house():
    state = lay(cover(position("B5=NSy", pool="NS NS"), "B5"), "B1=NS", "B4=NS")

    assert (at(state, "B5"), state.score) == (tile("shortcut-y"), 0)


# Building


def test_you_build_nothing_for_your_partners_settler():
    assert houses(lay(position(drawn="NSb"), "B5=NSb")) == ""


def test_a_settler_must_be_linked_to_the_ship_of_its_own_colour():
    assert houses(lay(position("B1=NSy", drawn="NS"), "B5=NS")) == ""


def test_every_linked_settler_gets_a_house_in_the_same_turn():
    state = lay(position("B4=NSy B3=NSb B2=NSy", drawn="NS"), "B5=NS")

    assert (houses(state), state.ships[YELLOW].houses) == ("B2 B4", 2)


@pytest.mark.parametrize("entry", ["D5=NS", "A4=lake"])
def test_a_settler_linked_by_a_shortcut_is_housed_by_your_next_advance_whatever_its_tile(entry):
    state = lay(cover(position("B5=NS B4=EW C4=EWy", pool="NS NS lake"), "B4"), "B1=NS")

    assert (houses(state), houses(lay(state, entry))) == ("", "C4")


# The end


def test_one_stuck_player_ends_the_game_though_the_other_could_go_on():
    state = lay(position(WALLED_IN, seat=BLUE, drawn="NS", spent=[YELLOW]), "B1=NS")

    assert (GAME.due(state), GAME.legal_moves(state)) == ((), [])
    assert refusal(state, Draw(BLUE)) == "game-over"


def test_a_shortcut_with_no_path_to_cover_saves_nobody():
    state = position("B5=lake D5=mountain", seat=BLUE, drawn="NS")

    assert GAME.apply(state, laying(state, "B1=NS"))[1][-1] == Stuck(YELLOW)


def test_you_are_only_stuck_once_your_turn_comes():
    state = lay(position("B5=NS D5=mountain", drawn="lake", spent=[YELLOW]), "B4=lake")

    assert GAME.due(state) == (BLUE,)


def test_your_partner_may_free_you_before_your_turn():
    road = "D5=lake B5=NS B4=EW C4=NW C3=NS C2=NS C1=SW B1=NE"

    assert GAME.due(cover(position(road, seat=BLUE, spent=[YELLOW]), "B4")) == (YELLOW,)


def test_play_goes_on_while_the_pool_has_a_tile():
    assert not lay(position(drawn="NS", pile="", pool="lake"), "B5=NS").over


def test_swallowing_the_last_tile_ends_the_game():
    assert swallow(position(drawn="mountain", pile=""), "mountain").over


@pytest.mark.parametrize(("size", "told"), [(6, True), (7, False)])
def test_running_out_of_tiles_is_told_unless_the_village_is_full(size, told):
    state = position(village(size), drawn="NSy", pile="")

    assert (RanOut() in GAME.apply(state, laying(state, "B5=NSy"))[1]) == told


def test_the_last_tile_still_builds_your_house():
    assert GAME.outcome(lay(position(drawn="NSy", pile=""), "B5=NSy")).scores == (1, 1)


def test_the_eighth_house_ends_the_game_at_once():
    assert not lay(position(village(6), drawn="NSy"), "B5=NSy").over
    assert lay(position(village(7), drawn="NSy"), "B5=NSy").over


@pytest.mark.parametrize("size", [0, 6])
def test_both_players_score_every_house_and_nobody_loses(size):
    outcome = GAME.outcome(lay(position(village(size), drawn="NS", pile=""), "B5=NS"))

    assert (outcome.scores, outcome.winners) == ((size, size), (YELLOW, BLUE))


@pytest.mark.parametrize(
    ("sizes", "title"),
    [((0, 1, 2), "WHOU !!"), ((3, 4, 5), "WHOUA !!"), ((6, 7), "WHOUAA !!"), ((8,), "WHOUAAA !!")],
)
def test_the_houses_give_the_village_its_title(sizes, title):
    assert {TITLES[position(village(size)).rank] for size in sizes} == {title}
