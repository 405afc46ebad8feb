"""The work that no press starts: when workers die, the clock jumps, or the bot is removed."""

import asyncio

import pytest

from bot.play import Venue
from bot.play.requests import Request
from bot.shards import EVERY_SERVER, Shards
from bot.store.boxes import Proposal
from bot.store.places import Channel, DirectMessage
from bot.store.records import Delivery
from bot.tables import NOBODY, scheduler
from bot.tables.housekeeping import Housekeeping
from bot.tables.jobs import TableJobs
from bot.tables.scheduler import Scheduler
from bot.tables.timing import DAY, HOUR, MINUTE
from bot.workers import WorkerDied
from tests.bot.samples import guild_on, result, save
from tests.loopback.waiting import until
from tests.play.conftest import ALICE, BRUNO, HERE

ELSEWHERE, IN_PRIVATE = Venue(Channel(11, 21)), Venue(DirectMessage(ALICE.id, 22))


class Backstage:
    """The club's jobs, with a publisher that only notes what it is asked."""

    def __init__(self, club):
        self.club, self.published = club, []
        self.house = Housekeeping(club.tables)
        self.jobs = TableJobs(club.tables, self, club.workers)

    def publish(self, table_id):
        self.published.append(table_id)

    def has_shown(self, _):
        return True

    async def wait(self, seconds=0):
        """Moves the clock, and lets the jobs that are due finish."""
        self.club.now += seconds
        scheduler = self.club.tables.scheduler
        await scheduler.start(self.jobs)
        scheduler._look()
        await until(lambda: not (scheduler._claiming or scheduler.running))

    async def restart(self):
        tables = self.club.tables
        await tables.scheduler.stop()
        tables.scheduler, self.house = Scheduler(tables.store, tables.clock), Housekeeping(tables)


@pytest.fixture
async def backstage(club):
    club.now = 1000.0 * DAY
    yield Backstage(club)
    await club.tables.scheduler.stop()


async def robots_turn(club, venue=HERE, person=ALICE):
    await club.start(person, "affames", 2, venue, computers=1)
    return (await club.press(person, "pass", venue=venue)).table.table.id


async def robot_has_played(club, venue=HERE):
    return (await club.snapshot(venue)).revision > 1


async def test_robots_that_wait_for_a_worker_keep_no_board_from_catching_up(club, backstage):
    run, go, thinking = club.workers.run, asyncio.Event(), []

    async def slowly(*arguments, **options):
        thinking.append(options["owner"])
        await go.wait()
        return await run(*arguments, **options)

    club.workers.run = slowly
    venues = [Venue(Channel(10, 100 + n)) for n in range(2 * scheduler.AT_ONCE)]
    for venue in venues:
        await robots_turn(club, venue)
    other = (await club.start(BRUNO, "affames", 2)).table.table.id
    await club.tables.scheduler.start(backstage.jobs)

    await until(lambda: other in backstage.published and len(thinking) == len(venues))
    assert set(thinking) == {frozenset([ALICE.id])}  # They queue as one.
    go.set()
    await backstage.wait()
    assert all([await robot_has_played(club, venue) for venue in venues])


async def test_a_robot_whose_workers_die_tries_again_soon_then_less_and_less(club, backstage):
    async def die(*_, **__):
        raise WorkerDied

    await robots_turn(club)
    run, club.workers.run, delays = club.workers.run, die, [0]
    for _ in range(12):
        await backstage.wait(delays[-1])
        delays.append(await club.store.next_wake() - club.now)
    assert delays[1:5] == [5, 10, 20, 40] and delays[-2:] == [HOUR, HOUR]

    club.workers.run = run
    await backstage.wait(HOUR)
    assert await robot_has_played(club) and not club.tables.scheduler._failures


# The clock is set back


@pytest.mark.parametrize("stopped", [False, True])
async def test_a_robot_does_not_wait_for_a_clock_that_was_set_back(club, backstage, stopped):
    await backstage.wait()
    club.tables.scheduler.expect = lambda _: None  # The clock jumps before the alarm rings.
    await robots_turn(club)
    if stopped:
        await backstage.restart()
    await backstage.wait(-HOUR)
    assert await robot_has_played(club)


async def test_nor_does_a_board_that_discord_has_refused(club, backstage):
    table = (await club.start(ALICE, "affames", 2)).table.table
    async with club.tables.visit(table.id, HERE.channel, NOBODY) as visit:
        visit.delivery = Delivery(owed=True, failing_since=club.now, retry_at=club.now + 50)
    await backstage.wait()
    assert not backstage.published

    await backstage.wait(-HOUR)
    assert backstage.published and (await club.snapshot()).table.delivery.retry_at <= club.now


async def test_nor_does_a_person(club):
    await club.start(ALICE, "affames", 2)
    club.now -= HOUR
    assert (await club.press(ALICE, "pass")).table.revision == 1


# The bot is removed from a server


async def furnish(club, venue):
    """A game, a result and a box."""
    table = (await club.start(ALICE, "affames", 2, venue)).table.table
    await save(club.store, table, results=[result(table.id, guild=venue.place.community)])
    await club.store.boxes.adopt(venue.place.community, "whouaaa", Proposal("mark", b"box"))


async def rows_of(club, venue):
    counts = [
        await club.store._db.query(f"SELECT count(*) FROM {table} WHERE {column} = ?1", key)
        for table, column, key in [
            ("tables", "channel", venue.channel),
            ("results", "guild", venue.place.community),
            ("server_boxes", "guild", venue.place.community),
            ("servers", "guild", venue.place.community),
        ]
    ]
    return [count for [[count]] in counts]


@pytest.mark.parametrize("stopped", [False, True])
async def test_games_wait_in_silence_and_play_on_when_the_bot_is_back(club, backstage, stopped):
    house = backstage.house
    await house.joined(HERE.guild)
    await robots_turn(club)
    before = await club.snapshot()

    await (house.listed([], EVERY_SERVER) if stopped else house.left(HERE.guild))
    for seconds in (0, HOUR, 29 * DAY):
        await backstage.wait(seconds)
        await house.clean_up(EVERY_SERVER)
    assert await club.snapshot() == before and not backstage.published

    await (house.listed([HERE.guild], EVERY_SERVER) if stopped else house.joined(HERE.guild))
    await backstage.wait()
    assert await robot_has_played(club) and backstage.published
    club.now += 2 * DAY
    await house.clean_up(EVERY_SERVER)
    assert (await club.snapshot()).table.status == "running"


async def test_after_30_days_all_of_that_servers_data_goes_and_no_others(club, backstage):
    await backstage.house.listed([HERE.guild, ELSEWHERE.guild], EVERY_SERVER)
    for venue in (HERE, ELSEWHERE, IN_PRIVATE):
        await furnish(club, venue)
    await backstage.house.left(HERE.guild)

    for seconds, expected in [(30 * DAY - MINUTE, [1, 1, 1, 1]), (MINUTE, [0, 0, 0, 0])]:
        club.now += seconds
        await backstage.restart()  # Which does not start the count again.
        await backstage.house.listed([ELSEWHERE.guild], EVERY_SERVER)
        await backstage.house.clean_up(EVERY_SERVER)
        assert await rows_of(club, HERE) == expected

    assert await rows_of(club, ELSEWHERE) == [1, 1, 1, 1]
    assert await rows_of(club, IN_PRIVATE) == [1, 1, 1, 0]


async def test_a_game_that_was_over_is_kept_no_longer_for_it(club, backstage):
    table = (await club.start(ALICE, "affames", 2)).table.table
    await club.command(ALICE, "end")
    await backstage.wait(20 * DAY)
    await backstage.house.left(HERE.guild)
    await backstage.wait(10 * DAY)
    assert not await club.store.load(table.id)


async def test_a_shard_answers_for_its_own_servers_only(club, backstage):
    ours, theirs = guild_on(0, 2), guild_on(1, 2)
    house, servers = backstage.house, club.store.servers
    await house.listed([ours, theirs], EVERY_SERVER)
    await house.listed([], Shards(0, 0, 2))
    assert await servers.present(EVERY_SERVER) == {theirs}

    club.now += 31 * DAY
    await house.clean_up(Shards(1, 1, 2))
    assert await servers.has_left(ours)


async def test_a_return_that_the_store_missed_is_noted_before_any_deleting(club, backstage):
    await furnish(club, HERE)
    await backstage.house.left(HERE.guild)
    await club.store.close()
    await backstage.house.joined(HERE.guild)
    await club.store.open()
    club.now += 31 * DAY
    await backstage.house.clean_up(EVERY_SERVER)
    assert await rows_of(club, HERE) == [1, 1, 1, 1]


async def test_forgetting_someone_writes_nothing_in_a_server_without_the_bot(club, backstage):
    await club.start(ALICE, "affames", 2)
    await backstage.house.left(HERE.guild)
    answer = await club.ask(ALICE, Request("me", ("sure",), "forget"), ELSEWHERE)
    assert not answer.kind.table_ids and "Alice" not in repr((await club.snapshot()).table)


# Traces


async def test_what_forgetting_leaves_in_a_large_file_goes_at_the_next_round(
    club, backstage, tmp_path, monkeypatch
):
    def has_traces():
        return any(b"Alice" in file.read_bytes() for file in tmp_path.iterdir())

    monkeypatch.setattr("bot.store.sqlite.connection.LARGEST_TO_REWRITE", 1000)
    await club.store._db.query("PRAGMA secure_delete = OFF")  # For the odd copy that it misses.
    table = (await club.start(ALICE, "affames", 2)).table.table
    await save(club.store, table, results=[result(table.id, person=1, name="Alice" * 5000)])
    await club.tables.forget(ALICE.id)
    assert has_traces()

    await club.store.close()
    await club.store.open()
    await backstage.house.clean_up(EVERY_SERVER)
    assert not has_traces()


async def test_forgetting_again_and_again_rewrites_the_file_once(club):
    database, statements = club.store._db, []
    await database._connection.set_trace_callback(statements.append)
    for _ in range(10):
        await club.tables.forget(ALICE.id)
    assert statements.count("VACUUM") == 1
    await club.store.scrub(force=True)
    await club.store.scrub(force=True)
    assert statements.count("VACUUM") == 2


async def test_a_clean_up_that_fails_in_any_way_is_logged_and_tried_again(backstage, caplog):
    house = backstage.house
    house.clean_up = lambda shards: 1 / 0
    house.start(EVERY_SERVER)
    await house._cleaning
    assert "ZeroDivisionError" in caplog.text
    assert 0 < house._alarm.when() - asyncio.get_running_loop().time() <= HOUR
    await house.stop()


async def test_a_stop_in_the_middle_of_the_start_is_quiet(tmp_path, open_store, caplog):
    store = await open_store(tmp_path / "tablee.db")
    scheduler = Scheduler(store, lambda: 0)
    starting = asyncio.create_task(scheduler.start(lambda *_: asyncio.sleep(0)))
    await asyncio.sleep(0)
    await scheduler.stop()
    await store.close()
    await starting
    assert not caplog.records
