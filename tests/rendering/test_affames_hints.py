import random
import re
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import pytest
from msgspec import structs

from rendering.affames import AffamesPresenter
from rendering.affames.symbols import EMOJI
from rendering.presenter import Panel
from rendering.scene import Chair, Scene, plain
from rendering.screen import Menu
from rendering.table.hints import hint as hint_screen
from rendering.words import LOCALES, Words
from rules.affames import feeding, plans, rounds
from rules.affames import moves as m
from rules.affames.box import FOODS, PESTS
from rules.affames.computer import expert, hints, safety
from rules.affames.computer.lookahead import Lookahead
from rules.affames.shares import best_share, share_out
from rules.computer import Advice
from tests.rules.affames.positions import GAME, card, play, position

PRESENTER = AffamesPresenter()
REASONS = {
    *("wanted", "churn", "stock", "spare", "room", "market", "mend", "idle", "token", "card"),
    *("burden", "delay", "repel", "win", "save", "ahead", "keep", "hold", "nobody"),
    *("doomed", "ask"),
}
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
            facts = {k: v for k, v in advice.next_best.facts.items() if k not in ("verdict", "gap")}
            yield state, seat, replace(advice.next_best, facts=facts)


def test_every_reason_and_kind_of_move_comes_up():
    assert {advice.reason for *_, advice in with_next_best()} == REASONS
    kinds = set(m.AffamesMove.__args__) - {m.KeepRoll, m.Repair}  # Repair plays itself.
    assert {type(a.moves[0]) for *_, a in with_next_best() if a.moves} == kinds


def test_the_moves_are_legal_and_the_seats_own():
    for state, seat, advice in with_next_best():
        play(state, *advice.moves)
        assert all(move.seat == seat or isinstance(move, m.Feed) for move in advice.moves)


def yields(state, move):
    """The foods that a move can bring nearer."""
    if isinstance(move, m.Pick):
        return move.crops
    what = state.roll.place if isinstance(move, m.Reroll) else move.__struct_fields__[-1]
    what = getattr(move, what, what)
    named = {"cowshed": ["milk"], "henhouse": ["egg"], "dairy": ["cheese"]}
    return state.ripe if what in ("harvest", "garden") else named.get(what, [what])


def rounds_to_gate(state, visitor):
    """Counted by letting them pass."""
    count = 0
    while state.visitor(visitor.card).step:
        state, _ = rounds.end_round(structs.replace(state, tiles=99))
        count += 1
    return count


def is_true(state, advice):
    facts, move = advice.facts, advice.moves and advice.moves[0]
    visitor = state.visitor(facts.get("creature"))
    creature = visitor and state.creature(visitor)
    plan = [move for move in advice.moves if isinstance(move, m.Feed)]
    fed = plans.after(state, plan)
    match advice.reason:
        case "wanted" | "churn":
            food = facts["food"]
            brought = food if advice.reason == "wanted" else food == "cheese" and "milk"
            in_meal = any(meal.count(food) == facts["count"] > 0 for meal in creature.wants)
            on_time = facts["rounds"] == rounds_to_gate(state, visitor)
            share = share_out(state)[visitor]
            unticked = (share.cards + share.tokens).count(food) < facts["count"]
            return in_meal and on_time and unticked and brought in yields(state, move)
        case "stock":
            return facts["coming"] == len(state.pile) > 0
        case "spare":
            return not state.pile
        case "room":
            return facts["plots"] == state.free_plots <= 1 and move.action == "harvest"
        case "market":
            foods = [card for card in state.market if card in FOODS]
            return facts == {"foods": len(foods), "cards": len(state.market)}
        case "mend":
            return facts["tiles"] == state.tiles < play(state, move).tiles
        case "idle":
            return isinstance(move, m.Pass)
        case "token" | "card":
            eaten = facts["food"] == PESTS[state.question.pests[0]] and move.victim is not None
            return eaten and (facts["food"] in state.barn) == (advice.reason == "token")
        case "burden":
            return visitor.fresh and move.creature == visitor.card
        case "delay":
            return rounds_to_gate(state, visitor) == 1 and move.creature == visitor.card
        case "repel":
            blown = play(state, move)
            spared = rounds.damage(state) - rounds.damage(blown)
            return (facts["blow"], facts["start"]) == (spared, blown.visitor(visitor.card).step)
        case "win":
            return fed.won
        case "save":
            return facts["tiles"] == rounds.damage(state) - rounds.damage(fed) > 0
        case "ahead":
            return (
                facts["rounds"] == rounds_to_gate(state, visitor) > 0 and visitor not in fed.track
            )
        case "keep":
            feeds = feeding.feeds(state)
            is_nearer = all(visitor.step < state.visitor(feed.creature).step for feed in feeds)
            left = [best_share(plans.after(state, [feed]), visitor).missing for feed in feeds]
            is_needed = max(map(len, left)) > len(best_share(state, visitor).missing)
            return not plan and is_nearer and is_needed
        case "hold":
            return not plan and feeding.feeds(state)
        case "doomed":
            return safety.safeties(state, [()]) == [safety.Safety.LOST]
        case "ask":
            own = state.chief if facts["means"] == "chief" else state.holder(facts["means"])
            return own == facts["seat"] and safety.is_threatened(state)
        case "nobody":
            return not feeding.feeds(state)


def test_the_reasons_are_true():
    for state, _, advice in with_next_best():
        assert is_true(state, advice), (advice, state)


def test_the_next_best_is_another_move_and_its_verdict_is_true():
    verdicts = set()
    for state, _, advice in advised():
        if not (second := advice.next_best):
            continue
        pair = [advice.moves, second.moves]
        assert advice.moves != second.moves
        verdicts.add(verdict := second.facts["verdict"])
        first_safety, second_safety = safety.safeties(state, pair)
        assert (first_safety > second_safety) == (verdict in ("risks", "loses"))
        assert (second_safety == safety.Safety.LOST) == (verdict == "loses")
        if verdict == "costs":
            fed = [
                plans.after(state, [f for f in moves if isinstance(f, m.Feed)]) for moves in pair
            ]
            assert second.facts["gap"] == rounds.damage(fed[1]) - rounds.damage(fed[0]) > 0
    assert verdicts >= {"alike", "wins", "loses"}


def test_a_move_that_is_said_to_win_more_often_does():
    """Asked again with every future, since so few as above can mislead."""

    def gap(advice):
        facts = advice.next_best.facts if advice.next_best else {}
        return facts["gap"] if facts.get("verdict") == "wins" else 0

    with patch.multiple(expert, GLANCES=2, PLAYOUTS=8, WHOLE_GAMES=4):
        widest = sorted(advised(), key=lambda found: -gap(found[2]))[:6]
        again = [(state, seat, GAME.hint(state, seat, 1)) for state, seat, _ in widest]
    clear = [found for found in again if gap(found[2]) >= 5]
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
    """The live button with this label. One that plants is named by its crop."""
    rows = [row for row in screen.rows if not isinstance(row, Menu)]
    [payload] = [
        button.payload
        for row in rows
        for button in row
        if button.enabled
        and named in (plain(button.label), button.label, EMOJI.get(button.payload[-1]))
    ]
    return payload


@pytest.mark.parametrize("locale", LOCALES)
def test_a_hint_opens_with_one_sentence_that_names_a_live_button(locale):
    for state, seat, advice in advised():
        seen = scene(state, seat, locale)
        text, *rest = PRESENTER.hint(seen, advice).splitlines()
        assert text.endswith(".") and text.count(".") == 1
        assert len(rest) == bool(advice.next_best)
        if not advice.moves:
            assert seen.chairs[advice.facts["seat"]].name in text
            continue
        path = re.search(r"\*\*(.+?)\*\*(?: → \*\*(.+?)\*\*)?", text)
        payload = pressed(PRESENTER.board(seen), path[1])
        if path[2] and not isinstance(advice.moves[0], m.Kiss | m.Freeze | m.Gust):
            panel = PRESENTER.react(seen, payload)
            assert isinstance(panel, Panel) and pressed(panel.screen, path[2])


def test_the_wording():
    state = position(1, track="Chouchou@0", ripe="salad", tiles=1, market="")
    assert PRESENTER.hint(scene(state, 0), GAME.hint(state, 0, 1)).splitlines() == [
        "Press **Gate**: the gate is down to its last plank.",
        "Next best is **Harvest**: **A**\u00a0Chouchou wants 🥬 and is at the gate. "
        "But the gate could then fall this round.",
    ]


def test_a_reason_that_both_moves_share_is_given_once():
    second = Advice([m.Act(0, "henhouse")], "spare", {"verdict": "alike"})
    advice = Advice([m.Act(0, "cowshed")], "spare", next_best=second)
    told = PRESENTER.hint(scene(position(), 0), advice)
    assert told.endswith("more.\nNext best is **Henhouse**. It is about as good.")


def test_a_frozen_creature_comes_a_round_later():
    for state in FROZEN:
        text = PRESENTER.hint(scene(state, 0), GAME.hint(state, 0, 1))
        assert "reaches the gate in 2 rounds" in text and "end of this round" not in text


def test_a_feeding_that_has_no_button_says_who_pays_with_what():
    moves = (m.Feed(1, card("Lactozor"), ("milk",), ("milk",)), m.EndRound(0))
    text = PRESENTER.hint(scene(BY_HAND, 0), Advice(moves, "win"))
    assert "feed only **A** (by Bo, with 🥛 + a 🥛 card)" in text


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "can no longer be won"),
        (0.004, "under 1%"),
        (0.006, "about 1%"),
        (0.994, "about 99%"),
        (0.996, "over 99%"),
        (1, "is won"),
    ],
)
def test_the_chance_in_words(chance, words):
    assert words in hint_screen(Words("en"), "", chance, []).text


def test_only_a_certain_end_has_a_chance_of_0_or_1():
    for state, _, advice in advised():
        assert (advice.chance is None) == (state.options.mode == "survival" or not advice.moves)
        if advice.chance is not None:
            assert (advice.chance == 0) == (advice.reason == "doomed")
            assert (advice.chance == 1) == (advice.reason == "win")


def test_the_chance_is_certain_when_the_end_is():
    last = {"phase": "feeding", "track": "Slurp@0", "tiles": 1, "pile": ""}
    assert GAME.hint(position(barn="milk", **last), 0, 1).chance == 1
    assert GAME.hint(position(**last), 0, 1).chance == 0


def test_a_seat_that_waits_for_others_gets_no_hint():
    assert GAME.hint(play(position(track="Slurp@1"), m.Pass(0)), 0, 1) is None
