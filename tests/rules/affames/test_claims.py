"""Each claim holds where it is true, and fails when one fact is wrong."""

import pytest
from msgspec.structs import asdict, replace

from rules.affames import moves as m
from rules.affames.claims import feeding as f
from rules.affames.claims import gathering as g
from rules.affames.claims.gate import Doomed, Falls, NeedsHelp
from rules.affames.claims.needs import Need
from tests.rules.affames.positions import card, feed, play, position

END, PASS = [m.EndRound(0)], [m.Pass(0)]
KABOUM, FLANFLAN, SLURP, OMELOR = map(card, ["Kaboum", "Flanflan", "Slurp", "Omelor"])
CHEESES = Need(card("Raclettor"), (("cheese", "cheese"),), 2, (), lacks_milk=True)
SALAD = Need(card("Chouchou"), (("salad",),), 3, ("salad",), lacks_milk=False)
ROAD = position(track="Raclettor@2 Chouchou@3", tiles=4, market="salad duck egg")
MEALS = position(1, phase="feeding", track="Slurp@0 Omelor@2 Chouchou@3", barn="milk egg")
FEED_SLURP, FEED_OMELOR = [feed(0, "Slurp", "milk")], [feed(0, "Omelor", "egg")]
RIVALS = position(phase="feeding", track="Flanflan@1 Kaboum@3", barn="milk")
SIEGE = position(1, track="Slurp@0", tiles=1)
BLOW = position(track="Kaboum@0", powers=["gust"])
RIPE = position(ripe="salad " * 3 + "mushroom " * 2)
PEST = play(position(hands=["salad"], barn="salad", market="snail duck"), m.Act(0, "market"))


def act(action):
    return [m.Act(0, action)]


# A claim, a position, moves of which it is true, and moves of which it is false.
ABOUT_MOVES = [
    (g.Gathers(CHEESES, "churn"), ROAD, act("cowshed"), act("henhouse")),
    (g.Gathers(SALAD, "sow"), ROAD, act("salad"), act("mushroom")),
    (g.Stocks(("egg",), 8), ROAD, act("henhouse"), act("cowshed")),
    (g.Shops((SALAD.creature,), 1, 3), ROAD, act("market"), PASS),
    (g.ShopsAhead(2, 3), ROAD, act("market"), PASS),
    (g.Clears(1), RIPE, act("harvest"), act("salad")),
    (g.Mends(4), ROAD, act("gate"), PASS),
    (g.LosesCard("salad", True), PEST, [m.Lose(0, 0)], [m.Lose(0, None)]),
    (g.Swaps(SLURP, 1), position(track="Slurp!@1", powers=["kiss"]), [m.Kiss(0, SLURP)], PASS),
    (g.Delays(SLURP), position(track="Slurp@1", powers=["freeze"]), [m.Freeze(0, SLURP)], PASS),
    (g.Repels(KABOUM, 2, 3), BLOW, [m.Gust(0, KABOUM)], PASS),
    (g.OpensMarket(), BLOW, [m.Gust(0, KABOUM)], PASS),
    (f.Wins(), position(phase="feeding", track="Slurp@1", barn="milk", pile=""), FEED_SLURP, END),
    (f.Spares(1), MEALS, FEED_SLURP, FEED_OMELOR),
    (f.Costs(1, tuple(FEED_SLURP)), MEALS, FEED_OMELOR, FEED_SLURP),
    (f.FeedsEarly(OMELOR, 2), MEALS, FEED_OMELOR, FEED_SLURP),
    (f.NobodyLeft(is_empty=False), MEALS, FEED_SLURP, END),
    (f.Wait((OMELOR,), 3, is_safe=True), MEALS, FEED_SLURP, FEED_OMELOR),
    (f.Keeps(FLANFLAN, ("milk",), KABOUM), RIVALS, END, [feed(0, "Kaboum", "milk")]),
    (
        f.FewestBlows(),
        position(phase="feeding", track="Slurp@0 Kaboum@0", barn="milk"),
        [feed(0, "Kaboum", "milk")],
        FEED_SLURP,
    ),
    (Falls(is_sure=True), SIEGE, PASS, act("gate")),
    (Falls(is_sure=False), SIEGE, act("cowshed"), act("gate")),
]


def distortions(claim):
    """Yields the claim with each of its figures, and each yes or no, wrong in turn."""
    for name, value in asdict(claim).items():
        if isinstance(value, bool):
            yield replace(claim, **{name: not value})
        elif isinstance(value, int):
            yield replace(claim, **{name: value + 1})
        elif isinstance(value, Need):
            yield replace(claim, need=value._replace(rounds=value.rounds + 1))


@pytest.mark.parametrize(("claim", "state", "right", "wrong"), ABOUT_MOVES)
def test_a_claim_holds_only_of_its_move_and_with_its_figures(claim, state, right, wrong):
    assert claim.holds(state, right) and not claim.holds(state, wrong)
    assert not any(distorted.holds(state, right) for distorted in distortions(claim))


@pytest.mark.parametrize(
    ("claim", "right", "wrong"),
    [
        (g.Pending(CHEESES), ROAD, position(track="Raclettor@2 Slurp@1")),
        (f.NextGoal(SALAD), MEALS, position(track="Slurp@1 Chouchou@3")),
        (g.Covered(is_last=False), position(track="Slurp@1", barn="milk"), ROAD),
        (g.Idle(), position(track="Chouchou@1", unripe="salad", market="egg"), ROAD),
        (Doomed(), position(phase="feeding", track="Slurp@0", tiles=1), SIEGE),
    ],
)
def test_a_claim_about_the_board_holds_only_of_that_board(claim, right, wrong):
    assert claim.holds(right, PASS) and not claim.holds(wrong, PASS)


def test_nobody_needs_a_crop_sown_that_already_grows_for_them():
    [need] = g.needs_now(state := position(track="Couci-Couça@2", unripe="strawberry"))
    assert need.meals == (("salad",), ("strawberry",))
    assert not g.Gathers(need, "sow").holds(state, act("salad"))


def test_nobody_needs_milk_for_a_cheese_that_the_barn_can_already_make():
    [need] = g.needs_now(state := position(track="Camembeurk@2", barn="milk"))
    assert not g.Gathers(need, "churn").holds(state, act("cowshed"))


def test_a_creature_at_the_gate_cannot_wait():
    assert not f.Wait((SLURP,), 1, is_safe=True).holds(MEALS, FEED_OMELOR)


def test_two_creatures_next_to_the_gate_cannot_both_wait_for_a_lone_player():
    state = position(1, phase="feeding", track="Slurp@1 Omelor@1", barn="milk egg")
    assert f.Wait((SLURP, OMELOR), 2, is_safe=False).holds(state, END)


def test_a_power_that_stops_no_blow_is_no_help():
    powers = [None, "freeze", "gust"]
    state = position(3, phase="feeding", track="Kaboum@0 Slurp@1", tiles=2, powers=powers)
    assert NeedsHelp(0, m.Gust(2, KABOUM)).holds(state, ())
    assert not NeedsHelp(0, m.Freeze(1, SLURP)).holds(state, ())
