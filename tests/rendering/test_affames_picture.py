"""The Affamés picture and its description."""

import random
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from typing import Any

import pytest
from msgspec.structs import replace
from PIL import Image

from rendering.affames import AffamesPresenter
from rendering.affames.picture import illustrate
from rendering.affames.picture.creatures import ticks
from rendering.affames.picture.layout import lay_out
from rendering.affames.picture.monsters import monster
from rendering.affames.picture.players import RIBBON_WIDTH
from rendering.kit import WIDTH, Illustration, Rect, lettering
from rendering.words import LOCALES, Words
from rules.affames import Affames
from rules.affames.box import CROPS, FOODS, POWERS, Box, Creature
from rules.affames.form import standard_box
from rules.affames.rounds import admit
from rules.affames.shares import Share
from rules.affames.state import Options, Pawn, Player, Roll, State, Visitor
from tests.rendering.pictures import (
    assert_names_fall_back,
    assert_small_and_true,
    assert_threads_agree,
    fits_discord,
)

GAME = Affames()
BOX = standard_box()
NAMES = ("Ana", "Bo", "Cy", "Di")
CARD = {creature.name: card for card, creature in enumerate(BOX.creatures)}
SALAD_EATER = Visitor(CARD["Saladosaure"], "A", 2)
BASE = State(
    Options(),
    players=(Player(), Player()),
    seed=1,
    pile=(1, 2, 3),
    spare=(4, 5),
    market=("egg", "rat", "milk"),
    round=1,
    track=(SALAD_EATER,),
)
LARGEST_BOX = replace(
    BOX,
    creatures=(Creature("W" * 40, 8, (FOODS[:4], FOODS[1:5], FOODS[2:]), True, True),) * 100,
    steps=8,
    plots=8,
    die=(0, 3),
    tokens=dict.fromkeys(FOODS, 9),
    footprints={face: dict.fromkeys(places, 3) for face, places in BOX.footprints.items()},
)


def picture(state: State, locale: str = "en", names: Sequence[str] = NAMES) -> Illustration:
    return illustrate(state, names[: len(state.players)], Words(locale))


def look(state: State) -> Image.Image:
    return picture(state).paint()


def crowd(steps: Sequence[int], seed: int = 0, box: Box = BOX) -> State:
    """Four full hands, and a random creature on each of these steps."""
    hand = tuple(sorted(FOODS + FOODS[:4]))
    players = tuple(Player(power, hand) for power in POWERS[2:])
    state = replace(BASE, options=Options(mode="chief"), players=players, track=(), box=box)
    for card in random.Random(seed).sample(range(len(box.creatures)), len(steps)):
        state = admit(state, card, fresh=False)
    track = tuple(replace(v, step=step) for v, step in zip(state.track, steps, strict=True))
    return replace(state, track=track, barn=FOODS, ripe=CROPS, unripe=CROPS)


def base(**changes: Any) -> State:
    return replace(BASE, **changes)


def boxed(**changes: Any) -> State:
    return base(box=replace(BOX, **changes))


ACTED = BASE.with_player(0, waiting=False)
AT_DAIRY = (Pawn(0, "dairy"),)
CHIEF = base(options=Options(mode="chief"))
WON, LOST = base(track=(), pile=()), base(tiles=0)
FULL_ROAD = [step % 6 for step in range(48)]

FEATURES = {
    "face": (BASE, base(options=Options(face="B"))),
    "mode": (BASE, base(options=Options(mode="hardcore"))),
    "repair-2": (BASE, base(options=Options(repair_2=True))),
    "round": (BASE, base(round=2)),
    "score": (BASE, base(fed=(7,))),
    "pile": (BASE, base(pile=(1,))),
    "tiles": (BASE, base(tiles=5)),
    "barn": (BASE, base(barn=("egg",))),
    "supply": (BASE, boxed(tokens=BOX.tokens | {"egg": 9})),
    "plots": (BASE, boxed(plots=1)),
    "steps": (BASE, boxed(steps=3)),
    "footprints": (BASE, boxed(footprints=LARGEST_BOX.footprints)),
    "ripeness": (base(ripe=("salad",)), base(unripe=("salad",))),
    "market cards": (BASE, base(market=("egg",))),
    "chief's bonus": (CHIEF, replace(CHIEF, chief_has_helped=True)),
    "who is due": (BASE, ACTED),
    "who has fed": (BASE, BASE.with_player(0, has_fed=True)),
    "hand": (BASE.with_player(0, hand=("egg",)), BASE.with_player(0, hand=("egg", "egg"))),
    "power": (BASE.with_player(0, power="kiss"), BASE.with_player(0, power="freeze")),
    "pawn": (ACTED, replace(ACTED, pawns=AT_DAIRY)),
    "roll": (base(roll=Roll(0, "garden", 0)), base(roll=Roll(0, "garden", 3))),
    "frozen": (BASE, base(track=(replace(SALAD_EATER, frozen=True),))),
}
ROAD, VILLAGE, DAIRY = (0, 66, WIDTH, 498), (0, 498, WIDTH, 920), (770, 548, WIDTH, 618)
SKY, PLAYERS = (0, 0, WIDTH, 50), (0, 942, WIDTH, 1068)
LOCAL_FEATURES: dict[str, tuple[State, State, tuple[int, int, int, int]]] = {
    "dairy's cost": (BASE, base(options=Options(face="B")), DAIRY),
    "closed market": (BASE, base(track=(replace(SALAD_EATER, step=0),)), VILLAGE),
    "chief": (CHIEF, replace(CHIEF, round=2), PLAYERS),
    "extra pawn": (base(pawns=AT_DAIRY), replace(ACTED, pawns=AT_DAIRY), VILLAGE),
    "victory's score": (WON, replace(WON, fed=(7,)), (200, 380, 800, 460)),
    "defeat's score": (LOST, replace(LOST, fed=(7,)), VILLAGE),
}
EXTREMES = {
    "thirteen on a step": crowd([0, 0, *[1] * 13, 2, 3, 4, 5, 5]),
    "all 48": crowd(FULL_ROAD),
    "largest box": crowd([0, 3, 8, 8], box=LARGEST_BOX),
    "victory": replace(WON, fed=tuple(range(20, 41))),
    "defeat": replace(crowd([0, 0, 0, 1, 4], seed=3), tiles=0),
}


@pytest.mark.parametrize("feature", FEATURES)
def test_the_picture_shows(feature: str) -> None:
    one, other = FEATURES[feature]
    assert look(one) != look(other)


@pytest.mark.parametrize("feature", LOCAL_FEATURES)
def test_the_picture_shows_in_its_place(feature: str) -> None:
    one, other, area = LOCAL_FEATURES[feature]
    assert look(one).crop(area) != look(other).crop(area)


def test_nothing_hidden_shows() -> None:
    other = base(seed=2, pile=(5, 4, 1), spare=(3, 2), market=("duck", "snail", "salad"))

    assert (look(other), picture(other).alt) == (look(BASE), picture(BASE).alt)


def test_ticks_count_the_barn_and_one_hand_only() -> None:
    one_hand = BASE.with_player(0, hand=("salad",))
    two_hands = one_hand.with_player(1, hand=("salad",))
    with_barn = replace(one_hand, barn=("salad",))

    none, one, pooled, two = (look(s).crop(ROAD) for s in (BASE, one_hand, two_hands, with_barn))

    assert none != one == pooled != two


def test_a_food_on_both_sides_of_a_slash_is_ticked_on_one() -> None:
    either = Creature("Either", 1, (("egg", "salad"), ("egg", "egg")), False, False)
    share = Share(("egg", "egg"), seat=0, cards=(), tokens=("egg",))

    assert ticks(either, share) == [False, False, True, False]


def test_every_creature_of_the_largest_box_has_its_own_face() -> None:
    assert len({monster(card, False, 40).unpack().tobytes() for card in range(100)}) == 100


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_a_game_draws_from_start_to_end(seats: int, locale: str) -> None:
    dice = random.Random(seats)
    states = [GAME.start(seats, seed=seats, face="AB"[seats % 2])]
    while not states[-1].over:
        states.append(GAME.apply(states[-1], dice.choice(GAME.legal_moves(states[-1])))[0])

    assert all(0 < len(picture(state, locale).alt) <= 1024 for state in states)
    assert {picture(state, locale).paint().size for state in states[::-6]} == {(1000, 1068)}


def random_crowds(size: int) -> list[State]:
    """Spread over the road, or with most of them on one step."""
    dice, crowds = random.Random(size), []
    for seed in range(100):
        steps = [dice.randrange(6)] * dice.choice((1, size * 2 // 3))
        crowds.append(crowd(steps + [dice.randrange(6) for _ in range(size - len(steps))], seed))
    return crowds


def overlap(a: Rect, b: Rect) -> bool:
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


@pytest.mark.parametrize("size", [1, 8, 20])
def test_each_creature_stands_alone_on_its_step_which_keeps_its_row_and_side(
    size: int,
) -> None:
    for state in random_crowds(size):
        slabs, height = lay_out(state)

        steps = {slab.step: slab.rect for slab in slabs}
        assert height == 432
        for left, right in ((4, 5), (3, 2), (0, 1)):
            assert (steps[left].x, steps[left].right, steps[right].right) == (
                8,
                steps[right].x,
                992,
            )
            assert steps[left].y == steps[right].y
        assert steps[5].y < steps[3].y < steps[1].y
        slots = {visitor: slot for slab in slabs for visitor, slot in slab.slots.items()}
        assert set(slots) == set(state.track)
        assert not any(overlap(a, b) for a, b in combinations(slots.values(), 2))
        for visitor, slot in slots.items():
            step = steps[visitor.step]
            assert step.x <= slot.x and slot.right <= step.right
            assert step.y <= slot.y and slot.bottom <= step.bottom


@pytest.mark.parametrize(("size", "pixels"), [(3, 19), (8, 17), (12, 15)])
def test_foods_can_be_read_on_a_300_px_phone(size: int, pixels: int) -> None:
    slabs = [slab for state in random_crowds(size) for slab in lay_out(state).slabs]

    assert min(slab.scale.food for slab in slabs) * 300 / WIDTH >= pixels


def test_a_step_lends_room_only_when_another_needs_it() -> None:
    even, quiet, busy = (
        {slab.step: slab.rect for slab in lay_out(state).slabs}
        for state in (WON, crowd([0, 2, 3]), crowd([2, 2, 2, 2]))
    )

    assert quiet == even
    assert busy[2].w > even[2].w > busy[3].w


CHANGES = {
    "an arrival": (base(track=()), BASE, ROAD),
    "a creature at the gate": (BASE, base(track=(replace(SALAD_EATER, step=0),)), ROAD),
    "a gust": (BASE, base(track=(replace(SALAD_EATER, step=5),)), ROAD),
    "a new round": (BASE, base(round=2), SKY),
    "points": (BASE, base(fed=(7,)), SKY),
    "a broken plank": (BASE, base(tiles=5), VILLAGE),
    "food gained": (BASE, base(barn=("egg",)), VILLAGE),
    "food spent": (base(barn=("egg",)), BASE, VILLAGE),
    "a ripe crop": (base(unripe=("salad",)), base(ripe=("salad",)), VILLAGE),
    "a pawn": (BASE, replace(ACTED, pawns=AT_DAIRY), VILLAGE),
    "a card drawn": (BASE, BASE.with_player(0, hand=("egg",)), PLAYERS),
    "a card spent": (BASE.with_player(0, hand=("egg",)), BASE, PLAYERS),
    "a power played": (BASE.with_player(0, power="gust"), BASE, PLAYERS),
}


@pytest.mark.parametrize("change", CHANGES)
def test_the_picture_marks_there_and_nowhere_else(change: str) -> None:
    before, after, area = CHANGES[change]

    marked, unmarked = illustrate(after, NAMES[:2], Words("en"), before).paint(), look(after)

    for part in (SKY, ROAD, VILLAGE, PLAYERS):
        assert (marked.crop(part) != unmarked.crop(part)) == (part == area)


def test_points_just_won_put_no_second_number_beside_the_score() -> None:
    after, beside = base(fed=(1, 2, 3)), (812, 0, 880, 66)

    marked = illustrate(after, NAMES[:2], Words("en"), BASE).paint()

    assert marked.crop(beside) == look(after).crop(beside)


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("power", POWERS)
def test_every_powers_name_fits_its_ribbon(power: str, locale: str) -> None:
    assert lettering(Words(locale)(f"affames-power.{power}"), 29).width + 56 <= RIBBON_WIDTH


def test_a_stopped_game_waits_for_nobody() -> None:
    stopped = partial(AffamesPresenter().illustrate_stopped, names=NAMES[:2], say=Words("en"))

    assert stopped(BASE).paint() == stopped(ACTED).paint() != look(BASE)
    assert stopped(BASE).alt.startswith("Stopped in round 1") and "to play" not in stopped(BASE).alt


@pytest.mark.parametrize("case", EXTREMES)
def test_the_file_is_small_and_its_colours_true(case: str) -> None:
    assert_small_and_true(picture(EXTREMES[case], "fr"))


def test_threads_draw_the_same_picture() -> None:
    assert_threads_agree(picture(EXTREMES["thirteen on a step"]))


@pytest.mark.parametrize("locale", LOCALES)
def test_a_seat_without_a_drawable_name_shows_its_number(locale: str) -> None:
    assert_names_fall_back(partial(picture, BASE, locale), locale)


def test_the_description_says_enough_to_choose_a_move() -> None:
    state = base(
        tiles=4,
        barn=("egg", "egg", "milk"),
        ripe=("salad",),
        track=(SALAD_EATER, Visitor(CARD["Badaboum"], "B", 0)),
        players=(Player("gust", ("salad",)), Player(waiting=False)),
        pawns=(Pawn(1, "dairy"),),
    )

    assert picture(state).alt == (
        "Round 1, actions. Gate: 4/6. Barn: 2 eggs, milk. Easy, 3 to come. "
        "At the gate: B Badaboum (milk or egg, strong). "
        "Step 2: A Saladosaure (3 lettuces, hard). "
        "Ana (to play): Gust, lettuce. Bo: nothing. "
        "Ripe: lettuce. Growing: nothing. Free plots: 5. Full: Dairy. "
        "Market closed, cards: 3. A cheese costs 1 milk. "
        "Supply: 3 milk, 2 eggs, 2 cheeses, 3 lettuces, 4 strawberries, 4 mushrooms."
    )


def test_the_description_opens_with_the_outcome() -> None:
    assert picture(replace(WON, fed=(1, 2))).alt.startswith("Victory in round 1, score 2.")
    assert picture(LOST, "fr").alt.startswith("Défaite au tour 1, score 0.")


@pytest.mark.parametrize("locale", LOCALES)
def test_a_crowded_description_keeps_the_nearest_creatures_and_every_name(locale: str) -> None:
    names = [letter * 32 for letter in "WXYZ"]
    state = crowd(FULL_ROAD)

    alt = picture(state, locale, names).alt

    assert len(alt) <= 1024
    assert alt.endswith(".")
    assert all(name in alt for name in names)
    assert all(f" {visitor.letter} (" in alt for visitor in state.track if visitor.step == 0)


@pytest.mark.parametrize("locale", LOCALES)
def test_the_description_never_passes_discords_limit(locale: str) -> None:
    state = crowd([step % 9 for step in range(100)], box=LARGEST_BOX)

    alt = picture(state, locale, ["🐸" * 200] * 4).alt

    assert fits_discord(alt)
