"""How long a person waits for each slow thing, in a small case and a large one.

python -m tests.bench.waits [WORD ...]    # Only the rows that hold one of these words.

The real `serve` is booted three times, with its own workers, on a mock that answers at once. Each
boot has a fresh copy of the database, so nothing has been worked out before. It prints the table of
docs/performance.md. It needs Linux.
"""

import asyncio
import io
import os
import random
import resource
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from itertools import count, product
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import openpyxl
from msgspec.structs import replace

from bot.boxes.writing import as_workbook
from bot.play import Person, Venue
from bot.play.requests import StartRequest
from bot.store import Store, keepsakes
from bot.store.keepsakes import Keepsake
from bot.store.places import Channel
from bot.tables.timing import HOUR, day_of
from rules import GAMES
from rules.daily import DailyScore
from rules.saving import pack
from tests.bench import leaderboard, resident, scale
from tests.loopback.party import Party
from tests.loopback.process import ROOT, serving
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import until
from tests.play.conftest import Club

RUNS, TABLES, TARGET = 3, 20_000, 1  # The first sign is to come within a second.
SEED = 1  # The person moves before the robot.
GUILD, CROWDED_GUILD = 1, 2
PEOPLE = {GUILD: 10, CROWDED_GUILD: 1000}
VILLAGES = {901: 5, 902: 500}  # By person.


class Table(NamedTuple):
    """The database holds this game, played for so many turns. Its people have it to themselves."""

    channel: int
    game: str
    seats: int
    turns: int = 10_000
    experts: int = 0

    @property
    def people(self):
        seats = range(self.seats - self.experts)
        return [Person(self.channel + seat, f"Player {seat}") for seat in seats]


SHORT, LONG = Table(10**6, "affames", 2), Table(2 * 10**6, "tavernes", 4)
BEGUN, HALFWAY = Table(3 * 10**6, "whouaaa", 2, 2), Table(4 * 10**6, "affames", 4, 30)
ONE_ROBOT, ROBOTS = Table(5 * 10**6, "whouaaa", 2, 0, 1), Table(6 * 10**6, "affames", 4, 0, 3)
STORED = SHORT, LONG, BEGUN, HALFWAY, ONE_ROBOT, ROBOTS


# The database


async def play(club, table):
    venue, game = Venue(Channel(GUILD, table.channel)), GAMES[table.game]
    wish = StartRequest(table.game, table.seats, {}, table.experts, "expert")
    await club.ask(table.people[0], wish, venue)
    for person in table.people[1:]:
        await club.command(person, "join", venue=venue)
    snapshot = await club.snapshot(venue)
    for _ in range(table.turns):
        if snapshot.table.status != "running":
            break
        seat = game.computer.cue(snapshot.state, range(table.seats), ()).seat
        async with club.tables.visit(None, table.channel, table.people[seat]) as visit:
            visit.play(game.think(snapshot.state, seat, "steady", 0), "press")
        snapshot, club.now = visit.snapshot, club.now + 2
    return snapshot.table


async def finish_dailies(query, guild, people):
    """Everyone has a score in today's deals, and a streak."""
    now = time.time()
    for game, person in product(("affames", "tavernes"), range(1, people + 1)):
        key, score = (game, day_of(now), person), person % 90
        await query("INSERT INTO entries VALUES (?1, ?2, ?3, ?4, ?5, 0)", guild, *key, f"P{person}")
        await query(
            """INSERT INTO tries (game, day, person, table_id, showing, streak, began_at)
            VALUES (?1, ?2, ?3, '', ?4, ?5, ?6) ON CONFLICT DO NOTHING""",
            *(*key, pack(DailyScore(score > 9, score, (score,))), score, now),
        )


async def stock(database):
    await scale.stock(database, TABLES)
    store = Store(database)
    await store.open()
    club = Club(store)
    club.now = time.time() - HOUR
    ids = map("{:012x}".format, count(1))  # Robots and reviews take their seeds from these.
    with patch.multiple("bot.tables.opening", new_seed=lambda: SEED, new_id=ids.__next__):
        tables = [await play(club, table) for table in STORED]
    await club.dealer.deal("tavernes", day_of(time.time()))
    for guild, people in PEOPLE.items():
        await leaderboard.stock(store, guild, 4 * people, people, games=["tavernes"])
        await store._db.transaction(partial(finish_dailies, guild=guild, people=people))

    async def build_villages(query):
        for person, villages in VILLAGES.items():
            for n in range(villages):
                table = replace(tables[0], id=f"{person}-{n}", game="whouaaa", over_at=n)
                village = Keepsake(person, "Camille", (), False, (n, n % 5, 3))
                await keepsakes.add(query, table, village)

    await store._db.transaction(build_villages)
    await store.close()


def renamed_cards(game):
    """Give a workbook in which every card has changed."""
    form, file = GAMES[game].form, io.BytesIO()
    book = openpyxl.load_workbook(io.BytesIO(as_workbook(form, form.standard, "en")))
    for number, [name] in enumerate(book.worksheets[0].iter_rows(min_row=2, max_col=1)):
        name.value = f"Card {number}"
    book.save(file)
    return file.getvalue()


# The waits. Each gives the seconds until its first sign, and until its result.


async def timed(asked, is_done):
    """A press that is merely deferred shows nothing. A command shows that the bot is thinking."""

    def has_sign():
        return asked.said or asked.pictured or (asked.answered and not asked.pressed)

    await until(has_sign)
    sign = time.time() - asked.sent
    await until(is_done)
    return sign, time.time() - asked.sent


class Regulars(Party):
    """These people come back to a stored table."""

    def __init__(self, mock, table):
        super().__init__(mock, table.game, random.Random(1), seats=table.seats)
        self.channel = mock.messages.channels[table.channel]
        self.people = [person.id for person in table.people]

    @property
    def board(self):
        """A call may have come below it."""
        messages = (message.seen for message in self.channel.messages.values())
        return next(message for message in messages if message.alt)


class Visitor:
    def __init__(self, mock):
        self._mock = mock

    async def command(self, name, *, person=None, guild=GUILD, channel=None, **options):
        """Its result is a picture."""
        mock = self._mock
        channel = channel or mock.messages.new_channel(guild=guild)
        asked = await mock.interactions.slash(channel, person or next(mock.ids), name, **options)

        def is_done():
            # The mock credits no public picture to someone who was told something in private.
            return asked.pictured or asked not in channel.unpictured

        return await timed(asked, is_done)

    async def look_back(self, name, table):
        party = Regulars(self._mock, table)
        return await self.command(name, person=party.people[0], channel=party.channel)

    async def hint(self, table):
        party = Regulars(self._mock, table)
        asked = await self._mock.interactions.press(party.board.tap(party.due[0], "hint"))
        return await timed(asked, lambda: "💡" in (asked.follow_ups or [asked.original])[-1].text)

    async def robots(self, table):
        """It lasts from the person's move until the board awaits them again."""
        party = Regulars(self._mock, table)
        assert party.due
        while party.due:
            asked = await party.press()
            sign, _ = await timed(asked, lambda: True)
            await asyncio.sleep(0.5 if party.due else 0)  # Any sooner is a double tap.
        await until(lambda: party.due)
        return sign, time.time() - asked.sent


def waits(visitor):
    command, look_back = visitor.command, visitor.look_back
    fewer_rows, workbook = b"setting;value\nplanet rows;4", renamed_cards("tavernes")
    standings = partial(command, "table leaderboard", period="all")
    return {
        "A robot's move, Whouaaa, with no worker yet": partial(visitor.robots, ONE_ROBOT),
        "Three experts' moves, Affamés": partial(visitor.robots, ROBOTS),
        "A hint, Whouaaa": partial(visitor.hint, BEGUN),
        "A hint, Affamés at four": partial(visitor.hint, HALFWAY),
        "A review, Affamés at two": partial(look_back, "table review", SHORT),
        "A review, Les Tavernes at four": partial(look_back, "table review", LONG),
        "A replay, Affamés at two": partial(look_back, "table replay", SHORT),
        "A replay, Les Tavernes at four": partial(look_back, "table replay", LONG),
        "A lesson, Whouaaa": partial(command, "whouaaa learn"),
        "A lesson, Les Tavernes": partial(command, "tavernes learn"),
        "The daily, dealt already": partial(command, "tavernes daily"),
        "The daily of Affamés, not dealt yet": partial(command, "affames daily"),
        "Standings, 10 people": standings,
        "Standings, 1,000 people": partial(standings, guild=CROWDED_GUILD),
        **{
            f"A sky, {villages} villages": partial(command, "whouaaa sky", person=person)
            for person, villages in VILLAGES.items()
        },
        "A box's preview, one value in a CSV": partial(command, "whouaaa box", file=fewer_rows),
        "A box's preview, every card in a workbook": partial(
            command, "tavernes box", file=workbook
        ),
    }


async def back_up(folder):
    began, before = time.time(), resource.getrusage(resource.RUSAGE_CHILDREN)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "backup", "copy.db"),
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "TABLEE_DATABASE": ""},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    await process.stdout.readline()
    sign = time.time() - began
    assert await process.wait() == 0
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return sign, time.time() - began, sum(after[:2]) - sum(before[:2])


async def one_boot(folder, is_stocked, is_wanted):
    """Yield each row's name, with its two waits and the processor time of all processes."""
    mock, size = MockDiscord(), f"{TABLES:,} tables" if is_stocked else "no table"
    for table in STORED:
        mock.messages.new_channel(table.channel, GUILD)
    began = time.time()
    async with mock.listening(), serving(mock, folder, constants={}, WARM_UP="1") as bot:

        def worked():
            return sum(resident.cpu_seconds(bot.process.pid))

        await until(lambda: bot.log)
        sign = time.time() - began
        await until(lambda: mock.gateway.streams)
        yield f"Start-up, {size}", (sign, time.time() - began, worked())
        if is_stocked:
            await until(lambda: all(mock.messages.channels[t.channel].messages for t in STORED))
            await mock.quiet(0.5)
            for name, wait in waits(Visitor(mock)).items():
                if is_wanted(name):
                    before = worked()
                    yield name, (*await wait(), worked() - before)
        if is_wanted(name := f"A backup, {size}"):
            yield name, await back_up(folder)
        assert not bot.complaints, bot.complaints


async def measure(folder, words):
    def is_wanted(name):
        return not words or any(word.lower() in name.lower() for word in words)

    runs = defaultdict(list)
    await stock(folder / "stock.db")
    for number, is_stocked in product(range(RUNS), (False, True)):
        (home := folder / f"{number}-{is_stocked}").mkdir()
        if is_stocked:
            shutil.copy(folder / "stock.db", home / "tablee.db")
        async for name, figures in one_boot(home, is_stocked, is_wanted):
            runs[name].append(figures)
    return {name: [*map(max, zip(*figures, strict=True))] for name, figures in runs.items()}


def main(words):
    with tempfile.TemporaryDirectory() as folder:
        worst = asyncio.run(measure(Path(folder), words))
    print("| `waits` | First sign, s | Result, s | Processor, s |\n|---|---|---|---|")
    for name in sorted(worst, key=lambda name: ("Start-up" in name, "backup" in name)):
        print(f"| {name} |", *(f"{seconds:.2f} |" for seconds in worst[name]))
    return int(any(sign > TARGET for sign, _, _ in worst.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
