"""What is played for a release to be frozen: all that it can store or post, at least once."""

import asyncio
import random

from bot.store.standings import ALL_TIME
from bot.tables import computers
from bot.tables.timing import DAY, IDLE, MINUTE
from rules import GAMES
from rules.saving import pack
from tests.cogs import test_daily as daily
from tests.cogs.scripts import SCRIPTS, next_move, play, play_to_the_end, start
from tests.emojis import drawn_once
from tests.rules.affames.positions import position

OWN_BOX = ("box.csv", b"setting,value\nplanet rows,4\n")
# Frozen databases hold the ids of these channels, so `furnish` makes any new one last.
CHANNELS = """affames-running affames-finished whouaaa-running whouaaa-finished tavernes-running
    tavernes-finished idle conceded robot-finishes changed-hands robot open-seats solo orders"""


def furnish(world):
    """simcord numbers things as they are made, so the same steps give the same ids."""
    world.manager = world.newcomer("Manager", manage_guild=True)
    world.channels = {name: world.guild.create_text_channel(name) for name in CHANNELS.split()}
    world.channels |= {"games": world.channel, "direct": world.players[0].user.dm_channel}
    world.channels["group"] = group = world.guild.create_text_channel("group")
    world.wire.outside.groups.add(group.id)
    world.channels["family"] = world.guild.create_text_channel("family")


def synced_commands(world):
    return next(request.json for request in world.env.http_requests if request.method == "PUT")


def noted(tap):
    return {
        "person": tap.player.id,
        "id": tap.custom_id,
        "values": tap.values,
        "private": tap.message.private,
    }


async def play_all(world):
    """What later releases are held to, and by name the messages whose buttons they will press."""
    scenes = Scenes(world)
    await scenes.idle_table()  # First, since days go by.
    await scenes.finished_dailies()
    await scenes.finished_games()
    await scenes.concessions()
    await scenes.seat_that_changed_hands()
    await scenes.robots_and_spare_seats()
    await scenes.running_games()
    await scenes.family()
    await scenes.thread()
    await scenes.group()
    await scenes.tournaments()
    await scenes.pages_and_settings()
    await world.wait(20 * MINUTE)  # So that only the panels opened next have a token left.
    await scenes.open_panels()
    await world.wait(MINUTE)
    await scenes.standings()
    await scenes.awaited_thread()
    await world.env.bot.emoji_keeper.update(lambda game: asyncio.to_thread(drawn_once, game))
    return scenes.promises, scenes.named


class Scenes:
    def __init__(self, world):
        self.world = world
        self.alice, self.bruno, self.chloe, self.denis = world.players
        self.rng = random.Random(1)
        self.promises = {"commands": synced_commands(world), "tables": {}, "pages": []}
        self.named = {}

    async def start(self, channel, game, *seats, **options):
        self.world.channel = self.world.channels[channel]
        await start(self.world, game, *seats, **options)

    async def private(self, player, command, **options):
        return (await self.world.slash(player, command, **options)).private

    def offering(self, verb):
        """The channel's latest public message with that button."""
        return next(
            message
            for message in reversed(self.world.messages())
            if any(payload.split(".")[0] == verb for payload in message.payloads("table"))
        )

    async def idle_table(self):
        world = self.world
        await self.start("idle", "affames")
        await world.press(self.alice, "pass")
        await world.wait(5 * MINUTE)
        while (await world.state()).round == 1:
            await world.send(await SCRIPTS["affames"].next_move(world, self.rng, self.bruno))
        await world.wait(IDLE)
        self.named["call"] = self.offering("missed")
        self.named["reminder"] = self.offering("mute")
        world.deny(world.channel, create_public_threads=True)
        self.named["replacing"] = await self.private(self.chloe, "whouaaa start")
        world.deny(world.channel)

    async def finished_dailies(self):
        world = self.world
        world.channel = world.channels["games"]
        panel = await daily.finish(await daily.open_daily(world, self.alice), self.alice)
        await panel.press(self.alice, "share")
        self.named["shared-daily"] = panel
        await world.wait(DAY)
        panel = await daily.finish(await daily.open_daily(world, self.alice), self.alice)
        self.named["finished-daily"] = panel
        await world.slash(self.alice, "table leaderboard")
        self.named["leaderboard"] = posted = world.messages()[-1]
        self.named["ranks"] = (await posted.press(self.alice, "1.daily-affames")).private
        await daily.open_daily(world, self.denis)
        await (await self.private(self.denis, "table forget")).press(self.denis, "sure")

    async def finished_games(self):
        world, alice = self.world, self.alice
        preview = await self.private(world.manager, "whouaaa box", file=OWN_BOX)
        await preview.press(world.manager, "Use this box")
        for game in GAMES:
            await self.start(f"{game}-finished", game)
            await play_to_the_end(world, self.rng)
            over = await world.snapshot()
            self.named[f"{game}-last-board"] = last_board = self.offering("rematch")
            self.promises["tables"][world.channel.name] = {
                "id": over.table.id,
                "scores": over.game.outcome(over.state).scores,
                "rematch": noted(last_board.tap(alice, "rematch")),
            }
        review = (await self.named["tavernes-last-board"].press(alice, "review")).private
        await review.press(alice, review.payloads("table")[0])
        self.named["review-question"] = review

    async def concessions(self):
        for channel, seats in (("conceded", 2), ("robot-finishes", 3)):
            await self.start(channel, "tavernes", seats)
            await play(self.world, self.rng, 4)
            await (await self.private(self.bruno, "table concede")).press(self.bruno, "concede")

    async def seat_that_changed_hands(self):
        world = self.world
        await self.start("changed-hands", "affames")
        await play(world, self.rng, 3)
        await world.slash(self.bruno, "table leave")
        await world.press(self.chloe, "join")
        await (await self.private(self.chloe, "table end")).press(self.chloe, "end")
        self.named["end-request"] = self.offering("agree")

    async def robots_and_spare_seats(self):
        world, alice = self.world, self.alice
        await self.start("robot", "affames", 3, seated=1, computers=2)
        await (await world.press(self.bruno, "menu")).private.press(self.bruno, "join")
        self.named["seat-request"] = self.offering("admit")
        self.named["menu"] = (await world.press(alice, "menu")).private

        await self.start("open-seats", "affames", 3, seated=1)
        await world.press(alice, "pass")
        await self.start("solo", "affames", 3, seated=1, solo_psycho=True)

        await self.start("direct", "affames", 1)
        self.named["hint"] = (await world.press(alice, "hint")).private
        advice = await computers.advise(world.env.bot.workers, await world.snapshot(), 0)
        self.promises["hinted_moves"] = pack(advice.moves).decode()

    async def running_games(self):
        world = self.world
        for game in GAMES:
            await self.start(f"{game}-running", game)
            await play(world, self.rng, 11)
            move, running = await next_move(world, self.rng), await world.snapshot()
            self.promises["tables"][world.channel.name] = {
                "id": running.table.id,
                "revision": running.revision,
                "menu": noted(world.board().tap(self.alice, "menu")),
                "move": noted(move),
            }

    async def family(self):
        world = self.world
        await self.start("family", "affames", seated=1, names="Capucine", strong_gate=True)
        await world.arrange(position(phase="feeding", tiles=1, track="Slurp@0", strong_gate=True))
        await play(world, self.rng)
        await self.offering("carry").press(self.alice, "carry")

    async def awaited_thread(self):
        """Discord has yet to open it when the bot stops."""
        world = self.world
        world.env.inject_error("POST", "/channels/*/threads", status=503, times=None)
        await world.slash(self.denis, "whouaaa start", world.channels["solo"])

    async def thread(self):
        world = self.world
        world.channel = world.channels["solo"]
        await world.slash(self.chloe, "tavernes start", players=3)
        self.named["card"] = card = self.offering("sit")
        world.channel = world.handle(card.id)
        await world.slash(self.chloe, "table invite", friend=self.denis)
        self.named["invitation"] = world.messages()[-1]

    async def group(self):
        await self.start("group", "tavernes")
        await play(self.world, self.rng, 4)
        self.named["group-daily"] = await daily.open_daily(self.world, self.alice, "tavernes")

    async def tournaments(self):
        """One is in its second round, and another is signing up."""
        world, manager = self.world, self.world.manager
        for channel, name in (("robot", "standings"), ("open-seats", "sign-up")):
            world.channel = world.channels[channel]
            await world.slash(manager, "tournament create", begins="80 days")
            await world.wait(MINUTE)
            self.named[f"tournament-{name}"] = card = world.messages()[-1]
            for player in world.players:
                await card.press(player, "join")
        await world.slash(manager, "tournament begin", world.channels["robot"])
        await world.wait(MINUTE)
        asked = await world.slash(
            manager, "tournament correct", world.channels["robot"], winner=self.alice, round=1
        )
        await asked.private.press(manager, asked.private.labels[0])
        await world.wait(MINUTE)

    async def start_form(self):
        """Its choices are refused, so they are stored with no table."""
        page = await self.private(self.alice, "table help")
        games = (await page.press(self.alice, "new")).private
        form = await games.press(self.alice, "open.affames")
        await form.submit(self.alice, {"players": ["1"], "computers": ["1 steady"]})

    async def box_draft(self):
        """A value is accepted, a card is refused, and the box is proposed."""
        alice = self.alice
        draft = await self.private(alice, "affames box")
        await draft.press(alice, "draft")
        await (await draft.press(alice, "form~1", "garden plots")).submit(alice, {"value": "4"})
        card = {"name": "Ogre", "start": "9", "wants": "milk"}
        await (await draft.press(alice, "form.new")).submit(alice, card)
        for label in ("My draft", "Play with it…", "Propose it to the server"):
            await draft.press(alice, label)

    async def pages_and_settings(self):
        await self.start_form()
        await self.box_draft()
        world, alice = self.world, self.alice
        world.channel = world.channels["games"]
        for game in GAMES:
            for command in ("rules", "learn"):
                page = await self.private(alice, f"{game} {command}")
                self.promises["pages"].append(noted(page.tap(alice, page.payloads(command)[0])))
        self.named["sky"] = await self.private(alice, "whouaaa sky")
        await world.slash(alice, "table reminders", on=False)
        self.named["setup"] = setup = await self.private(world.manager, "table setup")
        await setup.press(world.manager, "language.en")

    async def open_panels(self):
        world = self.world
        for player, game in ((self.bruno, "affames"), (self.chloe, "tavernes")):
            self.named[f"{game}-daily"] = panel = await daily.open_daily(world, player, game)
            for _ in range(3):
                await daily.step(panel, player, self.rng)

        await self.start("orders", "tavernes")
        while (await world.state()).phase != "draft":
            await play(world, self.rng)
        away = (await world.press(self.alice, "tavern")).private
        await away.press(self.alice, "0.order.draft.on.1")
        cards = (await world.press(self.alice, "tavern")).private
        await cards.press(self.alice, "0.deck")
        await cards.press(self.alice, "0.order.keep.on")
        self.named["away"] = away
        self.named["drafting"] = (await world.press(self.bruno, "tavern")).private

    async def standings(self):
        standings, guild = self.world.store.standings, self.world.guild.id
        rated = await standings.rated(guild, ALL_TIME, "tavernes")
        self.promises["ratings"] = {name: points for _, name, points in rated}
