"""What people see when Discord is slow, refuses or loses a reply, or when the bot is stopped.

These are the cases that depend on discord.py's own HTTP code, so the bot is a real process, seen
from outside. A delay lasts until the test lifts it: what is checked is the order of events.
"""

import asyncio
import contextlib
import random
import sqlite3
import time
from itertools import cycle

import pytest

from cogs.reply import SLOW_ANSWER
from rendering.words import Words
from tests.cogs.scripts import tavernes
from tests.loopback.party import Party
from tests.loopback.process import QUICK, QUICK_HEALTH, serving
from tests.loopback.rates import CHANNEL_SECONDS, CHANNEL_WRITES
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import answered, until

BUSY = Words("en")("too-busy")
ALREADY_ANSWERED = 40060
NEVER = 600  # Seconds: longer than any test.


@pytest.fixture
async def mock():
    async with MockDiscord().listening() as mock:
        mock.interactions.answer_within = NEVER  # Or a busy machine would fail these tests.
        yield mock


@pytest.fixture
def running(mock, tmp_path):
    """By default no request times out, so that no timeout can be what gets the bot going again."""

    @contextlib.asynccontextmanager
    async def running(request_timeout=NEVER):
        constants = QUICK_HEALTH | {"cogs.requests.REQUEST_TIMEOUT": request_timeout}
        process = serving(mock, tmp_path, constants=constants, launcher=QUICK)
        async with asyncio.timeout(120), process as bot:
            await bot.ready()
            yield bot

    return running


def party_of(mock, game, seats, computers=0):
    return Party(mock, game, random.Random(1), seats=seats, computers=computers)


async def seated(mock, game, seats, computers=0):
    party = party_of(mock, game, seats, computers)
    await party.sit_down()
    return party


async def solo_tables(mock, number):
    parties = await asyncio.gather(*(seated(mock, "affames", 1) for _ in range(number)))
    await mock.quiet(0.2)
    return parties


async def pass_turn(party):
    return await party.interactions.press(party.board.tap(party.people[0], "pass"))


async def play_in_tavern(party, person):
    """Play from their panel, if there is something to play. True if there was."""
    if person not in party.channel.panels:
        opening = await party.interactions.press(party.board.tap(person, "tavern"))
        await until(lambda: opening.said)
    panel = party.channel.panels.get(person)
    if not (tap := panel and tavernes.choose(panel, person, party.rng)):
        await asyncio.sleep(0.05)
        return False
    move = await party.interactions.press(tap)
    await until(lambda: move.said or move.dropped)  # A computer may have changed the panel.
    return not move.dropped


def looks(board):
    return board.text, board.alt, board.labels


async def assert_current(party):
    [board] = party.channel.live_boards
    assert looks(board) == looks(await party.fresh_board())


def robot_has_played(party):
    recap, _, _waiting_for = party.board.text.rpartition("\n")
    return "**Robot**" in recap


def is_callback(request):
    return request.is_callback


def is_channel_write(request):
    return request.is_channel_write


@contextlib.contextmanager
def database_locked(bot):
    """Keeps the bot from saving, and so makes it defer its answer."""
    with contextlib.closing(sqlite3.connect(bot.database, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


async def test_a_stop_finishes_the_presses_under_way(mock, running):
    async with running() as bot:
        parties = await solo_tables(mock, 10)
        before = [looks(party.board) for party in parties]
        uploads = mock.faults.slow_uploads()
        presses = [await pass_turn(party) for party in parties]
        await until(lambda: len(uploads.struck) >= len(presses))

        bot.process.terminate()
        await asyncio.sleep(0.5)  # Time enough to hang up, for a bot that would.
        uploads.lift()

        assert await bot.exit_code() == 0
        assert all(press.answered and press.pictured for press in presses)
        assert all(looks(party.board) not in before for party in parties)
        assert not bot.complaints


async def test_a_move_that_was_saved_but_not_shown_is_shown_after_a_restart(mock, running):
    async with running():
        [party] = await solo_tables(mock, 1)
        before = looks(party.board)
        uploads = mock.faults.slow_uploads()
        await pass_turn(party)
        await until(lambda: uploads.struck)

    async with running():
        assert looks(party.board) == before
        uploads.lift()
        await until(lambda: looks(party.board) != before)
        await mock.quiet(0.2)
        await assert_current(party)


async def test_requests_resume_after_a_global_429_that_outlasts_our_timeout(mock, running):
    async with running(request_timeout=0.5):
        first, second = await solo_tables(mock, 2)
        # So that only the channel can show a move.
        mock.interactions.answer_within = mock.interactions.token_lasts = 0

        mock.rates.shut_out(1.2)
        presses = [await pass_turn(first)]
        await until(lambda: mock.rate_limited)
        presses.append(await pass_turn(second))

        await until(lambda: all(press.pictured for press in presses))


async def test_a_start_whose_reply_is_lost_leaves_one_board(mock, running):
    """discord.py sends the answer again, and is told that there has been one."""
    async with running():
        await solo_tables(mock, 1)  # The very first start is slow, and might be deferred.
        party = party_of(mock, "affames", 1)
        mock.faults.lost_reply(on=is_callback)

        await party.sit_down()
        await until(lambda: any(request.code == ALREADY_ANSWERED for request in mock.requests))
        await mock.quiet(0.5)

        assert len(party.channel.messages) == 1
        await assert_current(party)
        await until(lambda: len(party.channel.live_boards) == 1)  # It knew which one to retire.


async def test_a_deferral_whose_reply_is_lost_does_not_stay_on_thinking(mock, running):
    async with running() as bot:
        party = party_of(mock, "affames", 1)
        mock.faults.lost_reply(on=is_callback)

        with database_locked(bot):
            command = await answered(party.slash("table reminders", on=False))

        assert command.deferred
        await until(lambda: command.said)
        assert not command.original.thinking


async def test_a_board_whose_reply_is_lost_is_not_posted_twice(mock, running):
    async with running():
        party = party_of(mock, "tavernes", 2, computers=1)
        mock.interactions.answer_within = 0  # So that the board goes through the channel.
        lost = mock.faults.lost_reply(503, on=is_channel_write)  # discord.py would retry a 502.

        await party.start()
        await until(lambda: lost.struck)
        mock.interactions.answer_within = NEVER
        first = looks(party.board)
        await play_in_tavern(party, party.people[0])
        await until(lambda: looks(party.board) != first)
        await mock.quiet(0.5)

        assert len(party.channel.messages) == 1


async def test_channels_that_discord_keeps_waiting_delay_no_other_robot(mock, running):
    async with running():
        *blocked, ninth = [await seated(mock, "affames", 2, computers=1) for _ in range(9)]
        await mock.quiet(0.2)
        channels = {party.channel for party in blocked}
        waiting = mock.faults.slow_uploads(on=lambda r: r.channel in channels and not r.is_callback)

        def is_blocked(party):
            return any(request.channel is party.channel for request in waiting.struck)

        for party in blocked:
            await answered(pass_turn(party))
        # The answer to a press may already show a quick robot's move.
        await until(lambda: all(is_blocked(party) or robot_has_played(party) for party in blocked))
        await pass_turn(ninth)
        await until(lambda: robot_has_played(ninth))

        assert waiting.struck and not any(request.at for request in waiting.struck)
        waiting.lift()
        await until(lambda: all(map(robot_has_played, blocked)))


async def test_people_play_on_while_their_channel_is_slow(mock, running):
    async with running():
        party = await seated(mock, "tavernes", 4)
        await mock.quiet(0.2)
        before = looks(party.board)
        slow = mock.faults.slow_replies(on=is_channel_write)

        people, moves = cycle(party.people), 0
        while moves < 16:
            moves += await play_in_tavern(party, next(people))
            assert not any(BUSY in press.said for press in mock.interactions.by_token.values())

        await until(lambda: slow.struck)
        slow.lift()
        await until(lambda: looks(party.board) != before)


async def test_robots_keep_within_their_channels_rate(mock, running):
    mock.rates.announced = False
    async with running():
        party = await seated(mock, "tavernes", 4, computers=3)

        def writes():
            return sorted(r.at for r in mock.requests if r.is_channel_write and r.at)

        moves = 0
        while moves < 4 and not mock.rate_limited:  # The robots answer each with theirs.
            moves += await play_in_tavern(party, party.people[0])
        first_write = (await until(writes))[0]
        await until(lambda: mock.rate_limited or time.time() > first_write + CHANNEL_SECONDS)

        assert not mock.rate_limited
        for first, one_too_many in zip(writes(), writes()[CHANNEL_WRITES:], strict=False):
            assert one_too_many - first >= CHANNEL_SECONDS


async def test_after_a_slow_upload_a_press_is_acknowledged_before_its_picture(mock, running):
    async with running():
        first, second = await solo_tables(mock, 2)
        mock.faults.slow_uploads(SLOW_ANSWER + 0.2, times=1)
        slow = await pass_turn(first)
        await until(lambda: slow.pictured)
        await mock.quiet(0.2)

        uploads = mock.faults.slow_uploads()
        press = await pass_turn(second)
        await until(lambda: press.answered)

        assert press.deferred and not press.pictured
        uploads.lift()
        await until(lambda: press.pictured)


async def test_a_thread_that_discord_puts_off_gets_its_table_and_no_requests_pile_up(mock, running):
    async with running(request_timeout=1):
        party, newcomer = await seated(mock, "affames", 1), next(mock.ids)
        mock.threads.wait = 5
        asked = await answered(mock.interactions.slash(party.channel, newcomer, "whouaaa start"))
        await until(lambda: mock.threads.members)
        [(thread, member)] = mock.threads.members
        await until(lambda: mock.messages.channels[thread].live_boards)
        assert "a few minutes" in asked.said and f"/{thread}" in asked.original.text
        assert member == newcomer and list(mock.threads.names) == [thread]
        # discord.py's own second try opens it, and our next one learns that.
        assert [r.status for r in mock.requests if r.path.endswith("/threads")] == [429, 200, 400]


async def test_a_group_plays_on_by_tokens_alone_once_they_have_died(mock, running):
    async with running():
        party = party_of(mock, "tavernes", 2)
        party.channel = mock.messages.new_group()
        await party.sit_down()
        await until(lambda: "join" not in party.board.payloads("table"))
        for person in party.people:
            await party.interactions.press(party.board.tap(person, "tavern"))
        await until(lambda: len(party.channel.panels) == 2)
        await mock.quiet(0.5)
        old = party.board.id
        for interaction in mock.interactions.by_token.values():
            interaction.sent -= mock.interactions.token_lasts

        while party.board.id == old:
            for person in party.people:
                await play_in_tavern(party, person)
            await mock.quiet(0.5)

    assert party.board.alt
    assert not [request for request in mock.requests if request.path.startswith("/channels/")]
