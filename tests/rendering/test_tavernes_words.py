"""What Les Tavernes says of a turn, and which controls each panel offers."""

import pytest
from msgspec.structs import replace

from rendering.presenter import UnknownControl
from rendering.scene import Chair, Scene
from rendering.screen import Menu
from rendering.tavernes import TavernesPresenter
from rendering.tavernes.symbols import guest_name
from rendering.words import Words
from rules import Refusal
from rules.tavernes import moves as m
from tests.bench import visits
from tests.rules.tavernes.positions import (
    BOX,
    GAME,
    card,
    drafting,
    evening,
    gained,
    play,
    serving,
    table,
    tavern,
)

PRESENTER = TavernesPresenter()


def scene(state, locale="en"):
    return Scene(state, Words(locale), [Chair(1, "Ana"), Chair(2, "Bo")], PRESENTER.marks, (0,))


def told(state, *moves, locale="en"):
    state, events = GAME.apply(play(state, *moves[:-1]), moves[-1])
    public = Scene(state, Words(locale), scene(state).chairs, PRESENTER.marks, ())
    return [line.replace("\u00a0", " ") for line in PRESENTER.tell(public, events)]


def panel(state, *payload):
    return PRESENTER.react(scene(state), ("0", *(payload or ["tavern"]))).screen


def controls(screen):
    rows = ([row] if isinstance(row, Menu) else row for row in screen.rows)
    return [".".join(control.payload[1:]) for row in rows for control in row]


def pressed(state, *presses):
    for press in presses:
        state = play(state, *PRESENTER.react(scene(state), ("0", *press.split("."))).moves)
    return state


RICH = serving(tavern("1", cards="dishwasher", dice="5>monk", coins=12, beer=6, monastery=12))
SPREE = m.Upgrade(0, "dishwasher", 1), m.Buy(0, "table"), m.Recruit(0, card("Berthe")), m.EndTurn(0)


def test_a_turn_is_one_sentence_that_credits_each_point_to_its_source():
    assert told(RICH, *SPREE) == [
        "🔴 **Ana** gives back a dishwasher (−1 pt), upgrades the Dishwasher tile "
        "(a noble, +10 pts), buys a table (+2 pts), recruits Bertha the Baker (+2 pts) along "
        "with a waitress (+1 pt) and climbs 1 step at the monastery (a noble, +10 pts)."
    ]
    assert told(RICH, *SPREE, locale="fr") == [
        "🔴 **Ana** rend un plongeur (−1 pt), améliore sa tuile Plongeur (un noble, +10 pts), "
        "achète une table (+2 pts), recrute Berthe la Boulangère (+2 pts) avec une serveuse en "
        "prime (+1 pt) et fait 1 pas au monastère (un noble, +10 pts)."
    ]


def test_a_turn_that_the_first_release_stored_claims_no_source():
    [turn] = play(serving(tavern(coins=2)), m.Buy(0, "merchant"), m.EndTurn(0)).last_turns
    [line] = PRESENTER.tell(scene(RICH), [replace(turn, purchases=None)])
    assert "gets a merchant" in line


def test_the_draft_is_told_once_and_a_first_draw_not_at_all():
    state, picks = drafting("1 2 2 2", "3 3 3 3"), (m.Pick(0, 1),)
    assert told(state, *picks) == ["🔔 Service begins, with these dice: 🔴 1 2 3 3 · 🔵 2 2 3 3"]
    assert told(drafting("1 2 6 6", "3 4 5 5"), m.Pick(0, 1)) == []
    assert told(evening(), m.TakeGift(0, "merchant")) == [
        "🔴 **Ana** takes a merchant as a bonus (+1 pt)."
    ]


@pytest.mark.parametrize("round", [2, 3, 7])
@pytest.mark.parametrize("keeps", [False, True])
def test_a_turn_that_played_itself_is_told_on_the_next_panel(round, keeps):
    state = serving(tavern(coins=2), round=round, first=1)
    state = play(state, m.KeepDraws(0, keeps), m.Buy(0, "merchant"), m.EndTurn(0), m.EndTurn(1))
    assert "**Ana** buys a merchant" in panel(state).text
    if round == 3 and keeps:
        assert "**Ana** buys a merchant" in panel(play(state, m.Keep(1))).text


def test_our_guests_have_english_names_and_other_guests_keep_theirs():
    ours = [number for number in range(len(BOX.guests)) if number != BOX.noble]
    for number in ours:
        name = BOX.guests[number].name
        assert guest_name(BOX, number, Words("en")) != name
        assert guest_name(BOX, number, Words("fr")) == name.replace("'", "’")
    for name in ("Tante Zoé", "***", "ツ"):
        own = replace(BOX, guests=(replace(BOX.guests[0], name=name),))
        assert guest_name(own, 0, Words("en")) == name


def test_spending_offers_only_what_can_be_done():
    poor = pressed(serving(tavern("1", dice="1")), "accept")
    rich = pressed(serving(tavern(dice="5 3", coins=6, beer=3, counter_guests=1)), "accept")
    assert controls(panel(poor)) == ["end", "undo", "deck"]
    assert " ".join(controls(panel(rich))) == "upgrade buy beer pray donate end undo dice deck"


def test_undo_takes_back_one_purchase_at_a_time():
    state = pressed(serving(tavern(dice="5", coins=9)), "accept", "buy.merchant", "buy.dishwasher")
    assert gained(pressed(state, "buy.waitress", "undo")) == ("dishwasher", "merchant")
    assert gained(pressed(state, "undo")) == ("merchant",)


@pytest.mark.parametrize("view", ["tavern", "dice"])
def test_a_die_cashed_before_accepting_can_be_taken_back(view):
    state = serving(tavern("1", dice="1 3"))
    assert "undo" not in controls(panel(state, view))
    assert "undo" in controls(panel(pressed(state, "die.0.cash"), view))


def test_moving_a_die_says_what_it_would_cost_and_what_it_has_cost():
    state = serving(tavern("2", dice="3 4 2"))
    [to_cashbox] = [c for c in panel(state, "dice").rows[2].choices if c.word == "cashbox"]
    assert to_cashbox.detail == "Also moves a 3 · Net change: −2 coins"
    assert "⚠️" not in panel(state, "dice").text
    assert "would bring 3 coins and 1 beer" in panel(pressed(state, "die.2.cashbox"), "dice").text


def test_a_die_that_pushes_no_other_says_only_its_own_cost():
    [menu, _] = panel(serving(tavern("2", dice="2")), "dice").rows
    details = {choice.word: choice.detail for choice in menu.choices}
    assert details["cashbox"] == "Net change: −1 coin"
    assert details["none"] == "Net change: −2 coins"


def test_a_draft_button_says_when_its_die_needs_a_dishwasher():
    state = drafting("4 4 5 5", "1 1 2 2", taverns=[tavern(cards="dishwasher")])
    assert [die.label for die in panel(state).rows[0]] == ["+1 → Monk: 1 step", "Monk: 1 step"]


def test_a_draft_button_gives_what_the_die_earns_and_a_note_what_the_others_do():
    state = drafting("4 6 6 6", "1 1 2 2", taverns=[tavern("1", dice="5c", upgrades="barrel")])
    assert panel(state).rows[0][0].label == "Barrel: 2 beer"
    assert "4️⃣, your other dice move: +1 step and −2 beer." in panel(state).text


def test_a_die_is_not_credited_with_the_place_of_its_twin():
    state = drafting("2 4 4 4", "1 1 2 2", taverns=[tavern(cards="dishwasher", dice="4c")])
    assert panel(state).rows[0][1].label == "Cashbox: 1 coin"
    assert "other dice move" not in panel(state).text


def test_dice_that_came_with_no_press_are_explained_once():
    state = drafting("1 2 3 3", "4 4 5 6", taverns=[tavern(dice="4c")])
    assert "Your coloured die is an extra" in panel(state).text
    assert "coloured" not in panel(play(state, m.Pick(0, 1), m.Pick(1, 5))).text
    assert "coloured" not in panel(drafting("1 2 3 3", "4 4 5 6")).text

    state = serving(tavern("2", dice="2"))
    assert "taken for you" in panel(state).text
    assert "taken for you" not in panel(pressed(state, "taste.beer")).text


@pytest.mark.parametrize(
    ("deck", "shown"),
    [
        ("1 2 noble", ["Left to draw"]),
        ("1 noble noble", ["Left to draw", "Discards"]),
        ("1 2 2 table", ["Left to draw", "Discards"]),
        ("", ["Discards"]),
    ],
)
def test_a_draw_shows_the_discards_when_the_next_would_reach_them(deck, shown):
    drawn = tavern("1 1 1", deck=deck, discards="4 5", stage="keep", counter_guests=1)
    alt = panel(table(drawn)).picture.alt
    assert [pile for pile in ("Left to draw", "Discards") if pile in alt] == shown


def test_two_copies_of_a_guest_are_offered_under_both_letters():
    state = pressed(serving(tavern(beer=5), offer="Raoul Isidore Raoul Anselme"), "accept")
    letters = [choice.label.split()[0] for choice in panel(state).rows[0].choices]
    assert letters == ["A", "B/D", "E"]


def test_the_discount_question_gives_the_full_price_and_names_the_card():
    state = pressed(serving(tavern(cards="table", coins=10)), "accept")
    assert "costs 15 coins**, less 5 for each Table card" in panel(state, "upgrade", "table").text


@pytest.mark.parametrize(
    ("space", "dice", "advice"),
    [
        (11, "3", "spend your 2 counter guests"),
        (0, "5", "spend your 2 counter guests"),
        (0, "3", "only points count"),
        (13, "3", "only points count"),
    ],
    ids=["a noble", "a merchant after praying", "nothing", "a dismissal"],
)
def test_the_last_turn_asks_for_counter_guests_only_if_they_bring_something(space, dice, advice):
    state = serving(tavern(dice=dice, counter_guests=2, monastery=space), round=8)
    assert advice in panel(pressed(state, "accept")).text


def test_spending_names_the_monasterys_next_bonus():
    state = pressed(serving(tavern(counter_guests=1, monastery=12)), "accept")
    assert "1 step to go at the monastery: a free noble" in panel(state).text


def test_nobody_need_fear_to_end_a_turn_without_praying():
    state = pressed(serving(tavern(dice="5", counter_guests=1)), "accept")
    assert "Ending your turn prays too" in panel(state).text
    assert pressed(state, "end").taverns[0].monastery == state.taverns[0].monastery + 1
    assert "prays" not in panel(pressed(state, "pray")).text


def test_a_dismissal_that_holds_up_the_end_of_a_turn_says_where_it_came_from():
    state = pressed(serving(tavern("1", dice="5", monastery=4)), "accept")
    assert "your turn is still open" in panel(pressed(state, "end")).text
    assert "still open" not in panel(pressed(state, "pray")).text


def test_the_draft_says_that_the_draw_was_kept_and_where_to_change_that():
    state = drafting("1 2 6 6", "3 4 5 5")
    assert "📌" not in panel(state).text
    assert "Change that in **My deck**" in panel(pressed(state, "order.keep.on")).text


def test_each_order_can_be_taken_back_where_it_was_given():
    state = evening(tavern(), tavern(), round=4)
    for order in ("order.keep.{}", "order.draft.{}.4"):
        assert order.format("on") in controls(panel(state))
        state = pressed(state, order.format("on"))
        assert order.format("off") in controls(panel(state))
    state = pressed(state, "order.keep.off", "order.draft.off.4")
    assert state.keep_draws == state.draft_for == ()


def test_orders_and_my_deck_outlive_other_moves_but_a_draft_order_not_its_round():
    state = evening(round=3)
    for payload in ("0.deck", "0.order.keep.on", "0.order.draft.on.3"):
        assert PRESENTER.seat_behind(scene(state), tuple(payload.split("."))) is None
    with pytest.raises(Refusal, match="draft-over"):
        pressed(state, "order.draft.on.2")
    with pytest.raises(UnknownControl):
        pressed(state, "order.keep.maybe")
    with pytest.raises(Refusal, match="not-yours"):
        PRESENTER.react(scene(state), ("1", "deck"))


def test_the_plan_tells_the_dice_apart_from_the_whole_purse():
    text = panel(serving(tavern("2", cards="merchant", dice="2", coins=1))).text
    assert "bring **2 coins**" in text and "already have: 3 coins and 1 beer to spend" in text
    assert "to spend" not in panel(serving(tavern("2", dice="2"))).text


def test_a_live_round_takes_at_most_twelve_presses_a_player():
    assert visits.live_presses(*visits.play(seed=1, orders=False)) <= 12


def test_standing_orders_leave_at_most_two_visits_a_player_a_round():
    counted, _ = visits.play(seed=1, orders=True)
    assert len(counted) == 4 * 8 and max(counted.values()) == 2
