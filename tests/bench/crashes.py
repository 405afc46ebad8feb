"""A real bot process, killed with SIGKILL at random moments while it plays every game.

python -m tests.bench.crashes [KILLS]

Each life is a fork, with a fresh simulated Discord. That gives out the same ids every time, so the
same people carry on at the same tables.
"""

import asyncio
import multiprocessing
import random
import re
import shutil
import signal
import sys
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path
from unittest.mock import patch

from bot.play.views import stamps
from bot.store import Revision, Snapshot, Store, StoreError
from bot.store.sqlite import checks
from rendering import draw
from rules import GAMES
from tests.cogs.scripts import play, start
from tests.harness import World, open_world

KILLS = 200
LONGEST_PLAY = 0.5  # Seconds, from a life's first move to its death.
PLAYING = "playing"
CONTROL = re.compile(r"\b(?:play|table):(\w+):")


class Failure(Exception):
    pass


# The bot's process


class Wiretap(list):
    """simcord's log of requests. A revision is acknowledged as soon as Discord hears of it."""

    def __init__(self, pipe: Connection) -> None:
        self.pipe = pipe
        self.drawn = {}  # By table, the latest revision for which a screen was made.
        stamp = stamps.of_step

        def noted(snapshot, *arguments):
            if sys._getframe(1).f_code.co_name == "stamp_of":
                self.drawn[snapshot.table.id] = snapshot.revision
            return stamp(snapshot, *arguments)

        stamps.of_step = noted

    def append(self, request) -> None:
        super().append(request)
        for table in set(CONTROL.findall(str(request.json))) & set(self.drawn):
            self.pipe.send((table, self.drawn[table]))


def live(database: Path, life: int, pipe: Connection) -> None:
    rng = random.Random(life)
    with (
        patch("bot.tables.opening.new_seed", lambda: rng.getrandbits(63)),
        patch("cogs.requests.BURST", 1000),  # simcord takes its queue for a hang.
    ):
        asyncio.run(play_for_ever(database, life, rng, pipe))


async def play_for_ever(database: Path, life: int, rng: random.Random, pipe: Connection) -> None:
    channels = {}

    def furnish(world: World) -> None:
        """The bot would end the games of channels that it did not find as it started."""
        channels.update({game: world.guild.create_text_channel(game) for game in GAMES})
        world.env.backend.advance_clock(life * 300)  # It starts afresh: outrun the last life's.

    async with open_world(database, prepare=furnish) as world:
        world.env.backend.http_requests = Wiretap(pipe)
        await world.wait(120)  # The boards that the last life still owed come first.
        for game, world.channel in channels.items():
            await sit_down(world, game)
        pipe.send(PLAYING)
        while not world.errors:
            game, world.channel = rng.choice(list(channels.items()))
            await play(world, rng)
            snapshot = await world.snapshot()
            pipe.send((snapshot.table.id, snapshot.revision))  # Some answers have no controls.
            if snapshot.table.status != "running":
                await start(world, game)


async def sit_down(world: World, game: str) -> None:
    """At the table that the last life left, however far it had got."""
    await world.env.advance_time(1)
    await world.slash(world.players[0], "table board")
    if not await world.store.running_in(world.channel.id):
        await start(world, game)
    elif (await world.snapshot()).table.seats[1].person is None:
        await world.press(world.players[1], "join")


# The killer's


def run_and_kill(database: Path, life: int, delay: float) -> list[tuple[str, int]]:
    """The tables and revisions that the bot acknowledged."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    bot = multiprocessing.get_context("fork").Process(target=live, args=(database, life, theirs))
    bot.start()
    theirs.close()
    heard, deadline = [], time.monotonic() + 60
    try:
        while ours.poll(max(0, deadline - time.monotonic())) and time.monotonic() < deadline:
            heard.append(ours.recv())
            if heard[-1] == PLAYING:
                deadline = time.monotonic() + delay
        bot.kill()
        while True:
            heard.append(ours.recv())
    except EOFError:
        bot.join()
    finally:
        bot.kill()
        ours.close()
    if bot.exitcode != -signal.SIGKILL or PLAYING not in heard:
        raise Failure("the bot stopped playing before it was killed")
    return [message for message in heard if message != PLAYING]


class Audit:
    def __init__(self) -> None:
        self.acknowledged: dict[str, int] = {}
        self.histories: dict[str, list[Revision]] = {}
        self.snapshots: dict[str, Snapshot] = {}
        self.unanswered = 0  # Kills that fell between a commit and its answer.

    async def check(self, database: Path, heard: list[tuple[str, int]]) -> None:
        for table, revision in heard:
            self.acknowledged[table] = max(revision, self.acknowledged.get(table, 0))
        store = Store(database)
        await store.open()
        try:
            checks.require_intact(database)
            stored = {table for [table] in await store._db.query("SELECT id FROM tables")}
            for table in stored | self.acknowledged.keys():
                await self.check_table(store, table)
        finally:
            await store.close()

    async def check_table(self, store: Store, table: str) -> None:
        snapshot, history = await store.load(table), await store.revisions(table)
        known, acknowledged = self.histories.get(table, []), self.acknowledged.get(table, -1)
        if snapshot is None or snapshot.revision < acknowledged:
            raise Failure(f"table {table} lost revision {acknowledged}")
        if history[: len(known)] != known:
            raise Failure(f"the history of table {table} changed")
        for number in range(len(known), len(history)):
            if history[number].number != number or not follows(snapshot, history, number):
                raise Failure(f"revision {number} of table {table} does not replay")
        if bool(snapshot.game.outcome(snapshot.state)) != (snapshot.table.status == "finished"):
            raise Failure(f"table {table} and its last move disagree on whether it is over")
        if snapshot.table.status not in ("running", "finished"):
            raise Failure(f"table {table} was given up, rather than played on")
        self.unanswered += snapshot.revision > acknowledged and history != known
        self.histories[table], self.snapshots[table] = history, snapshot

    def print_figures(self) -> None:
        print("game      tables  finished  acknowledged moves")
        for game in GAMES:
            tables = [s.table for s in self.snapshots.values() if s.table.game == game]
            finished = sum(table.status == "finished" for table in tables)
            moves = sum(self.acknowledged.get(table.id, 0) for table in tables)
            print(f"{game:<9} {len(tables):>6} {finished:>9} {moves:>19}")
        print(f"{self.unanswered} kills fell between a commit and its answer.")


def follows(snapshot: Snapshot, history: list[Revision], number: int) -> bool:
    """Whether a revision's position is what its moves, or its undo, make of the earlier ones."""
    revision, game = history[number], snapshot.game
    if (restored := getattr(revision, "restores", None)) is not None:
        return snapshot.state_at(revision) == snapshot.state_at(history[restored])
    state = snapshot.state_at(history[max(number - 1, 0)])
    for move in game.codec.load_moves(revision.moves):
        state, _ = game.apply(state, move)
    return state == snapshot.state_at(revision)


def main(kills: int = KILLS) -> int:
    for game in GAMES.values():  # Every fork inherits the fonts, the art and the palettes.
        draw(game.start(players=2, seed=0))
    rng, audit = random.Random(0), Audit()
    with tempfile.TemporaryDirectory() as folder:
        home, copy = Path(folder, "home"), Path(folder, "copy")
        home.mkdir()
        for life in range(kills):
            try:
                heard = run_and_kill(home / "tablee.db", life, rng.uniform(0, LONGEST_PLAY))
                # Auditing a copy leaves the wreck as it is, for the next life to recover.
                shutil.copytree(home, copy)
                asyncio.run(audit.check(copy / "tablee.db", heard))
                shutil.rmtree(copy)
            except (Failure, StoreError) as failure:
                print(f"Kill {life + 1}: {failure}")
                return 1
    audit.print_figures()
    print(f"{kills} kills: the database opened intact each time, with no move lost or half made.")
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
