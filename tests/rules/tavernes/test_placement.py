"""The suggested placement, and placing dice by hand."""

from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from rules.tavernes.moves import Accept, Cash
from rules.tavernes.placement import move_die, moves_between, suggest, suggest_with
from tests.rules.tavernes.positions import BOX, own, placed, play, serving, tavern

SEEDED = settings(derandomize=True, deadline=None, database=None, phases=[Phase.generate])
WEIGHTS = {"balanced": (1, 1, 1.5), "coins": (3, 1, 1.5), "beer": (1, 3, 1.5)}


@st.composite
def taverns(draw, most_dice):
    def words(choices, fewest, most, **options):
        chosen = st.lists(st.sampled_from(choices), min_size=fewest, max_size=most, **options)
        return " ".join(draw(chosen))

    return tavern(
        words([*"123456", "noble"], 2, 5),
        cards=words(["dishwasher", "supplier"], 0, 5),
        dice=words("123456", most_dice - 3, most_dice),
        upgrades=words(["cashbox", "barrel", "supplier", "monk", "dishwasher"], 0, 5, unique=True),
    )


def printed_spaces(ana):
    """Each space's faces, whether it takes many dice, and its coins, beer and steps."""
    up, anything = ana.upgrades, range(1, 7)
    faces = [BOX.guests[guest].die for guest in ana.seated]
    delivery = (2 if "supplier" in up else 1) + ana.cards.count("supplier")
    return {table: ([face], False, (face, 0, 0)) for table, face in enumerate(faces)} | {
        "cashbox": (anything, False, (3 if "cashbox" in up else 1, 0, 0)),
        "barrel": (anything, False, (0, 2 if "barrel" in up else 1, 0)),
        "supplier": ([1, 6], True, (0, delivery, 0)),
        "monk": ([5], True, (0, 0, 2 if "monk" in up else 1)),
        None: (anything, True, (0, 0, 0)),
    }


def every_placement(ana):
    """By brute force: the dishwashers, coins, beer and steps of each way to place the dice."""
    found, printed = {(): (0, 0, 0, 0)}, printed_spaces(ana)
    for die in ana.dice:
        options = [
            (space, many, min(face for face in faces if face >= die.value) - die.value, *gain)
            for space, (faces, many, gain) in printed.items()
            if max(faces) >= die.value
        ]
        found = {
            (*taken, space): (lifts + lift, coins + c, beer + b, steps + s)
            for taken, (lifts, coins, beer, steps) in found.items()
            for space, many, lift, c, b, s in options
            if (many or space not in taken) and lifts + lift <= ana.lifts
        }
    return found


def merit(totals, taste):
    lifts, coins, beer, steps = totals
    for_coins, for_beer, for_steps = WEIGHTS[taste]
    return coins * for_coins + beer * for_beer + steps * for_steps, -lifts, coins


@settings(SEEDED, max_examples=100)
@given(taverns(most_dice=7))
def test_the_suggestion_is_worth_most_then_saves_dishwashers_then_prefers_coins(ana):
    everything = every_placement(ana)
    totals = set(everything.values())

    for taste in WEIGHTS:
        suggested = everything[tuple(placed(suggest(BOX, ana, taste)))]
        assert merit(suggested, taste) == max(merit(other, taste) for other in totals)


@settings(SEEDED, max_examples=20)
@given(taverns(most_dice=4))
@example(tavern("3 6", cards="dishwasher " * 3 + "supplier " * 3, dice="4 4 2"))
def test_every_legal_placement_is_reached_from_the_suggestion_by_setting_each_die_once(ana):
    start, everything = serving(suggest(BOX, ana)), every_placement(ana)

    def reached(choices):
        state = start
        for number, space in choices:
            moved = move_die(BOX, own(state), number, space)
            assert tuple(placed(moved)) in everything
            state = play(state, *moves_between(0, own(state), moved))
            assert own(state) == moved
        return tuple(placed(own(state)))

    for wanted in everything:
        # An unused die may have to go first, to free its dishwashers, or last, to stay in hand.
        in_order = list(enumerate(wanted))
        unused_last = sorted(in_order, key=lambda pair: pair[1] is None)
        assert reached(in_order) == wanted or reached(unused_last) == wanted


def test_between_equals_the_suggestion_spends_no_dishwasher():
    ana = tavern("3", cards="dishwasher", dice="2", upgrades="cashbox")

    assert placed(suggest(BOX, ana)) == ["cashbox"]


def test_between_equals_the_suggestion_prefers_coins():
    assert placed(suggest(BOX, tavern("2", dice="2", upgrades="barrel"))) == [0]


def test_a_taste_triples_the_weight_of_coins_or_of_beer():
    ana = tavern(dice="5")

    assert [placed(suggest(BOX, ana, taste)) for taste in WEIGHTS] == [
        ["monk"],
        ["cashbox"],
        ["barrel"],
    ]


def test_a_cashed_die_keeps_its_space_and_its_dishwasher():
    state = play(serving(tavern("4 6", cards="dishwasher", dice="3>0 4 5")), Accept(0))

    assert placed(suggest(BOX, own(state))) == [0, "cashbox", "monk"]


def test_a_die_on_the_coaster_is_labelled_with_its_best_use_beside_those_in_hand():
    assert suggest_with(BOX, tavern("4"), 4).dice[-1].space == 0
    assert suggest_with(BOX, tavern("4", dice="4"), 4).dice[-1].space in ("cashbox", "barrel")


def test_a_die_pushed_off_its_space_goes_to_the_best_free_one():
    ana = tavern("5", dice="5>0 5 6>barrel")

    assert placed(move_die(BOX, ana, 1, 0)) == ["monk", 0, "barrel"]


def test_a_die_that_loses_its_dishwasher_goes_to_the_best_free_space():
    ana = tavern("6", cards="dishwasher", dice="5>0 4")

    assert placed(move_die(BOX, ana, 1, "monk")) == ["monk", "monk"]


def test_a_die_that_is_not_in_the_way_stays_where_the_player_put_it():
    ana = tavern("6 4", cards="dishwasher " * 3, dice="4>0 4>monk 2")

    assert placed(move_die(BOX, ana, 2, 1)) == ["cashbox", "monk", 1]


def test_a_die_cannot_be_forced_where_it_could_never_go():
    ana = tavern("1", cards="dishwasher", dice="3")

    assert [move_die(BOX, ana, 0, space) for space in (0, 1, "monk")] == [None] * 3


def test_a_cashed_die_is_neither_pushed_nor_moved():
    ana = own(play(serving(tavern(dice="3>barrel 3")), Cash(0, 0)))

    assert move_die(BOX, ana, 1, "barrel") is None
    assert move_die(BOX, ana, 0, "cashbox") is None


def test_two_dice_can_swap_spaces():
    state = serving(tavern(dice="2>barrel 3>cashbox"))
    wanted = tavern(dice="2>cashbox 3>barrel")

    assert own(play(state, *moves_between(0, own(state), wanted))) == wanted


def test_a_die_that_was_pushed_out_returns_when_its_space_is_free_again():
    ana = tavern("1", dice="3>barrel 4>cashbox 1>0")
    pushed = move_die(BOX, ana, 2, "cashbox")

    assert placed(pushed) == ["barrel", None, "cashbox"]
    assert move_die(BOX, pushed, 2, 0) == ana


def test_a_die_that_was_set_aside_stays_aside():
    assert placed(move_die(BOX, tavern("1", dice="5 1>0"), 1, "barrel")) == [None, "barrel"]
