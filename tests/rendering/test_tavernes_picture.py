"""The two pictures of Les Tavernes, and their descriptions."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import pytest
from msgspec.structs import replace

from rendering.kit import WIDTH, Illustration
from rendering.tavernes.picture import illustrate, illustrate_tavern
from rendering.tavernes.score_sheet import ScoreLine, score_sheet
from rendering.tavernes.symbols import bonus_name
from rendering.words import LOCALES, Words
from rules.tavernes import Tavernes, steps
from rules.tavernes.box import KINDS, TILES, Bonus, TavernCard, UpgradePrice
from rules.tavernes.form import standard_box
from rules.tavernes.moves import Restart, TakeBack
from rules.tavernes.state import Die, Offer, State, Tavern
from tests.rendering.pictures import (
    assert_names_fall_back,
    assert_small_and_true,
    assert_threads_agree,
    fits_discord,
)

GAME = Tavernes()
BOX = standard_box()
NAMES = ("Ana", "Bo", "Cy", "Di")
CARD = {guest.name.split()[0]: card for card, guest in enumerate(BOX.guests)}
TAVERN = Tavern(
    deck=(0, 1, "table"),
    seated=(0, 1, BOX.noble),
    nobles=1,
    cards=("supplier",),
    lifts=1,
    dice=(Die(1), Die(5, space="monk")),
    coaster=(2, 4),
)
OFFER = Offer(dict.fromkeys(KINDS, 9), (CARD["Colin"],) * 3, (CARD["Firmin"], None, CARD["Raoul"]))
BASE = State(1, (TAVERN, TAVERN), OFFER, reserve=(5, 6), first=0, round=3, phase="draft")
FULLEST = Tavern(
    deck=(),
    upgrades=TILES[1:],
    coins=99,
    beer=99,
    counter_guests=3,
    seated=(BOX.noble, None, *range(18)),
    nobles=30,
    cards=KINDS * 16,
    lifts=17,
    dice=tuple(Die(4, n < 3, "supplier", lift=2, cashed=True) for n in range(7)),
)
LARGEST_BOX = replace(
    BOX,
    guests=tuple(
        replace(guest, cost=99, coins=99, points=99, bonus=Bonus("waitress"))
        for guest in BOX.guests
    ),
    noble_bundles=(99, 99),
    cards=dict.fromkeys(KINDS, TavernCard(99, 99)),
    upgrades=dict.fromkeys(TILES, UpgradePrice(99, 99)),
    monastery=dict.fromkeys(range(23), Bonus("coins", 99)),
)


def board(state: State, locale: str = "en", names: Sequence[str] = NAMES) -> Illustration:
    return illustrate(state, names[: len(state.taverns)], Words(locale))


def panel(state: State, locale: str = "en", names: Sequence[str] = NAMES) -> Illustration:
    seated = names[: len(state.taverns)]
    return illustrate_tavern(state, 0, state.taverns[0], state.offer, seated, Words(locale))


def own(**changes: Any) -> State:
    return BASE.with_tavern(0, replace(TAVERN, **changes))


def boxed(**changes: Any) -> State:
    return replace(BASE, box=replace(BOX, **changes))


def chapters(players: int) -> Iterator[State]:
    """A random game's first position in each phase of each round."""
    dice, state, seen = random.Random(players), GAME.start(players, seed=players), None
    while state.phase != "over":
        if seen != (seen := (state.round, state.phase)):
            yield state
        moves = [m for m in GAME.legal_moves(state) if not isinstance(m, TakeBack | Restart)]
        state, _ = GAME.apply(state, dice.choice(moves))
    yield state


@pytest.mark.parametrize(("players", "locale"), [(2, "en"), (3, "fr"), (4, "fr")])
def test_every_phase_of_a_game_is_drawn_and_described(players: int, locale: str) -> None:
    for state in chapters(players):
        for picture in (board(state, locale), panel(state, locale)):
            width, height = picture.paint().size
            assert width == WIDTH <= height <= 1250
            assert fits_discord(picture.alt)


@pytest.mark.parametrize("picture", [board(BASE), panel(BASE), board(replace(BASE, phase="over"))])
def test_files_are_small_and_true(picture: Illustration) -> None:
    assert_small_and_true(picture)


def test_threads_agree() -> None:
    assert_threads_agree(panel(BASE))


@pytest.mark.parametrize("locale", LOCALES)
def test_names_fall_back(locale: str) -> None:
    assert_names_fall_back(partial(board, BASE, locale), locale)


@pytest.mark.parametrize("phase", ["service", "over"])
def test_the_fullest_table_still_fits(phase: Any) -> None:
    state = replace(GAME.start(4, 0), taverns=(FULLEST,) * 4, box=LARGEST_BOX, phase=phase)
    for picture in (board(state, "fr", ["🐸W" * 40] * 4), panel(state, "fr", ["🐸W" * 40] * 4)):
        assert len(picture.png()) < 200_000
        assert fits_discord(picture.alt)
        assert picture.alt.endswith(".")


SHARED = {
    "round": replace(BASE, round=4),
    "first player": replace(BASE, first=1),
    "guests": replace(BASE, offer=replace(OFFER, slots=OFFER.slots[::-1])),
    "three-beer pile": replace(BASE, offer=replace(OFFER, three_beer=OFFER.three_beer[1:])),
    "card pile": replace(BASE, offer=OFFER.with_pile("table", -1)),
    "card price": boxed(cards=BOX.cards | {"merchant": TavernCard(7, 1)}),
    "noble prices": boxed(noble_bundles=(14, 19)),
    "monastery bonus": boxed(monastery=BOX.monastery | {9: Bonus("coins", 3)}),
    "monastery": own(monastery=4),
    "score": own(deck=()),
    "coins": own(coins=1),
    "beer": own(beer=1),
    "counter guests": own(counter_guests=1),
    "nobles": own(nobles=2),
    "dismissal": own(seated=(None, 1, BOX.noble)),
    "merchant": own(cards=("merchant", "supplier"), deck=(0, 1, "waitress")),
    "coaster": own(coaster=(2, 5)),
    "coloured die": own(dice=(Die(1, coloured=True), Die(5, space="monk"))),
    "served guest": own(dice=(Die(1, space=0), Die(5, space="monk"))),
    "cashed die": own(dice=(Die(1), Die(5, space="monk", cashed=True))),
    "lifted die": own(dice=(Die(1), Die(5, space="monk", lift=1))),
    **{f"upgraded {tile}": own(upgrades=(tile,)) for tile in TILES},
}


@pytest.mark.parametrize("change", SHARED)
def test_both_pictures_show(change: str) -> None:
    assert board(SHARED[change]).paint() != board(BASE).paint()
    assert panel(SHARED[change]).paint() != panel(BASE).paint()


def test_the_board_shows_who_is_due() -> None:
    later = board(replace(BASE, done=1))

    assert later.paint() != board(BASE).paint()
    assert "Ana (first):" in later.alt
    assert "Bo (to play):" in later.alt


def test_the_panel_shows_discounts() -> None:
    dearer = boxed(upgrades=BOX.upgrades | {"supplier": UpgradePrice(18, 5)})

    assert panel(dearer).paint() != panel(BASE).paint()
    assert "supplier 18 (-5 a card)" in panel(dearer).alt


def test_a_held_pick_shows_only_to_its_holder() -> None:
    two, four = own(held=2), own(held=4)

    assert (board(two).png(), board(two).alt) == (board(four).png(), board(four).alt)
    assert panel(two).paint() != panel(four).paint()
    assert "Coaster 2, 4, you pick 4." in panel(four).alt


def test_deck_order_and_prepared_turns_show_nowhere() -> None:
    plain = replace(BASE, phase="service", turns=(steps.begin(TAVERN, OFFER),) * 2)
    shuffled = replace(TAVERN, deck=TAVERN.deck[::-1])
    turns = (steps.begin(FULLEST, OFFER.with_pile("table", -1)),) * 2
    other = replace(plain, taverns=(shuffled, shuffled), reserve=(6, 5), turns=turns, seed=2)

    for picture in (board, panel):
        assert picture(plain).paint() == picture(other).paint()
        assert picture(plain).alt == picture(other).alt


def test_the_panel_draws_the_copies_that_it_is_given() -> None:
    tavern = replace(TAVERN, coins=4, dice=(Die(5, space="supplier", lift=1), Die(2, space=1)))
    offer = replace(OFFER, three_beer=())
    private = illustrate_tavern(BASE, 0, tavern, offer, NAMES[:2], Words("en"))

    assert private.paint() == panel(replace(BASE.with_tavern(0, tavern), offer=offer)).paint()
    assert "Ana: 14 pt, 6 coins, 2 beer. Dice 5+1 supplier, 2 guest." in private.alt
    assert (
        "A (4 beer, die 3, 1 pt, 2 coins), B (5 beer, die 4, 2 pt, dismiss a guest)" in private.alt
    )


def test_the_score_sheet_splits_the_points_and_breaks_the_tie() -> None:
    tavern = Tavern(deck=(BOX.noble, BOX.noble, CARD["Raoul"]), discards=("table", "merchant"))
    state = replace(BASE, phase="over", taverns=(tavern, replace(tavern, coins=1, beer=2)))

    assert score_sheet(state) == [
        ScoreLine(1, 20, 2, 3, 25, 3, True),
        ScoreLine(0, 20, 2, 3, 25, 0, False),
    ]
    assert board(state).alt.startswith(
        "Bo wins. Bo: 25 points (nobles 20, guests 2, tavern cards 3)"
    )
    assert board(state.with_tavern(1, tavern)).alt.startswith("Ana and Bo share the win.")


@pytest.mark.parametrize(
    ("bonus", "english", "french"),
    [
        (Bonus("coins", 2), "2 coins", "2 doublons"),
        (Bonus("monk", 1), "1 step", "1 pas"),
        (Bonus("waitress"), "a free waitress", "une serveuse offerte"),
        (Bonus("dismiss"), "dismiss a guest", "renvoyer un client"),
    ],
)
def test_bonus_names(bonus: Bonus, english: str, french: str) -> None:
    assert [bonus_name(bonus, Words(locale)) for locale in LOCALES] == [english, french]
