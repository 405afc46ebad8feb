"""Ways in which a player, alone or with a friend, could once have cheated another."""

import pytest

from bot.play.requests import Request, StartRequest
from bot.play.views.boards import board_screen
from bot.tables.timing import DAY, MINUTE
from rules.tavernes.moves import KeepDraws
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, payloads
from tests.play.test_fairness import FORGET, board, gains, lead, under_way, until_due
from tests.play.test_own_table import DENIS, play_rounds, results, said, status, steady_moves

__all__ = ["lead"]


async def put_out(club, seat, by):
    await until_due(club, seat)
    club.now += 10 * MINUTE
    await club.insist(by, "free", str(seat))


async def holders(club):
    return [seat.name for seat in (await club.snapshot()).table.seats]


# Gaining rating without playing well


async def test_a_friend_cannot_have_a_robot_win_for_you(club, lead):
    await under_way(club, BRUNO, CHLOE)
    lead(0)
    await put_out(club, 1, by=CHLOE)
    await club.command(CHLOE, "computer", "expert")
    lead(1)
    await play_rounds(club, 8)
    alice, bruno, _ = (await club.snapshot()).table.verdict.placings
    assert bruno.points[1] == 1138 and "a lead that others" in (await board(club)).text
    assert not alice.points or alice.points[1] > alice.points[0]


@pytest.mark.parametrize("was_ahead", [True, False])
async def test_a_lead_that_came_with_the_seat_earns_nothing(club, lead, was_ahead):
    await under_way(club, BRUNO, rounds=5)
    lead(1 if was_ahead else 0)
    await club.insist(BRUNO, "leave")
    await club.command(CHLOE, "join")
    await play_rounds(club, 6)
    lead(1)
    await play_rounds(club, 8)
    assert (await gains(club)).get("Chloé") == (None if was_ahead else "up")


async def test_a_rematch_that_a_rival_never_came_to_is_no_win(club):
    await under_way(club, BRUNO, rounds=0)
    over = (await club.command(BRUNO, "concede")).table
    await club.ask(ALICE, Request("table", ("rematch",), over.table.id))
    await club.press(ALICE, "0.keep", source="panel")
    club.now += 3 * DAY
    await club.command(ALICE, "claim")
    assert await status(club) == "ended" and len(await results(club)) == 2


# Dodging a loss


async def test_leaving_and_being_forgotten_concedes(club):
    await under_way(club, BRUNO)
    await club.insist(BRUNO, "leave")
    await club.ask(BRUNO, FORGET)
    assert await gains(club) == {"Alice": "up"}


async def test_whoever_was_put_out_once_cannot_restart_their_clock_for_ever(club):
    await under_way(club, BRUNO)
    await put_out(club, 1, by=ALICE)
    await club.command(ALICE, "computer", "beginner")
    await steady_moves(club, 1)
    await club.command(BRUNO, "join")
    await until_due(club, 1)
    club.now += 3 * DAY
    await club.insist(BRUNO, "leave")
    await club.command(BRUNO, "join")
    assert (await club.command(ALICE, "claim")).table.table.status == "conceded"


async def test_standing_orders_do_not_keep_a_game_from_lapsing(club):
    await club.ask(ALICE, StartRequest("tavernes", 2, {}, clock="off"))
    await club.command(BRUNO, "join")
    await play_rounds(club, 2)
    await until_due(club, 1)
    club.now += 89 * DAY
    async with club.tables.visit(None, HERE.channel, BRUNO) as visit:
        visit.play([KeepDraws(1, on=False)], "test")
    club.now += DAY
    await club.run_jobs()
    assert await gains(club) == {"Alice": "up", "Bruno": "down"}


@pytest.mark.parametrize("is_paused", [True, False])
async def test_a_pause_or_an_outage_does_not_let_a_new_game_replace_the_table(club, is_paused):
    await under_way(club, BRUNO)
    if is_paused:
        await club.command(ALICE, "pause")
        await club.command(BRUNO, "pause")
        club.now += 8 * DAY
    else:
        await club.switch_off(8 * DAY)
    assert "replace" not in payloads((await club.start(BRUNO, "tavernes", 2)).private)


# Taking another's result


async def test_whoever_is_kept_out_of_their_seat_is_not_silent_and_may_claim(club):
    await under_way(club, BRUNO)
    await put_out(club, 0, by=BRUNO)
    await club.command(CHLOE, "join")
    club.now += 3 * DAY
    assert "claim" in payloads(board_screen((await club.command(DENIS, "menu")).table))
    await club.insist(CHLOE, "leave")
    await club.command(BRUNO, "end")
    assert await status(club) == "running"
    assert (await club.command(ALICE, "claim")).table.table.entrants[2].exit == "forfeited"


async def test_a_closed_table_does_not_lock_a_player_out_of_a_borrowed_seat(club):
    await under_way(club, BRUNO)
    await put_out(club, 1, by=ALICE)
    await club.insist(ALICE, "borrow", "one")
    await club.command(ALICE, "close")
    await club.command(BRUNO, "join")
    assert await holders(club) == ["Alice", "Bruno"]


async def test_a_seat_that_is_freed_twice_is_still_its_first_players(club, lead):
    await under_way(club, BRUNO)
    lead(0)
    await put_out(club, 0, by=BRUNO)
    await club.command(CHLOE, "join")
    await play_rounds(club, 6)
    await put_out(club, 0, by=BRUNO)
    await club.command(BRUNO, "computer", "beginner")
    await play_rounds(club, 8)
    assert [name for name, won, _ in await results(club) if won] == ["Alice"]


async def test_a_newcomer_cannot_end_a_rated_game_by_asking_and_waiting(club):
    await under_way(club, BRUNO, CHLOE)
    await until_due(club, 2)
    await club.insist(CHLOE, "leave")
    await club.command(DENIS, "join")
    await club.command(DENIS, "end")
    await club.command(CHLOE, "agree")
    club.now += 3 * DAY
    await club.command(DENIS, "end")
    assert await status(club) == "running"


async def test_borrowing_a_late_seat_does_not_make_you_late(club):
    await under_way(club, BRUNO, CHLOE)
    await until_due(club, 2)
    await club.insist(CHLOE, "leave")
    club.now += 3 * DAY
    await club.insist(ALICE, "borrow", "one")
    assert "Nobody's time is up" in await said(club.command(BRUNO, "claim"))


# What the screens say


async def test_a_game_is_no_longer_called_rated_once_its_only_rival_has_gone_early(club):
    await under_way(club, BRUNO, rounds=1)
    await club.insist(BRUNO, "leave")
    await club.command(ALICE, "computer", "beginner")
    assert "Not rated" in (await board(club)).text


async def test_a_concession_is_told_until_the_end_and_in_the_last_picture(club, lead):
    await under_way(club, BRUNO, CHLOE)
    await club.command(CHLOE, "concede")
    await play_rounds(club, 3)
    assert "Chloé is out" in (await board(club)).text
    assert "keeps their loss" in await said(club.command(ALICE, "ending"))
    await play_rounds(club, 8)
    assert "Chloé (conceded)" in (await board(club)).picture.alt


async def test_each_player_whose_time_is_up_is_marked(club):
    await under_way(club, BRUNO)
    club.now += 3 * DAY
    late = (await club.command(DENIS, "menu")).table
    assert board_screen(late).text.count("time is up") == 2


async def test_a_rematch_does_not_lend_a_seat_that_would_cost_rating_unannounced(club):
    await club.start(ALICE, "tavernes", 3)
    await club.command(BRUNO, "join")
    await until_due(club, 2)
    await club.insist(ALICE, "borrow", "one")
    assert await holders(club) == ["Alice", "Bruno", "Alice"]
    await club.command(ALICE, "end")
    over = (await club.command(BRUNO, "agree")).table
    await club.ask(ALICE, Request("table", ("rematch",), over.table.id))
    assert await holders(club) == ["Alice", "Bruno", ""]


async def test_a_moderator_who_is_forgotten_still_cannot_void_their_own_loss(club):
    moderator = BRUNO._replace(moderator=True)
    await under_way(club, moderator)
    await club.ask(moderator, FORGET)
    assert "another moderator" in await said(club.command(moderator, "ruling"))
    assert await gains(club) == {"Alice": "up"}
