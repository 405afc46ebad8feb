"""Tournaments through the Discord layer, whatever Discord, the process or the players do."""

import asyncio
import csv
import io

import pytest

from bot.tables import NOBODY, Person
from bot.tables.timing import DAY, HOUR, MINUTE
from bot.tables.tournaments import points
from tests.cogs.scripts import next_move
from tests.cogs.test_threads import OPENING, threads

pytestmark = pytest.mark.usefixtures("no_pictures", "in_process")


@pytest.fixture(autouse=True)
def no_global_queue(monkeypatch):
    """simcord takes it for a hang. Each channel's own rate is still checked."""
    monkeypatch.setattr("cogs.requests.BURST", 1000)


class Cup:
    def __init__(self, world):
        self.world, self.channel = world, world.channel
        self.organiser = world.newcomer("Olga", manage_events=True)
        world.waits_for_the_board = False

    async def command(self, verb, player=None, /, **options):
        asker = player or self.organiser
        return await self.world.slash(asker, f"tournament {verb}", self.channel, **options)

    async def sign_up(self, **options):
        await self.command("create", name="Winter Cup", **options)
        await self.world.wait(10)
        for player in self.world.players:
            assert "You are in" in (await self.message.press(player, "join")).said
        await self.world.wait(10)

    async def begin(self, **options):
        await self.sign_up(**options)
        await self.command("begin")
        await self.world.wait(2 * MINUTE)

    @property
    def message(self):
        [only] = [m for m in self.world.messages(self.channel) if m.payloads("tournament")]
        return only

    async def stored(self):
        [tournament] = await self.world.store.tournaments.latest_on(self.world.guild.id, 9)
        return tournament

    async def tables(self):
        """Give each table under way as its thread and its players, in the order of their seats."""
        tournament, people = await self.stored(), {p.id: p for p in self.world.players}
        return [
            (
                self.world.handle(fixture.report.thread),
                [people.get(tournament.players[number].person) for number in fixture.players],
            )
            for fixture in tournament.under_way
        ]

    async def concede(self, thread, *players):
        for player in players:
            question = (await self.world.slash(player, "table concede", thread)).private
            await question.press(player, "concede")

    def notified(self, words):
        [notice] = [m for m in self.world.messages(self.channel) if words in m.text]
        return set(notice.stored.mention_user_ids)


async def play_on(tables, thread, absent=()):
    """Play until the end, or until only absentees are due. It is too long to do by presses."""
    async with tables.visit(None, thread, NOBODY) as visit:
        while visit.table.status == "running":
            seats = visit.table.seats
            if not (due := [seat for seat in visit.due if seats[seat].person not in absent]):
                break
            holder, snapshot = seats[due[0]], visit.snapshot
            visit.person = Person(holder.person, holder.name) if holder.person else NOBODY
            moves = snapshot.game.think(snapshot.state, due[0], "beginner", snapshot.revision)
            visit.play(moves, "test" if holder.person else "")


def names(count):
    return [f"Player {number}" for number in range(count)]


async def test_a_tournament_of_13_runs_itself_through_kills_and_absences(new_world, rng):
    async with new_world(names=names(13)) as world:
        cup = Cup(world)

        async def play(thread, absent=()):
            with world.env._bot_scope():  # The timers that it sets must follow simcord's clock.
                playing = asyncio.create_task(play_on(world.env.bot.tables, thread.id, absent))
            await playing
            await world.wait(30)

        await cup.sign_up(begins="2h", deadline="3 days")
        assert "13 players" in cup.message.text
        async with world.killed_after(4.5):  # It dies while the first threads open.
            await world.wait(2 * HOUR)
        await world.wait(2 * MINUTE)

        # In round 1, an absentee is claimed against by a rival, and another by the organiser.
        first = await cup.tables()
        assert [len(players) for _, players in first].count(3) == 3 and len(threads(world)) == 4
        assert world.pinged() == {player.id for player in world.players}
        assert all(f"<#{thread.id}>" in cup.message.text for thread, _ in first)
        thread, players = first[0]
        assert f"<#{thread.id}>" in (await world.slash(players[0], "table mine")).said
        world.channel = thread
        assert "Winter Cup · round 1, table 1" in world.board().text
        assert "hint" not in world.board().payloads("table")
        for _ in range(3):
            await world.send(await next_move(world, rng))
        world.channel, absentees = cup.channel, [players[0] for _, players in first[:2]]
        for thread, _ in first:
            await play(thread, [absentee.id for absentee in absentees])
        await world.wait(DAY + MINUTE)
        for (thread, _), claimant in zip(first, [first[0][1][1], cup.organiser], strict=False):
            await world.board(thread).press(claimant, "claim")
        await play(first[0][0])
        async with world.killed_after(0):  # It dies as the round's last game ends.
            await play(first[1][0])
        await world.wait(2 * MINUTE)

        # In round 2, one withdraws, and another stalls until the deadline.
        assert "round 2 of 3" in cup.message.text and len(threads(world)) == 8
        for absentee in absentees:
            own = (await cup.command("standings", absentee)).said.split("### You")[1]
            assert " 0 pts" in own and "<#" in own
        second = await cup.tables()
        leaver, staller = second[0][1][0], second[1][1][0]
        await (await cup.command("withdraw", leaver)).private.press(leaver, "withdraw")
        for thread, _ in second:
            await play(thread, [staller.id])
        await world.restart(after=HOUR)
        await world.wait(3 * DAY - 20 * MINUTE)
        assert "round 2 of 3" in cup.message.text, "an hour off puts the deadline off"
        await world.wait(30 * MINUTE)
        assert "Not rated: stopped by" in " ".join(m.text for m in world.messages(second[1][0]))

        # In round 3, the organiser removes a player, and corrects a result.
        third = await cup.tables()
        assert [len(players) for _, players in third] == [4, 4, 4]
        removed = third[0][1][0]
        await cup.command("remove", player=removed)
        await cup.command("correct", winner=first[2][1][0], round=1)
        await world.wait(MINUTE)
        await cup.concede(third[1][0], *third[1][1][1:])
        await play(third[0][0])
        async with world.killed_after(0.5):  # It dies before it knows that the podium is up.
            await play(third[2][0])
        await world.wait(2 * MINUTE)

        tournament = await cup.stored()
        rounds, number = points.points_by_round(tournament), tournament.number_of
        assert [sum(earned.values()) for earned in rounds] == [39, 39, 36]
        assert rounds[0][number(first[2][1][0].id)] == 6 and rounds[1][number(staller.id)] == 0
        standings = points.standings(tournament)
        assert standings[-1].player == number(removed.id) and len(threads(world)) == 11
        assert f"1. {tournament.players[standings[0].player].name}," in cup.message.alt
        assert len(cup.notified("the podium is up")) == 12
        assert await world.store.standings.rated(world.guild.id, "all", "tavernes")

        # It outlives its tables.
        await world.wait(31 * DAY)
        assert not await world.store.servers.tables_of(world.guild.id)
        listed = (await cup.command("list", staller)).private
        page = (await listed.press(staller, "pick", tournament.id)).private
        file = (await page.press(staller, "export")).private.png.decode("utf-8-sig")
        header, *rows = csv.reader(io.StringIO(file))
        assert header[-1] == "Round 3" and sum(float(row[2]) for row in rows) == 114


@pytest.mark.parametrize("requests_sent", [0, 1, 1.5, 2])
async def test_a_kill_while_the_card_is_posted_leaves_one_card(new_world, requests_sent):
    async with new_world() as world:
        cup = Cup(world)
        async with world.killed_after(requests_sent):
            await cup.command("create")
            await world.wait(1)
            world.env.backend.advance_clock(HOUR)  # Discord has forgotten every nonce by then.
        await world.wait(MINUTE)
        assert "Nobody has joined" in cup.message.text


async def test_16_threads_open_within_the_limits_and_their_wait_costs_no_time(new_world):
    longest = [f"{number:02}{'_*' * 15}" for number in range(64)]
    async with new_world(names=longest) as world:
        cup = Cup(world)
        await cup.sign_up(clock="5m")
        assert "full" in (await cup.message.press(world.newcomer(), "join")).said
        world.env.inject_error(*OPENING, status=429, times=160)
        await cup.command("begin")
        await world.wait(3 * MINUTE)
        assert not threads(world) and "waiting for Discord" in cup.message.text
        await world.wait(4 * MINUTE)
        assert len(threads(world)) == 16 and "⏳" not in cup.message.text
        ends = [fixture.report.ends_at for fixture in (await cup.stored()).under_way]
        assert min(ends) > world.env.now().timestamp() + 5 * HOUR - 4 * MINUTE
        page = (await cup.command("standings", world.players[63])).private
        assert "Table" in (await page.press(world.players[63], "standings.1")).said


async def test_a_deleted_message_comes_back_and_a_deleted_thread_shares_its_points(new_world):
    async with new_world() as world:
        cup, backend = Cup(world), world.env.backend
        await cup.begin(table_size=2)
        [(thread, players), _] = await cup.tables()
        backend.delete_message(cup.channel.id, cup.message.id)
        await world.wait(MINUTE)
        assert "2 tables under way" in cup.message.text
        backend.delete_channel(thread.id)
        await world.wait(MINUTE)
        assert cup.message.text.count("3 pts") == 2
        assert cup.notified("no winner") == {cup.organiser.id, *(p.id for p in players)}
        assert cup.notified("round 1, table 1** ·")
        await cup.command("correct", winner=players[1], round=1)
        await world.wait(MINUTE)
        assert f"**{players[1].name}** · 6 pts" in cup.message.text

        backend.delete_channel(cup.channel.id)
        await world.wait(MINUTE)
        tournament = await cup.stored()
        assert tournament.status == "stopped" and not tournament.under_way
        assert await world.store.tournaments.next_wake() is None


async def test_a_correction_asks_before_it_ends_a_game(new_world):
    async with new_world() as world:
        cup = Cup(world)
        await cup.begin()
        [(thread, [a, b, c, _])] = await cup.tables()
        refused = await cup.command("correct", winner=c, round=1, third_place=b)
        assert "needs a second" in refused.said
        asked = await cup.command("correct", winner=c, round=1, second_place=a, third_place=b)
        await world.wait(MINUTE)
        assert "still under way" in asked.said and "round 1 of 3" in cup.message.text
        await asked.private.press(cup.organiser, "End the game")
        await world.wait(MINUTE)
        for player, earned in ((c, 6), (a, 4), (b, 2)):
            assert f"**{player.name}** · {earned} pts" in cup.message.text
        assert any(f"second place to **{a.name}**" in m.text for m in world.messages(thread))


async def test_a_lost_permission_holds_a_round_up_and_is_named(new_world):
    async with new_world() as world:
        cup = Cup(world)
        await cup.sign_up(begins="10 min", deadline="1h")
        world.deny(cup.channel, create_public_threads=True)
        await world.wait(3 * HOUR)
        assert "create public threads" in cup.message.text and not threads(world)
        assert "Create Public Threads" in (await cup.command("standings")).said
        world.deny(cup.channel, attach_files=False)
        await world.wait(2 * MINUTE)
        [(thread, players)] = await cup.tables()
        await cup.concede(thread, *players[1:])
        await world.wait(MINUTE)
        assert "round 2 of 3" in cup.message.text

        world.deny(cup.channel, attach_files=True)
        await (await cup.command("end")).private.press(cup.organiser, "end")
        await world.wait(MINUTE)
        assert "stopped" in cup.message.text and len(cup.notified("has been stopped")) == 5


async def test_it_speaks_french_and_is_for_organisers_alone(new_world):
    async with new_world() as world:
        cup, world.locale = Cup(world), "fr"
        assert "Gérer les événements" in (await cup.command("create", world.players[0])).said
        await cup.command("create", begins="3 jours")
        await world.wait(10)
        begins_at = (await cup.stored()).begins_at
        assert 3 * DAY - MINUTE < begins_at - world.env.now().timestamp() < 3 * DAY
        assert f"<t:{begins_at:.0f}:F>" in cup.message.text
        assert cup.message.labels == ["S’inscrire", "Se retirer"]
        await world.wait(3 * DAY)
        assert cup.notified("C’est l’heure") == {cup.organiser.id}
