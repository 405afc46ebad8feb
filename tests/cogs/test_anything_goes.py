"""Whatever people, time and Discord do to a table, in any order, the game comes through.

TABLEE_SEEDS=50 plays that many evenings of each game instead of two.
"""

import os
import random

import pytest

from bot.tables.timing import DAY, HOUR, MINUTE
from cogs.scenes import draw_board
from rendering.screen import lines
from rules import GAMES
from tests.cogs.scripts import SCRIPTS, next_move, play_to_the_end, start
from tests.harness import Tap

SEEDS = range(int(os.environ.get("TABLEE_SEEDS", "2")))
STEPS = 60
FAULTS = [
    ("POST", "/interactions/*/callback", 500, 0),
    ("*", "/webhooks/*", 401, 50027),
    ("PATCH", "/channels/*/messages/*", 500, 0),
    ("PATCH", "/channels/*/messages/*", 429, 30046),
    ("PATCH", "/channels/*/messages/*", 400, 50083),
    ("POST", "/channels/*/messages", 403, 50013),
]


class Evening:
    def __init__(self, world, rng, first):
        self.world = world
        self.rng = rng
        self.table_id = first.table.id
        self.revision = 0
        self.standing = [(first.state, None)]  # Each state, and who may take back its move.
        self.taps = []
        self.focus = ()
        world.board = lambda channel=None: world.boards()[-1]  # Discord may keep an old one.

    async def load(self):
        return await self.world.store.load(self.table_id)

    def anyone(self):
        return self.rng.choice(self.world.players)

    async def fill_seats(self):
        seated = [seat.person for seat in (await self.load()).table.seats]
        waiting = [player for player in self.world.players if player.id not in seated]
        for player in waiting[: seated.count(None)]:
            await self.world.press(player, "join")

    async def step(self):
        """Choose what happens, then make it happen, sometimes with Discord failing."""
        world, rng = self.world, self.rng
        kinds = {self.move: 8, self.double: 2, self.stale: 2, self.stray: 4, self.undo: 3}
        kinds |= {self.leave: 1, self.free: 1, self.restart: 1, self.wait: 2}
        [kind] = rng.choices(list(kinds), list(kinds.values()))
        if kind in (self.move, self.double):
            await self.fill_seats()
            self.taps.append(await next_move(world, rng))
        faults = rng.sample(FAULTS, 3) if rng.random() < 0.25 else []
        for method, path, status, code in faults:
            world.env.inject_error(method, path, status=status, code=code)
        await kind()
        refused = len(world.env.backend.faults) < len(faults)
        world.env.backend.faults.clear()

        await self.check_history()
        if (await self.load()).table.status == "running":
            if refused:
                await world.slash(self.anyone(), "table board")
            await self.check_board()

    async def move(self):
        await self.world.send(self.taps[-1])

    async def double(self):
        before = (await self.load()).revision
        async with self.world.at_once():
            await self.move()
            await self.move()
        assert (await self.load()).revision <= before + 1

    async def stale(self):
        if self.taps:
            await self.world.send(self.rng.choice(self.taps))

    async def stray(self):
        """Anyone presses anything on the board: a move, Join, Undo, a borrowed seat..."""
        board = self.world.board()
        control = self.rng.choice([c for c in board.controls if not c.get("disabled")])
        values = [self.rng.choice(control["options"])["value"]] if "options" in control else []
        self.taps.append(Tap(self.anyone(), board, control["custom_id"], tuple(values)))
        await self.move()

    async def undo(self):
        last = [p for p in self.world.players if p.id == self.standing[-1][1]]
        await self.world.slash(self.rng.choice([*last, *last, self.anyone()]), "table undo")

    async def leave(self):
        await self.world.slash(self.anyone(), "table leave")

    async def free(self):
        player = self.anyone()
        panel = (await self.world.slash(player, "table seats")).private
        for payload in panel.payloads("table")[:1] if panel else ():
            await panel.press(player, payload)

    async def restart(self):
        await self.world.restart(after=self.rng.choice([0, DAY]))

    async def wait(self):
        await self.world.wait(self.rng.choice([4 * MINUTE, 20 * MINUTE, 2 * HOUR, DAY]))

    async def check_history(self):
        """Each revision follows from the one before, or restores what its author may undo."""
        snapshot = await self.load()
        for revision in await self.world.store.revisions(self.table_id, self.revision + 1):
            if revision.restores is not None:
                assert self.standing.pop()[1] == revision.person
            else:
                state, final = self.standing[-1][0], False
                for move in snapshot.game.codec.load_moves(revision.moves):
                    state, events = snapshot.game.apply(state, move)
                    final |= any(event.reveals for event in events)
                self.standing.append((state, None if final else revision.person))
            assert snapshot.state_at(revision) == self.standing[-1][0]
        self.revision = snapshot.revision

    async def check_board(self):
        snapshot, board = await self.load(), self.world.board()
        if shown := self.world.env.bot.services.boards.shown.get(self.world.channel.id):
            self.focus = shown.focus
        expected = (await draw_board(snapshot, self.focus)).screen
        assert board.id == snapshot.board.message and board.alt == expected.picture.alt
        assert board.text == lines([expected.heading, expected.text]).replace("\u00a0", " ")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
async def test_the_game_comes_through(new_world, no_pictures, game, seed):
    rng = random.Random(f"{game} {seed}")
    async with new_world() as world:  # Which checks that every press was answered.
        seats = SCRIPTS[game].SEATS
        await start(world, game, 3 if seed % 2 and 3 in seats else 2, seated=1)
        evening = Evening(world, rng, await world.snapshot())
        for _ in range(STEPS):
            if (await evening.load()).table.status == "running":
                await evening.step()
        if (await evening.load()).table.status == "running":
            await evening.fill_seats()
            await play_to_the_end(world, rng)
        await evening.check_history()
        assert (await evening.load()).table.status == "finished"
        assert len(await world.store.results.records(world.guild.id)) == 1
