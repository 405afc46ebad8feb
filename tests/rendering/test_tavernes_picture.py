"""The pictures of Les Tavernes, and their descriptions."""

import io
import math
import random
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import pytest
from msgspec.structs import replace
from PIL import Image, ImageColor

from rendering.kit import WIDTH, Canvas, Illustration
from rendering.kit.colours import NIGHT
from rendering.scene import Chair, Scene
from rendering.tavernes import TavernesPresenter, wares
from rendering.tavernes.picture import (
    Subject,
    ending,
    house,
    illustrate,
    illustrate_ending,
    illustrate_panel,
)
from rendering.tavernes.picture.colours import CANDLE, LIME
from rendering.tavernes.score_sheet import ScoreLine, score_sheet
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import bonus_name
from rendering.words import LOCALES, Words
from rules.game import Ranking
from rules.tavernes import Tavernes, service, steps
from rules.tavernes.box import KINDS, TILES, Bonus, TavernCard, UpgradePrice
from rules.tavernes.form import standard_box
from rules.tavernes.moves import Accept, Buy, Restart, TakeBack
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


def panel(
    state: State, subject: Subject = "visit", locale: str = "en", names: Sequence[str] = NAMES
) -> Illustration:
    chairs = [Chair(1, name) for name in names[: len(state.taverns)]]
    view = SeatView(Scene(state, Words(locale), chairs, ()), 0, onlooker=subject == "visit")
    return illustrate_panel(view, subject)


def subjects(state: State) -> list[Subject]:
    """Those that seat 0 could be shown."""
    if state.phase == "evening":
        return ["bonus" if state.taverns[0].stage == "bonus" else "draw", "cards", "visit"]
    if state.phase == "draft":
        return ["draft", "cards", "visit"]
    return (
        ["plan", "shop", "cards"] if state.turns and state.turns[0] else ["home", "cards", "visit"]
    )


def in_service(state: State) -> State:
    return service.begin(state)[0]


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
    rng = random.Random(players)
    for state in chapters(players):
        for picture in (board(state, locale), panel(state, rng.choice(subjects(state)), locale)):
            width, height = picture.paint().size
            assert width == WIDTH and height <= 1100
            assert fits_discord(picture.alt)


@pytest.mark.parametrize(
    "picture",
    [
        board(BASE),
        board(replace(BASE, phase="over")),
        *[panel(BASE, subject) for subject in ("bonus", "draw", "draft", "home", "cards")],
        panel(BASE),
        *[panel(in_service(BASE), subject) for subject in ("plan", "shop")],
    ],
)
def test_files_are_small_and_true(picture: Illustration) -> None:
    assert_small_and_true(picture)


def test_threads_agree() -> None:
    assert_threads_agree(panel(BASE, "draft"))


@pytest.mark.parametrize("locale", LOCALES)
def test_names_fall_back(locale: str) -> None:
    assert_names_fall_back(partial(board, BASE, locale), locale)


@pytest.mark.parametrize("phase", ["service", "over"])
def test_the_fullest_table_still_fits(phase: Any) -> None:
    state = replace(GAME.start(4, 0), taverns=(FULLEST,) * 4, box=LARGEST_BOX, phase=phase)
    names = ["🐸W" * 40] * 4
    state = in_service(state) if phase == "service" else state
    panels = [panel(state, subject, "fr", names) for subject in (*subjects(state), "draw", "visit")]
    for picture in (board(state, "fr", names), *panels):
        assert len(picture.png()) < 200_000
        assert fits_discord(picture.alt)
        assert picture.alt.endswith(".")


SHARED = {
    "round": replace(BASE, round=4),
    "first player": replace(BASE, first=1),
    "guests": replace(BASE, offer=replace(OFFER, slots=OFFER.slots[::-1])),
    "three-beer pile": replace(BASE, offer=replace(OFFER, three_beer=OFFER.three_beer[1:])),
    "card pile": replace(BASE, offer=OFFER.with_pile("table", -5)),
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
def test_the_board_shows(change: str) -> None:
    assert board(SHARED[change]).paint() != board(BASE).paint()


OFFERED = ("guests", "card pile", "card price", "noble prices")
ON_THE_BOARD_ALONE = ("round", "three-beer pile")


@pytest.mark.parametrize("change", [c for c in SHARED if c not in ON_THE_BOARD_ALONE])
def test_a_private_picture_shows(change: str) -> None:
    def painted(state):
        if change not in OFFERED:
            return panel(state).paint()
        rich = state.with_tavern(0, replace(TAVERN, coins=9, beer=9))
        return panel(in_service(rich), "shop").paint()

    assert painted(SHARED[change]) != painted(BASE)


def test_the_board_shows_who_is_due() -> None:
    later = board(replace(BASE, done=1))

    assert later.paint() != board(BASE).paint()
    assert "Ana (first):" in later.alt
    assert "Bo (to play):" in later.alt


def test_the_panel_shows_discounts() -> None:
    dearer = boxed(upgrades=BOX.upgrades | {"supplier": UpgradePrice(18, 5)})

    assert panel(in_service(dearer), "shop").paint() != panel(in_service(BASE), "shop").paint()
    assert "supplier 13 (18 with no card given back)" in panel(in_service(dearer), "shop").alt


def test_a_held_pick_shows_only_to_its_holder() -> None:
    two, four = own(held=2), own(held=4)

    assert (board(two).png(), board(two).alt) == (board(four).png(), board(four).alt)
    assert panel(two, "draft").paint() != panel(four, "draft").paint()
    assert "Coaster 2, 4, you pick 4." in panel(four, "draft").alt


def test_deck_order_and_prepared_turns_show_nowhere() -> None:
    plain = replace(BASE, phase="service", turns=(steps.begin(TAVERN, OFFER),) * 2)
    shuffled = replace(TAVERN, deck=TAVERN.deck[::-1])
    turns = (steps.begin(FULLEST, OFFER.with_pile("table", -1)),) * 2
    other = replace(plain, taverns=(shuffled, shuffled), reserve=(6, 5), turns=turns, seed=2)

    for picture in (board, panel):
        assert picture(plain).paint() == picture(other).paint()
        assert picture(plain).alt == picture(other).alt


@pytest.mark.parametrize("subject", ["bonus", "draw", "cards"])
def test_a_player_cannot_tell_the_order_of_their_own_deck(subject: Subject) -> None:
    one, other = panel(BASE, subject), panel(own(deck=TAVERN.deck[::-1]), subject)

    assert (one.paint(), one.alt) == (other.paint(), other.alt)


def test_the_panels_show_the_private_copy_and_where_its_purse_came_from() -> None:
    state = in_service(own(coins=2, dice=(Die(5, space="supplier", lift=1), Die(2, space=1))))
    bought, _ = GAME.apply(state, Buy(0, "merchant"))
    bought, _ = GAME.apply(bought, Accept(0))

    assert panel(bought, "shop").paint() != panel(state, "shop").paint()
    assert "Ana: 15 pt, 2 coins, 2 beer." in panel(bought, "shop").alt
    assert "In the house: merchant ×1, table ×1, supplier ×1, 1 noble." in panel(bought, "shop").alt
    assert "Coins: stored +2, guests +2, spent -2. Beer: supplier +2." in panel(bought, "plan").alt


@pytest.mark.parametrize(
    ("purse", "price", "offered"),
    [
        ("coins", 2, "Cards: merchant 2."),
        ("coins", 6, "Upgrades: safe 6."),
        ("beer", 3, "On offer: A (3 beer"),
        ("beer", 9, "1/2/3 nobles"),
    ],
)
def test_the_shop_lays_out_only_what_can_be_bought(purse, price, offered) -> None:
    poor, rich = (panel(in_service(own(dice=(), **{purse: n})), "shop") for n in (price - 1, price))

    assert offered in rich.alt and offered not in poor.alt


def test_an_upgrade_within_reach_keeps_its_colour_in_the_file() -> None:
    def area(coins):
        shop = panel(in_service(own(dice=(), coins=coins)), "shop")
        colours = Image.open(io.BytesIO(shop.png())).convert("RGB").getcolors()
        return sum(n for n, colour in colours if math.dist(colour, ImageColor.getrgb(LIME)) < 10)

    assert area(5) < 500 and area(6) > 10_000


def test_the_fullest_shop_is_no_taller_than_a_phone_allows() -> None:
    shop = panel(in_service(own(coins=30, beer=30)), "shop")

    assert "Too dear" not in shop.alt
    assert shop.paint().height <= 864


def test_an_upgrade_is_not_credited_with_the_cards_in_play() -> None:
    view = SeatView(Scene(BASE, Words("en"), [Chair(1, "Ana")] * 2, ()), 0)
    does = {ware.name: ware.does for ware in wares.free_upgrades(view)}

    assert (does["supplier"], does["safe"]) == ("2 beer a die", "Keep 5 coins")


def built(layout, **changes):
    canvas = Canvas.blank(layout.height, NIGHT)
    house.draw(canvas, layout, BOX, Tavern(**{"deck": (), **changes}))
    return canvas.image


@pytest.mark.parametrize("layout", [house.LOW, house.TALL], ids=["low", "tall"])
def test_each_upgrade_hire_and_noble_changes_the_house(layout) -> None:
    cards = [(card,) * count for card in (*KINDS, BOX.noble) for count in range(1, 5)]
    houses = [built(layout, deck=deck) for deck in [(), *cards]]
    houses += [built(layout, upgrades=(tile,)) for tile in TILES]

    assert len({image.tobytes() for image in houses}) == len(houses)


@pytest.mark.parametrize("subject", ["draft", "home", "plan", "shop"])
def test_a_panel_shows_the_rivals_scores(subject: Subject) -> None:
    richer = BASE.with_tavern(1, replace(TAVERN, discards=(BOX.noble,)))
    prepare = in_service if subject in ("plan", "shop") else lambda state: state
    before, after = panel(prepare(BASE), subject), panel(prepare(richer), subject)

    assert before.paint() != after.paint()
    assert "Your rivals: Bo 14." in before.alt and "Your rivals: Bo 24." in after.alt


def test_the_ending_shows_each_tavern_as_built() -> None:
    def ended(state):
        return board(replace(state, phase="over"))

    assert ended(own(upgrades=("safe",))).paint() != ended(BASE).paint()
    assert "Ana: upgraded: safe." in ended(own(upgrades=("safe",))).alt


@pytest.mark.parametrize(("players", "tallest"), [(2, 808), (3, 904), (4, 1000)])
def test_the_ending_leaves_a_phone_room_for_the_recap(players, tallest) -> None:
    over = replace(BASE, phase="over", taverns=(TAVERN,) * players)

    assert board(over).paint().height <= tallest


def test_the_ending_crowns_only_the_winners_of_its_ranking() -> None:
    def ranked(places, winners):
        over = replace(own(discards=(BOX.noble,)), phase="over")
        return illustrate_ending(over, NAMES[:2], Words("en"), Ranking(places, winners))

    def lit(picture):
        """Says, from the top, whether each tavern's beam is lit."""
        image = picture.paint()
        tops = [image.height - ending.STOREY * storey for storey in (2, 1)]
        return [image.getpixel((480, top + 10)) == ImageColor.getrgb(CANDLE) for top in tops]

    assert ranked((2, 1), (1,)).alt.startswith("Bo wins. Bo: 14 points")
    assert lit(ranked((2, 1), (1,))) == [True, False]
    assert ranked((1, 1), ()).alt.startswith("Ana: 24 points")
    assert lit(ranked((1, 1), ())) == [False, False]


def test_the_draft_shows_the_coaster_that_comes_next() -> None:
    other = BASE.with_tavern(1, replace(TAVERN, coaster=(3, 6)))

    assert panel(other, "draft").paint() != panel(BASE, "draft").paint()
    assert "Next coaster 3, 6." in panel(other, "draft").alt


def test_my_deck_shows_each_pile_and_the_points() -> None:
    state = own(deck=(1, "table", 0, 1), discards=(CARD["Raoul"],))

    assert panel(state, "cards").paint() != panel(own(deck=(1, "table", 0, 1)), "cards").paint()
    assert panel(state, "cards").alt.endswith(
        "Points: nobles 10, guests 2, tavern cards 4. "
        "Left to draw: 4 (guest 1 ×1, guest 2 ×2, table ×1). Discards: 1 (guest 4 ×1). "
        "In play: 4 (guest 1 ×1, guest 2 ×1, noble ×1, supplier ×1)."
    )


EARLIER = {
    "a new guest": replace(BASE, offer=replace(OFFER, slots=(6, None, CARD["Raoul"]))),
    "a die": own(dice=TAVERN.dice[:1]),
    "points": own(deck=()),
    "steps": own(monastery=21),
    "a draw": own(seated=(), stage="bonus"),
    "a second draw": own(stage="keep", counter_guests=1),
}


@pytest.mark.parametrize("change", EARLIER)
def test_the_board_marks_what_changed(change: str) -> None:
    def marked(before):
        return illustrate(BASE, NAMES[:2], Words("en"), before).paint()

    assert marked(EARLIER[change]) != marked(BASE) == marked(None)


def test_the_board_marks_a_new_upgrade_but_never_a_held_pick() -> None:
    def marked(state, before):
        return illustrate(state, NAMES[:2], Words("en"), before).paint()

    assert marked(own(upgrades=("safe",)), BASE) != board(own(upgrades=("safe",))).paint()
    assert marked(own(held=2), own(held=4)) == marked(own(held=4), own(held=4))


def test_a_game_that_was_stopped_awaits_nobody() -> None:
    first, second = (
        TavernesPresenter().illustrate_stopped(replace(BASE, done=done), NAMES[:2], Words("en"))
        for done in (0, 1)
    )

    assert first.paint() == second.paint() != board(BASE).paint()
    assert "to play" in board(BASE).alt and "to play" not in first.alt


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
