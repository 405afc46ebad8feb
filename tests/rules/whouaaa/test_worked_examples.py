"""Twelve short scenes on the 5x5 planet, each following a turn from its choices to its effects."""

from rules.whouaaa.box import BLUE, YELLOW
from rules.whouaaa.events import Built, Covered, Stuck
from rules.whouaaa.moves import Draw, Lay, Shortcut, Swallow
from rules.whouaaa.state import TITLES, Ship
from tests.rules.whouaaa.positions import (
    GAME,
    at,
    cell,
    cover,
    houses,
    lay,
    laying,
    legal,
    network,
    open_cells,
    play,
    position,
    refusal,
    spots,
    swallow,
    tile,
    tiles,
)


def test_a_first_bend_goes_on_either_arrow_and_turns_either_way():
    state = play(position(pile="NE NS"), Draw(YELLOW))

    assert GAME.legal_moves(state) == [
        laying(state, entry) for entry in ("B5=ES", "B5=SW", "D5=ES", "D5=SW")
    ]


def test_your_own_settler_on_an_arrow_gets_a_house_at_once():
    state = lay(position(drawn="NSy"), "B5=NSy")

    assert at(state, "B5") == tile("house-y")
    assert open_cells(state) == "A5 B4 C5 D5"


def test_a_path_must_join_on_one_side_and_may_meet_a_wall_on_another():
    state = position("B5=NS D5=SW", drawn="NS")

    assert refusal(state, laying(state, "C5=NS")) == "not-linked"
    assert open_cells(lay(state, "C5=EW")) == "B4"


def test_a_lake_blocks_yellows_only_road_and_turns_up_two_tiles():
    state = position("B5=NS", drawn="lake", pile="NEb NES NS")
    after = lay(state, "B4=lake")

    assert GAME.legal_moves(state) == [laying(state, "B4=lake")]
    assert (after.pool, after.pile) == (tiles("NEb NES"), tiles("NS"))
    assert open_cells(after) == "D5"


def test_yellow_eats_a_first_mountain_and_must_lay_the_second():
    state = position(drawn="mountain", pile="NS mountain NE")
    after = swallow(state, "mountain")
    later = play(lay(play(after, Draw(BLUE)), "B1=NS"), Draw(YELLOW))

    assert spots(state) == "B5 D5"
    assert (after.cells, after.pool, after.pile) == (state.cells, (), state.pile)
    assert refusal(later, Swallow(YELLOW, tile("mountain"))) == "not-hungry"
    assert spots(later) == "B5 D5"


def test_a_new_house_links_the_next_settler():
    state = position("B5=NS C4=EWy", drawn="NSy")
    after, events = GAME.apply(state, laying(state, "B4=NSy"))

    assert events[1:] == (Built(YELLOW, cell("B4")), Built(YELLOW, cell("C4")))
    assert open_cells(after) == "A4 B3 C3 C5 D4 D5"


def test_a_settler_linked_by_your_partner_waits_for_your_advance_even_a_meal():
    state = position("B1=NS B2=NSy B4=NS B5=NS", seat=BLUE, drawn="NS", pile="mountain NE")
    linked = lay(state, "B3=NS")
    after = swallow(play(linked, Draw(YELLOW)), "mountain")

    assert (houses(linked), houses(after)) == ("", "B2")
    assert open_cells(after) == "A2 C2 D5"


def test_a_shortcut_links_a_settler_but_builds_nothing():
    state = position("B5=NS B4=EW C4=EWy")
    after = cover(state, "B4")

    assert spots(state, Shortcut) == "B4 B5"
    assert (network(after), houses(after)) == ("B4 B5 C4", "")
    assert open_cells(after) == "A4 B3 D4 D5"


def test_a_shortcut_buries_the_settler_under_it():
    state = position("B5=NSb D5=house-y")
    after, events = GAME.apply(state, Shortcut(YELLOW, cell("B5")))

    assert spots(state, Shortcut) == "B5"
    assert events == (Covered(YELLOW, tile("NSb"), cell("B5")),)
    assert at(after, "B5") == tile("shortcut-y")
    assert open_cells(after) == "A5 B4 C5 D4 E5"


def test_a_walled_in_player_must_take_the_shortcut():
    state = lay(position("B5=NS B4=lake D5=mountain", seat=BLUE, drawn="NS"), "B1=NS")

    assert GAME.legal_moves(state) == [Shortcut(YELLOW, cell("B5"))]
    assert open_cells(cover(state, "B5")) == "A5 C5"


def test_a_walled_in_player_without_a_shortcut_ends_the_game():
    state = position("B5=NS B4=lake D5=mountain", seat=BLUE, drawn="NS", spent=[YELLOW])
    after, events = GAME.apply(state, laying(state, "B1=NS"))

    assert events[-1] == Stuck(YELLOW)
    assert (after.over, after.score, TITLES[after.rank]) == (True, 0, "WHOU !!")


def test_the_last_tile_ends_the_game_though_both_shortcuts_remain():
    state = position("B1=house-b", seat=BLUE, pile="", pool="mountain")
    after = lay(state, "A1=mountain")

    assert spots(state) == "A1 B2 C1"
    assert legal(state, Lay) == GAME.legal_moves(state)
    assert after.ships == (Ship(), Ship(houses=3))
    assert (after.over, after.score, TITLES[after.rank]) == (True, 1, "WHOU !!")


def test_a_settler_still_waiting_at_the_end_scores_nothing():
    state = lay(position("B1=NS B2=NS B3=NS B4=NS", drawn="NSb", pile=""), "B5=NSb")

    assert "B5" in network(state, BLUE)
    assert GAME.outcome(state).scores == (0, 0)
