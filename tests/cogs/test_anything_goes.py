"""Whatever people, time and Discord do to a table, in any order, the game comes through.

TABLEE_SEEDS=50 plays that many evenings of each game instead of two.
"""

import contextlib
import os
import random
import re

import pytest

from bot.play.views.boards import board_screen
from bot.play.views.panels import panel_now
from bot.play.views.scenes import scene_of
from bot.tables.timing import AWAY, DAY, HOUR, MINUTE
from rendering.screen import Menu, lines
from rendering.words import Words
from rules import GAMES, Refusal
from rules.tavernes.box import TILES
from tests.cogs.scripts import SCRIPTS, next_move, play_to_the_end, start
from tests.harness import Tap, payload_of

SEEDS = range(int(os.environ.get("TABLEE_SEEDS", "2")))
STEPS = 60
REFUSALS = [
    ("POST", "/interactions/*/callback", 500, 0),
    ("POST", "/webhooks/*", 401, 50027),
    ("PATCH", "/channels/*/messages/*", 500, 0),
    ("PATCH", "/channels/*/messages/*", 429, 30046),
    ("PATCH", "/channels/*/messages/*", 400, 50083),
    ("POST", "/channels/*/messages", 429, 0),
]
OUTAGES = [("*", 503), ("/channels/*", 503), ("/webhooks/*", 500), ("/channels/*", 429)]
LOST_REPLIES = [
    ("POST", "/interactions/*/callback"),
    ("POST", "/channels/*/messages"),
    ("PATCH", "/channels/*/messages/*"),
    ("PATCH", "/webhooks/*"),
]


class Evening:
    def __init__(self, world, rng, first):
        self.world = world
        self.rng = rng
        self.table_id = first.table.id
        self.revision = 0
        self.standing = [(first.state, None)]  # Each state, and who may take back its move.
        self.taps = []
        self.log = []  # What happened, and what went wrong meanwhile.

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
        kinds |= {self.leave: 1, self.free: 1, self.restart: 1, self.wait: 3, self.bury: 2}
        [kind] = rng.choices(list(kinds), list(kinds.values()))
        if kind in (self.move, self.double):
            await self.fill_seats()
            self.taps.append(await next_move(world, rng))
        troubles = {self.no_trouble: 6, self.refusals: 1, self.lost_replies: 1}
        if kind not in (self.restart, self.wait):  # Logging in needs Discord.
            troubles |= {self.outage: 1, self.kill: 2}
        [trouble] = rng.choices(list(troubles), list(troubles.values()))
        self.log.append((kind.__name__, trouble.__name__))
        await trouble(kind)
        await self.check_history()
        if trouble != self.no_trouble or rng.random() < 0.2:
            await world.wait(MINUTE)
            await self.check_screens()

    # What goes wrong meanwhile

    async def no_trouble(self, action):
        await action()

    async def refusals(self, action):
        for method, path, status, code in self.rng.sample(REFUSALS, 3):
            self.world.env.inject_error(method, path, status=status, code=code)
        await action()
        self.world.env.backend.faults.clear()

    async def outage(self, action):
        world, (path, status) = self.world, self.rng.choice(OUTAGES)
        world.env.inject_error("*", path, status=status, times=None)
        await action()
        await world.wait(self.rng.choice([1, 30, 5 * MINUTE]))
        world.env.backend.faults.clear()
        if path == "*":
            world.answers.clear()

    async def lost_replies(self, action):
        self.world.wire.lost_replies += self.rng.sample(LOST_REPLIES, 2)
        await action()
        self.world.wire.lost_replies.clear()

    async def kill(self, action):
        async with self.world.killed_after(self.rng.choice([0, 0.5, 0.5, 1, 1.5, 2, 2.5])):
            await action()

    # What people and time do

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
            await self.world.send_overtaken(self.rng.choice(self.taps))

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
        warning = (await self.world.slash(player := self.anyone(), "table leave")).private
        if warning and "anyway.leave" in warning.payloads("table"):
            await warning.press(player, "anyway.leave")

    async def free(self):
        player = self.anyone()
        panel = (await self.world.slash(player, "table seats")).private
        for payload in panel.payloads("table")[:1] if panel else ():
            await panel.press(player, payload)

    async def bury(self):
        if self.rng.random() < 0.5:
            await self.world.slash(self.anyone(), "table board")
        for _ in range(6):
            await self.anyone().send(self.world.channel, "chatter")

    async def restart(self):
        await self.world.restart(after=self.rng.choice([0, DAY]))

    async def wait(self):
        await self.world.wait(self.rng.choice([4 * MINUTE, 20 * MINUTE, 2 * HOUR, DAY]))

    # What must hold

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

    async def check_screens(self):
        """After a quiet minute."""
        snapshot = await self.load()
        if snapshot.table.status == "running":
            self.check_board(snapshot)
            self.check_panels(snapshot)
            self.check_calls(snapshot)

    def check_board(self, snapshot):
        """It may be at any step that somebody's press has led to."""
        board = self.world.board()  # Which checks that there is only one.
        pressed = {tuple(payload_of(tap.custom_id).split(".")) for tap in self.world.taps}
        assert board.id == snapshot.board.message
        assert any(shows_step(board, snapshot, step) for step in [(), *pressed]), board.text

    def check_panels(self, snapshot):
        """Each person's latest tavern, if its token is still good."""
        now, say = self.world.env.now().timestamp(), Words("en")
        for person, (panel, pressed_at) in self.world.panels_answered.items():
            is_open = pressed_at > now - 11 * MINUTE and panel.alt
            if is_open and scene_of(snapshot, say, person).mine:
                seat = payload_of(panel.controls[0]["custom_id"]).split(".")[0]
                views = ["tavern"], ["deck"], ["dice"], *(["upgrade", tile] for tile in TILES)
                openers = ("tavern",), *((seat, *view) for view in views)
                fresh = (panel_now(snapshot, say, person, o, live=True)[0] for o in openers)
                assert any(shows(panel, screen) for screen in fresh), self.log[-5:]

    def check_calls(self, snapshot):
        """Whoever became due after a long silence has been called, once."""
        waiting = snapshot.table.waiting
        for seat in snapshot.due:
            person = snapshot.table.seats[seat].person
            if person and waiting.due_since[seat] > self.world.last_heard[person] + AWAY:
                calls = [call for call in self.world.calls() if f"<@{person}>" in call.text]
                assert sum(call.at > waiting.seen[seat] for call in calls) == 1


def shows_step(board, snapshot, step):
    with contextlib.suppress(Refusal):
        return shows(board, board_screen(snapshot, step))


def shows(message, screen):
    """A panel may have a note on its last press above its text."""
    heading, text = (part.replace("\u00a0", " ") for part in (screen.heading, screen.text))
    shown = re.sub(r"<(/[^:>]+):\d+>", r"`\1`", message.text)  # Commands, as they were written.
    controls = [
        ".".join(control.payload)
        for row in screen.rows
        for control in ([row] if isinstance(row, Menu) else row)
    ]
    return (
        message.alt == screen.picture.alt
        and shown.startswith(heading)
        and shown.endswith(text)
        and (message.private or shown == lines([heading, text]))
        and [payload_of(control["custom_id"]) for control in message.controls] == controls
    )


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
        [results] = [batch async for batch in world.store.results.in_order(world.guild.id)]
        assert {result.table_id for result in results} == {evening.table_id}
        is_a_defeat = game == "affames" and not results[0].won  # Which sets no record.
        assert len(await world.store.results.records(world.guild.id)) == (not is_a_defeat)
