import random
import re
from functools import cache
from statistics import fmean
from unittest.mock import patch

import pytest
from msgspec import structs

from rendering.affames import AffamesPresenter
from rendering.presenter import Panel
from rendering.scene import Chair, Scene, plain
from rendering.screen import Menu
from rendering.table.hints import hint as hint_screen
from rendering.words import LOCALES, Words
from rules.affames import moves as m
from rules.affames import plans, rounds
from rules.affames.claims.feeding import Costs, Wins
from rules.affames.claims.gate import Doomed, Falls
from rules.affames.claims.gathering import Covered, Gathers, Pending
from rules.affames.computer import expert, hints, reasons, safety
from rules.affames.computer.lookahead import Lookahead
from rules.affames.shares import share_out
from rules.claims import Claim
from rules.computer import Advice
from tests.rules.affames.positions import GAME, card, feed, play, position

PRESENTER = AffamesPresenter()
LAST_ROUNDS = {"pile": "", "market": ""}
FROZEN = [
    play(position(track="Slurp@1", powers=[None, "freeze"], market=""), m.Freeze(1, card("Slurp"))),
    play(
        position(phase="feeding", track="Slurp@1", barn="milk", powers=[None, "freeze"]),
        m.Freeze(1, card("Slurp")),
    ),
]
BY_HAND = position(
    phase="feeding", track="Lactozor@2 Coco Loco@1", barn="cheese milk", hands=["egg", "milk"]
)
# These bring up every reason and kind of move, whatever the weights make of whole games.
RARE = [
    *FROZEN,
    position(phase="feeding", track="Slurp@0", barn="milk"),
    position(phase="feeding", track="Slurp@0", tiles=1, powers=["bonus"]),
    position(1, phase="feeding", track="Slurp@0", tiles=1, mode="chief"),
    play(position(track="Slurp@0", tiles=1, powers=["reroll"], rolls=[0]), m.Act(0, "cowshed")),
    position(1, track="Raclettor@2", **LAST_ROUNDS),
    position(phase="feeding", track="Kaboum@0", tiles=2),
    position(phase="feeding", track="Kaboum@0", tiles=2, powers=[None, "gust"]),
    position(phase="feeding", track="Kaboum@0", tiles=2, powers=["gust"]),
    position(phase="feeding", track="Kaboum@0", tiles=2, mode="chief", round=2),
    position(phase="feeding", track="Kaboum@1", powers=["freeze"]),
    position(phase="feeding", track="Slurp@1", barn="milk", pile=""),
    position(
        1,
        track="Chouchou@1",
        unripe="salad " * 4 + "mushroom " * 2,
        barn="milk " * 4 + "egg " * 4 + "cheese " * 2,
        powers=["gust"],
        **LAST_ROUNDS,
    ),
    position(1, track="Kaboum@0 Slurp@0", tiles=3, mode="survival"),
    position(track="Kaboum@0", tiles=1, powers=["gust"], barn="egg"),
    position(track="Slurp@1", mode="survival"),
    position(1, track="Raclettor!@5", powers=["kiss"], **LAST_ROUNDS),
    position(1, track="Chouchou@2", ripe="mushroom " * 4 + "strawberry " * 2, **LAST_ROUNDS),
    position(phase="feeding", track="Slurp@0", tiles=1, powers=["repair"]),
    position(phase="feeding", track="Flanflan@1 Kaboum@3", barn="milk"),
    position(track="Chouchou@2", ripe="mushroom " * 4 + "strawberry " * 2, market=""),
    play(position(hands=["salad", "salad"], market="snail duck"), m.Act(0, "market")),
    play(position(hands=["salad"], barn="salad", market="snail duck"), m.Act(0, "market")),
    play(
        position(track="Slurp@1", ripe="salad mushroom", rolls=[1], **LAST_ROUNDS),
        m.Act(0, "harvest"),
    ),
]


def scene(state, seat, locale="en"):
    chairs = [Chair(n + 1, name) for n, name in enumerate(["Ana", "Bo", "Cy", "Di"])]
    return Scene(state, Words(locale), chairs[: len(state.players)], PRESENTER.marks, [seat])


def positions():
    """From games that are played well more often than not, under every option."""
    for seed in range(14):
        dice = random.Random(seed)
        options = {
            "face": dice.choice("ABB"),
            "mode": ["standard", "chief", "hardcore"][seed % 3],
            "repair_2": seed % 5 == 0,
            "no_black_border": seed % 7 == 0,
        }
        state = GAME.start(seed % 4 + 1, seed, **options)
        while cue := GAME.computer.cue(state, range(len(state.players)), ()):
            yield state, cue.seat
            slip, usual = (
                dice.choice(GAME.legal_moves(state)),
                GAME.think(state, cue.seat, "steady", 1),
            )
            state = play(state, *([slip] if dice.random() < 0.15 else usual))


@cache
def advised():
    brief = patch.multiple(expert, GLANCES=2, PLAYOUTS=8, WHOLE_GAMES=4)
    with brief, patch.object(hints, "FUTURES", 6):
        asked = [*list(positions())[::2], *[(state, 0) for state in RARE]]
        return [(s, seat, advice) for s, seat in asked if (advice := GAME.hint(s, seat, 1))]


def with_next_best():
    """The next best has its reason too."""
    for state, seat, advice in advised():
        yield state, seat, advice
        if advice.next_best:
            yield state, seat, advice.next_best


def of_kind(kind, advice):
    return [claim for claim in advice.claims if isinstance(claim, kind)]


def test_every_claim_and_kind_of_move_comes_up():
    kinds = {k for k in Claim.__subclasses__() if k.__module__.startswith("rules.affames.claims")}
    given = {type(claim) for *_, advice in with_next_best() for claim in advice.claims}
    assert given == kinds - {Costs}  # The expert weighs no such plan, so only a button brings it.
    # Repair plays itself, and a game that is over has no hint.
    kinds = set(m.AffamesMove.__args__) - {m.KeepRoll, m.Repair, m.CarryOn}
    assert {type(a.moves[0]) for *_, a in with_next_best() if a.moves} == kinds


def test_the_moves_are_legal_and_the_seats_own():
    for state, seat, advice in with_next_best():
        play(state, *advice.moves)
        assert all(move.seat == seat or isinstance(move, m.Feed) for move in advice.moves)


def rounds_to_gate(state, visitor):
    """Counted by letting them pass."""
    count = 0
    while state.visitor(visitor.card).step:
        state, _ = rounds.end_round(structs.replace(state, tiles=99))
        count += 1
    return count


def test_nine_hints_in_ten_have_a_reason_and_every_next_best():
    assert fmean(bool(advice.claims) for *_, advice in advised()) > 0.9
    assert all(advice.next_best.claims for *_, advice in advised() if advice.next_best)


def test_what_a_creature_needs_is_unticked_in_the_picture_and_its_arrival_is_on_time():
    for state, _, advice in with_next_best():
        for claim in of_kind(Gathers | Pending, advice):
            visitor = state.visitor(claim.need.creature)
            assert claim.need.meals[0] == share_out(state)[visitor].missing
            assert claim.need.rounds == rounds_to_gate(state, visitor)


def test_the_next_best_is_another_move_and_is_said_to_risk_the_gate_when_it_does():
    for state, _, advice in advised():
        if second := advice.next_best:
            assert advice.moves != second.moves
            first_safety, second_safety = safety.safeties(state, [advice.moves, second.moves])
            risks = [Falls(second_safety == safety.Safety.LOST)] * (first_safety > second_safety)
            assert of_kind(Falls, second) == risks


def test_a_next_best_that_looks_weaker_is_so_on_other_futures():
    """Asked again with every future, since so few as above can mislead."""

    def trails(advice):
        return advice.next_best and advice.next_best.seems_worse

    with patch.multiple(expert, GLANCES=2, PLAYOUTS=8, WHOLE_GAMES=4):
        some = [found for found in advised() if trails(found[2])][:6]
        again = [(state, seat, GAME.hint(state, seat, 1)) for state, seat, _ in some]
    clear = [found for found in again if trails(found[2])]
    assert clear
    for state, seat, advice in clear:
        pair = [advice.moves, advice.next_best.moves]
        best, other = GAME.weigh(state, seat, pair, seed=2, futures=60)
        assert best.mean > other.mean


def test_of_two_hands_the_one_with_the_cheese_is_ticked():
    state = position(track="Cheesecroc@2", hands=["strawberry", "cheese"])
    [share] = share_out(state).values()
    assert share.missing == ("strawberry",)


@pytest.mark.parametrize("first", ["salad", "strawberry"])
def test_of_two_picks_that_win_alike_a_hint_names_the_one_that_saves_a_tile(first, monkeypatch):
    monkeypatch.setattr(Lookahead, "worth", lambda *_: 0.5)
    monkeypatch.setattr(
        expert, "rank", lambda _, picks, __: sorted(picks, key=lambda p: p[0].crops != (first,))
    )
    state = position(track="Zigzag@0", ripe="salad strawberry", rolls=[1])
    state = play(state, m.Act(0, "harvest"))
    assert GAME.hint(state, 0, 1).moves == (m.Pick(0, ("salad",)),)


def test_no_hinted_feeding_costs_more_than_the_boards_first_plan():
    for state, _, advice in advised():
        if advice.moves and isinstance(advice.moves[-1], m.EndRound):
            first = plans.best_plan(state, state.track)
            hinted = plans.after(state, advice.moves[:-1])
            assert rounds.damage(hinted) == rounds.damage(plans.after(state, first))


def pressed(screen, named):
    """The live button with this label. One that plants is named with its crop."""
    rows = [row for row in screen.rows if not isinstance(row, Menu)]
    [payload] = [
        button.payload
        for row in rows
        for button in row
        if button.enabled
        and named in (plain(button.label), button.label, f"{button.emoji}\u00a0{button.label}")
    ]
    return payload


@pytest.mark.parametrize("locale", LOCALES)
def test_a_hint_opens_with_one_sentence_that_names_a_live_button(locale):
    for state, seat, advice in advised():
        seen = scene(state, seat, locale)
        text, *rest = PRESENTER.hint(seen, advice).splitlines()
        assert text.endswith(".") and text.count(".") == 1
        assert len(rest) <= 1 + bool(advice.next_best)
        if not advice.moves:
            assert seen.chairs[advice.claims[0].help.seat].name in text
            continue
        path = re.search(r"\*\*(.+?)\*\*(?: → \*\*(.+?)\*\*)?", text)
        payload = pressed(PRESENTER.board(seen), path[1])
        if path[2] and not isinstance(advice.moves[0], m.Kiss | m.Freeze | m.Gust):
            panel = PRESENTER.react(seen, payload)
            assert isinstance(panel, Panel) and pressed(panel.screen, path[2])


def told(state, *moves):
    """Words the reasons for these moves or, without any, the whole hint."""
    given = Advice(moves, claims=reasons.explain(state, moves)) if moves else GAME.hint(state, 0, 1)
    text = PRESENTER.hint(scene(state, 0), given)
    return text.replace("**", "").replace("\u00a0", " ").splitlines()


@pytest.mark.parametrize(("barn", "why"), [("", "made from milk"), ("milk", "not go far enough")])
def test_a_hint_to_milk_for_a_cheese_owns_up_to_the_milk_in_the_barn(barn, why):
    state = position(track="Camembeurk@2 Slurp@3", barn=barn)
    assert why in told(state, m.Act(0, "cowshed"))[0]


def test_the_wording():
    assert told(position(1, track="Chouchou@0", ripe="salad", tiles=1, market="")) == [
        "Press Gate: the gate is down to its last plank.",
        "Keep an eye on A Chouchou, who still needs 🥬 and is at the gate.",
        "Next best is Harvest: A Chouchou still needs 🥬 and is at the gate. "
        "But the gate could then fall this round.",
    ]


def test_a_hint_gives_the_plan_of_a_slow_meal():
    assert told(position(track="Raclettor@2"), m.Act(0, "cowshed")) == [
        "Press Cowshed: cheese is made from milk, and A Raclettor, who still needs 🧀🧀, "
        "reaches the gate in 2 rounds.",
        "Milk now, the dairy next.",
    ]


def test_a_hint_at_feeding_says_why_the_others_wait():
    state = position(1, phase="feeding", track="Slurp@0 Omelor@2 Chouchou@3", barn="milk egg")
    assert told(state, feed(0, "Slurp", "milk"), m.EndRound(0))[1] == (
        "B can wait, as the food is kept and it will not strike before round 3. "
        "Next goal: 🥬 for C Chouchou, who reaches the gate in 3 rounds."
    )


def test_a_hint_to_feed_nobody_says_whom_the_food_is_for():
    state = position(phase="feeding", track="Flanflan@1 Kaboum@3", barn="milk")
    first, second = told(state, m.EndRound(0))
    assert first.endswith(
        "feeding B Kaboum now would use 🥛 that A Flanflan, who is nearer, needs."
    )
    assert second == "B stays hungry, but will not strike before round 4."


def test_a_hint_says_why_a_besieger_whose_meal_is_there_goes_hungry():
    state = position(phase="feeding", track="Yoyolk@0 Omelor@0 Toc-Toc@0", barn="egg egg")
    assert told(state)[1].startswith("Not everyone at the gate can be fed, and no other feeding")


def test_a_move_that_does_nothing_is_given_no_reason():
    state = position(1, track="Raclettor@2", **LAST_ROUNDS)
    assert told(state, m.Act(0, "henhouse")) == ["Press Henhouse."]
    assert GAME.hint(state, 0, 1).next_best is None


def test_a_friend_is_asked_only_for_a_power_that_helps():
    state = position(3, phase="feeding", track="Kaboum@0", tiles=2, powers=[None, "freeze", "gust"])
    assert told(state) == [
        "First ask Cy to press Powers → Gust → A: without help, the gate may fall this round."
    ]


def test_a_reason_that_both_moves_share_is_given_once():
    said = [Covered(is_last=True)]
    second = Advice([m.Act(0, "henhouse")], claims=said)
    advice = Advice([m.Act(0, "cowshed")], claims=said, next_best=second)
    text = PRESENTER.hint(scene(position(), 0), advice)
    assert text.endswith("left.\nNext best is **Henhouse**. It looks about as good.")


@pytest.mark.parametrize("locale", LOCALES)
def test_a_sure_drawback_replaces_the_estimate(locale):
    second = Advice([m.EndRound(0)], claims=[Costs(2, ())], seems_worse=True)
    text = PRESENTER.hint(scene(BY_HAND, 0, locale), Advice([m.EndRound(0)], next_best=second))
    assert text.endswith(("2 more blows.", "2 coups de plus."))


def test_a_frozen_creature_comes_a_round_later():
    for state in FROZEN:
        text = PRESENTER.hint(scene(state, 0), GAME.hint(state, 0, 1))
        assert "reaches the gate in 2 rounds" in text and "end of this round" not in text


def test_a_feeding_that_has_no_button_says_who_pays_with_what():
    moves = (m.Feed(1, card("Lactozor"), ("milk",), ("milk",)), m.EndRound(0))
    text = PRESENTER.hint(scene(BY_HAND, 0), Advice(moves))
    assert "feed only **A** (by Bo, with 🥛 + a 🥛 card)" in text


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "can no longer be won"),
        (0.04, "estimate: less than 1 in 10"),
        (0.06, "estimate: 1 in 10"),
        (0.94, "estimate: 9 in 10"),
        (0.96, "estimate: better than 9 in 10"),
        (1, "is won"),
    ],
)
def test_the_chance_in_words(chance, words):
    assert words in hint_screen(Words("en"), "", chance, []).text


def test_only_a_certain_end_has_a_chance_of_0_or_1():
    for state, _, advice in advised():
        if state.options.mode != "survival":
            assert (advice.chance == 0) == bool(of_kind(Doomed, advice))
            assert (advice.chance == 1) == bool(of_kind(Wins, advice))


def test_a_roll_or_a_draw_always_parts_an_estimate_from_the_next():
    estimated = [(s, a) for s, _, a in advised() if a.chance not in (None, 0, 1)]
    assert len(estimated) > len(advised()) / 3
    for state, advice in estimated:
        _, events = GAME.apply(play(state, *advice.moves[:-1]), advice.moves[-1])
        assert any(event.reveals for event in events)


def test_the_chance_is_certain_when_the_end_is():
    last = {"phase": "feeding", "track": "Slurp@0", "tiles": 1, "pile": ""}
    assert GAME.hint(position(barn="milk", **last), 0, 1).chance == 1
    assert GAME.hint(position(**last), 0, 1).chance == 0


def test_a_seat_that_waits_for_others_gets_no_hint():
    assert GAME.hint(play(position(track="Slurp@1"), m.Pass(0)), 0, 1) is None
