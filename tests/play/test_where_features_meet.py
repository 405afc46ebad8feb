"""Each feature is tested alone elsewhere. Here two of them meet."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.play.requests import Request
from bot.play.views.boards import board_screen
from bot.shards import EVERY_SERVER
from bot.store.places import Thread
from bot.tables import NOBODY
from bot.tables.housekeeping import Housekeeping
from bot.tables.timing import DAY, MINUTE
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, Club
from tests.play.test_fairness import MODERATOR, gains, under_way
from tests.play.test_family import idly, play_out, press_on
from tests.play.test_own_table import DENIS, play_rounds, tavernes


async def timed_game(club):
    """A turn may last three days, and the game goes on without Chloé."""
    await Housekeeping(club.tables).listed([HERE.guild], EVERY_SERVER)
    await tavernes(club, BRUNO, CHLOE)


async def longest_wait(club):
    async with club.tables.visit(None, HERE.channel, NOBODY) as visit:
        return max(time.spent for time in visit.table.clock.seats)


async def test_forgetting_while_the_bot_is_off_charges_no_clock(club):
    """`tablee restore` does this, and so does a start after a crash."""
    await timed_game(club)
    await club.tables.uptime.stop()
    club.now += 5 * DAY
    club.restart()
    await club.tables.forget(CHLOE.id)
    await Housekeeping(club.tables).listed([HERE.guild], EVERY_SERVER)
    assert await longest_wait(club) < 60


@pytest.mark.parametrize("meanwhile", ["jobs", "forgetting"])
async def test_no_clock_runs_in_a_server_that_has_removed_the_bot(club, meanwhile):
    await timed_game(club)
    house = Housekeeping(club.tables)
    await house.left(HERE.guild)
    version = (await club.snapshot()).table.version
    club.now += 5 * DAY
    if meanwhile == "jobs":
        await club.run_jobs()
        assert (await club.snapshot()).table.version == version
    else:
        await club.tables.forget(CHLOE.id)
    await house.joined(HERE.guild)
    assert await longest_wait(club) < 60


async def test_a_game_that_is_carried_on_is_its_threads_latest_and_has_the_card(club):
    await club.start(ALICE, "affames", 1)
    thread = Thread(HERE.guild, HERE.channel, card_channel=19)
    async with club.tables.visit(None, HERE.channel, NOBODY) as visit:
        visit.table = replace(visit.table, place=thread)
    lost = await play_out(club, idly)
    rematch = (await press_on(club, ALICE, "rematch", lost)).table
    await club.command(ALICE, "end")

    carried = (await press_on(club, ALICE, "carry", lost)).table
    assert (await club.command(ALICE, "log")).private.address == lost.table.id
    assert carried.table.place == thread and carried.table.thread.check_at
    assert (await club.store.load(rematch.table.id)).table.place == HERE.place


async def test_a_game_that_is_carried_on_is_archived_again(club):
    await club.start(ALICE, "affames", 1)
    for _ in range(2):
        over = await play_out(club, idly)
        history = await club.store.revisions(over.table.id)
        club.now += MINUTE
        await club.run_jobs()
        whole = await club.store._db.query(
            "SELECT number FROM revisions WHERE length(position) > 0"
        )
        assert whole == [(over.revision,)]
        assert await club.store.revisions(over.table.id) == history
        assert board_screen((await press_on(club, ALICE, "carry", over)).table).picture


async def test_a_table_that_has_no_thread_yet_is_nobodys_turn_and_offers_no_seat(club):
    await club.start(CHLOE, "affames", 1)
    await club.start(ALICE, "affames", 2, HERE._replace(threads="yes"))
    assert "Affamés" not in (await club.command(BRUNO, "mine")).private.text
    assert "your move" not in (await club.command(ALICE, "mine")).private.text
    assert "your move" in (await club.command(CHLOE, "mine")).private.text


@contextmanager
def no_game_installed():
    with patch("bot.store.formats.GAMES", {}), patch("bot.store.snapshots.GAMES", {}):
        yield


async def test_forgetting_keeps_the_others_table_of_an_uninstalled_game(club):
    await under_way(club, BRUNO)
    before = await club.snapshot()
    with no_game_installed():
        await club.tables.forget(BRUNO.id)

    after = await club.store.load(before.table.id)
    assert after.state == before.state and after.table.people == {ALICE.id}
    assert "Bruno" not in repr(after.table) and after.table.seats[1].is_open
    assert BRUNO.id not in [move.person for move in await club.store.revisions(after.table.id)]
    await club.command(DENIS, "join")
    assert (await club.snapshot()).table.holder(1, before.revision).person is None
    await club.insist(DENIS, "leave")
    await club.command(ALICE, "end")
    assert await gains(club) == {"Alice": "up"}


async def test_forgetting_deletes_a_table_that_was_given_up_while_uninstalled(club):
    await tavernes(club, BRUNO)
    table = (await club.snapshot()).table
    with no_game_installed():
        await club.store.set_aside(table.id)
        await club.tables.forget(BRUNO.id)
    assert await club.store.load(table.id) is None


async def test_an_award_does_not_make_a_robots_score_a_best_or_a_record(club):
    await under_way(club, BRUNO, CHLOE)
    await club.command(CHLOE, "concede")
    await play_rounds(club, 8)
    table = (await club.snapshot()).table
    await club.ask(MODERATOR, Request("table", ("rule", str(CHLOE.id)), table.id))

    [hers], [alices] = [await club.store.results.of(p.id, HERE.guild) for p in (CHLOE, ALICE)]
    assert (hers.won, hers.best) == (1, None) and alices.best is not None
    await club.store._db.commit("UPDATE results SET score = 999 WHERE person = ?1", CHLOE.id)
    [record] = await club.store.results.records(HERE.guild)
    assert CHLOE.id not in [seat.person for seat in record]


@pytest.mark.parametrize("is_over", [False, True])
async def test_a_game_that_is_voided_then_awarded_is_one_of_the_days_two(club, is_over):
    await under_way(club, BRUNO)
    table = (await club.snapshot()).table
    if is_over:
        await club.command(BRUNO, "concede")
    for ruling in (("rule",), ("rule", str(ALICE.id))):
        await club.ask(MODERATOR, Request("table", ruling, table.id))
    for _ in range(2):
        await under_way(club, BRUNO)
        await club.command(BRUNO, "concede")
    rating = await club.store.standings.rating_of(ALICE.id, HERE.guild, "all", "tavernes", "")
    assert rating.games == 2


async def test_a_forgetting_that_is_cut_short_is_finished_once(open_store, either_database):
    club = Club(await open_store(either_database))
    await tavernes(club, BRUNO)
    killed = patch.object(club.store.people, "tables_of", side_effect=InterruptedError)
    with killed, pytest.raises(InterruptedError):
        await club.tables.forget(BRUNO.id)

    club = Club(await open_store(either_database))
    assert await club.tables.finish_forgetting() == 1
    assert (await club.snapshot()).table.people == {ALICE.id}
    await club.start(BRUNO, "affames", 2)
    assert await club.tables.finish_forgetting() == 0
