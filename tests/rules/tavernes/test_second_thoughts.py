"""Taking steps back, and preparing a turn while others play theirs."""

from rules.tavernes.events import TurnEnded
from rules.tavernes.moves import (
    Accept,
    Buy,
    Dismiss,
    Donate,
    EndTurn,
    Invite,
    Place,
    Pray,
    Recruit,
    Restart,
    TakeBack,
    Upgrade,
)
from tests.rules.tavernes.positions import (
    GAME,
    card,
    gained,
    own,
    pile,
    placed,
    play,
    purse,
    refusal,
    serving,
    tavern,
)

RICH = tavern(
    "4 1", cards="table", dice="4>0 5>monk 3", coins=20, beer=20, counter_guests=1, monastery=3
)
ISIDORE = card("Isidore")
LONG_TURN = (
    Accept(0),
    Place(0, 2, "barrel"),
    Pray(0),
    Donate(0),
    Dismiss(0, 0),
    Upgrade(0, "table", 1),
    Buy(0, "table"),
    Recruit(0, ISIDORE),
    Invite(0, 1),
)


def ended(events):
    return [event.seat for event in events if isinstance(event, TurnEnded)]


def test_each_step_of_a_turn_can_be_taken_back():
    states = [play(serving(RICH), Place(0, 2, "cashbox"))]
    for step in LONG_TURN:
        states.append(play(states[-1], step))

    assert [play(state, TakeBack(0)) for state in states[1:]] == states[:-1]


def test_restarting_returns_to_the_dice_as_they_were_planned():
    planned = play(serving(RICH), Place(0, 2, "cashbox"))

    assert play(planned, *LONG_TURN, Restart(0)) == planned
    assert refusal(planned, TakeBack(0)) == "nothing-to-undo"


def test_cards_bought_in_a_row_go_back_together():
    state = play(serving(RICH), Accept(0))

    assert play(state, Buy(0, "merchant"), Buy(0, "table"), TakeBack(0)) == state


def test_dice_moved_in_a_row_go_back_together():
    state = play(serving(RICH), Accept(0), Place(0, 1, None), Place(0, 2, "barrel"), TakeBack(0))

    assert placed(own(state)) == placed(RICH)


def test_nothing_of_a_turn_is_public_before_it_ends():
    start = state = serving(RICH)
    for step in LONG_TURN:
        state, events = GAME.apply(state, step)
        assert events == ()

    assert (state.taverns, state.offer, state.reserve) == (
        start.taverns,
        start.offer,
        start.reserve,
    )


def test_ending_a_turn_publishes_one_summary():
    _, events = GAME.apply(play(serving(RICH), *LONG_TURN), EndTurn(0))

    cards = pile("noble table Isidore noble")
    told = cards, ("table",), ("table",), pile("4"), 2
    assert events[0] == TurnEnded(0, *told, points=22, purchases=LONG_TURN[-4:])


def test_an_ended_turn_is_final():
    assert refusal(play(serving(RICH), Accept(0), EndTurn(0)), TakeBack(0)) == "turn-over"


def test_a_prepared_turn_reserves_nothing():
    state = play(serving(RICH, RICH), Recruit(1, ISIDORE), EndTurn(1), Recruit(0, ISIDORE))

    assert (gained(state), GAME.due(state)) == ((ISIDORE,), (0,))


def test_ready_turns_end_by_themselves_in_turn_order():
    state = serving(RICH, RICH, RICH, RICH)
    state = play(state, Buy(2, "table"), EndTurn(2), Buy(1, "table"), EndTurn(1))

    state, events = GAME.apply(state, EndTurn(0))

    assert (ended(events), GAME.due(state), state.offer.piles["table"]) == ([0, 1, 2], (3,), 14)


def test_a_prepared_turn_that_is_not_ready_waits_with_its_steps():
    state = play(serving(RICH, RICH), Buy(1, "table"), EndTurn(0))

    assert (GAME.due(state), gained(state, 1)) == ((1,), ("table",))
    assert not state.turns[1].dropped


def test_a_ready_turn_changes_only_by_taking_readiness_back():
    prepared = play(serving(RICH, RICH), Buy(1, "table"))
    ready = play(prepared, EndTurn(1))

    assert refusal(ready, Buy(1, "merchant")) == "already-ready"
    assert play(ready, TakeBack(1)) == prepared


def test_a_prepared_turn_stops_at_the_first_step_that_is_no_longer_legal():
    steps = Buy(1, "merchant"), Recruit(1, ISIDORE), Invite(1, 1), EndTurn(1)

    state = play(serving(RICH, RICH), *steps, Recruit(0, ISIDORE), EndTurn(0))

    assert (GAME.due(state), state.turns[1].steps) == ((1,), steps[:1])
    assert (bool(state.turns[1].dropped), purse(state, 1)) == (True, (18, 20))


def test_a_turn_is_interrupted_early_enough_to_mend_it_while_waiting():
    state = serving(RICH, RICH, RICH, piles={"table": 1})

    state = play(state, Buy(2, "table"), EndTurn(2), Buy(0, "table"), EndTurn(0))

    assert state.turns[2].dropped
    assert play(state, EndTurn(1)).turns[2].dropped
    assert not play(state, Buy(2, "supplier")).turns[2].dropped


def test_moving_a_die_answers_an_interruption_like_any_other_step():
    state = play(serving(RICH, RICH), Recruit(1, ISIDORE), Recruit(0, ISIDORE), EndTurn(0))

    assert not play(state, Place(1, 2, "barrel")).turns[1].dropped


def test_a_prepared_recruit_takes_the_twin_of_a_guest_who_has_gone():
    state = serving(RICH, RICH, RICH, offer="4 4 5 6")

    state = play(state, Recruit(1, card("4")), EndTurn(1), Recruit(0, card("4")), EndTurn(0))

    assert (GAME.due(state), gained(state, 1)) == ((2,), pile("4"))


def test_a_waiting_seat_sees_the_guests_that_earlier_turns_bring_out():
    state = play(serving(RICH, RICH, RICH), Recruit(0, ISIDORE), EndTurn(0))

    assert Recruit(2, card("Firmin")) in GAME.legal_moves(state)


def test_another_seats_steps_leave_ones_buttons_valid():
    state = play(serving(RICH, RICH), Accept(1))

    assert GAME.moment(play(state, *LONG_TURN, EndTurn(0)), 1) == GAME.moment(state, 1)
    assert GAME.moment(play(state, Pray(1)), 1) != GAME.moment(state, 1)
