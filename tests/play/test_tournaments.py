"""The rules of a tournament, an example at a time."""

import asyncio
import random
from itertools import pairwise
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from bot.play import Person, Venue
from bot.play.requests import Request, StartRequest, TournamentRequest
from bot.play.views import tournaments as views
from bot.store import Conflict
from bot.store.places import Channel, Thread
from bot.store.records import Delivery
from bot.tables.timing import DAY, HOUR, MINUTE
from bot.tables.tournaments import points
from bot.tables.tournaments.jobs import TournamentJobs
from rendering.tournaments import screens
from rendering.words import Words
from tests.cogs.test_tournaments import play_on
from tests.play import test_pairings
from tests.play.conftest import HERE, Club, payloads
from tests.play.test_fairness import FORGET

HALL = HERE._replace(threads="yes")
OLGA, OSCAR = (Person(n, name, runs_events=True) for n, name in ((90, "Olga"), (91, "Oscar")))
PLAYERS = [Person(number, f"Player {number}") for number in range(1, 9)]


class Cup:
    def __init__(self, club):
        self.club, self.people = club, {}

    async def command(self, person, *payload):
        request = Request("tournament", tuple(map(str, payload)))
        return (await self.club.ask(person, request, HALL)).private.text

    async def create(self, **options):
        return (await self.club.ask(OLGA, TournamentRequest(**options), HALL)).private.text

    async def begin(self, players=PLAYERS[:4], **options):
        await self.create(**options)
        for player in players:
            self.people[player.id] = player
            await self.command(player, "join")
        await self.command(OLGA, "begin")
        await self.wait(0)

    async def job(self):
        await TournamentJobs(self.club.tables, Mock(), Mock())((await self.stored()).id, 0)

    async def wait(self, seconds):
        """Jobs run, and threads open as the publisher would have them."""
        club = self.club
        club.now += seconds
        await club.run_jobs()
        await self.job()
        for fixture in (await self.stored()).under_way:
            if not fixture.report.thread:
                async with club.tables.revisit(
                    (await club.store.load(fixture.table_id)).table
                ) as v:
                    thread = Thread(HERE.guild, int(fixture.table_id, 16), HERE.channel)
                    v.table = replace(v.table, place=thread, delivery=Delivery())

    async def stored(self):
        return (await self.club.store.tournaments.latest_on(HERE.guild, 1))[0]

    async def table(self, number=0, round_=-1):
        fixture = (await self.stored()).rounds[round_].fixtures[number]
        return (await self.club.store.load(fixture.table_id)).table

    def seated(self, table):
        return [self.people[entrant.person] for entrant in table.entrants]

    async def at(self, table, person, *payload):
        request = Request("table", tuple(map(str, payload)))
        answer = await self.club.ask(person, request, Venue(Channel(HERE.guild, table.channel)))
        return answer.private.text if answer.private else ""

    async def earned(self, people, round_=0):
        tournament = await self.stored()
        earned = points.points_by_round(tournament)[round_]
        return [earned.get(tournament.number_of(person.id)) for person in people]


@pytest.fixture
def cup(club):
    return Cup(club)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"begins": "demain **20h**"}, r"cannot read “demain \*\*20h\*\*”"),
        ({"begins": "20h30"}, "could be a time of day"),
        ({"begins": "18 H"}, "write “in 18 H”"),
        ({"begins": "<t:1>"}, "in the future"),
        ({"begins": "91 days"}, "within 90 days"),
        ({"deadline": "5 min"}, "from 10 minutes"),
    ],
)
async def test_a_bad_option_is_refused_with_its_cause(cup, options, said):
    assert said in await cup.create(**options)
    assert "no tournament" in await cup.command(OLGA, "standings")


async def test_signing_up(cup):
    await cup.create(rounds=9)
    assert "already has a tournament" in await cup.create()
    for player in PLAYERS[:4]:
        await cup.command(player, "join")
    assert "already joined" in await cup.command(PLAYERS[0], "join")
    assert "have left" in await cup.command(PLAYERS[0], "leave")
    assert "this one has 3" in await cup.command(OLGA, "begin")
    await cup.wait(DAY)
    await cup.command(PLAYERS[4], "join")
    await cup.wait(HOUR)
    for verb in ("begin", "ending", "end", "remove", "correct"):
        assert "Manage Events" in await cup.command(PLAYERS[1], verb, 3)
    assert "4 players and 3 rounds" in await cup.command(OLGA, "begin")
    assert "already begun" in await cup.command(PLAYERS[0], "join")


async def test_a_private_channels_tournament_is_shown_to_its_own_people_alone(cup):
    await cup.begin(name="Secret")
    elsewhere = Venue(Channel(HERE.guild, 21), can_see=lambda channel: False)
    for payload in (("standings",), ("list",), ("export",), ("pick", (await cup.stored()).id)):
        for person, is_refused in ((PLAYERS[7], True), (PLAYERS[0], False)):
            answer = await cup.club.ask(person, Request("tournament", payload), elsewhere)
            assert ("no tournament" in answer.private.text) == is_refused


async def test_each_round_has_another_first_player(cup):
    await cup.begin()
    firsts = set()
    for _ in range(3):
        players = cup.seated(table := await cup.table())
        firsts.add(players[(await cup.club.store.load(table.id)).state.first])
        assert players[0] in firsts
        await cup.command(OLGA, "correct", players[0].id, table.match.round)
        await cup.wait(0)
    assert len(firsts) == 3


async def test_seats_are_fixed_and_hints_are_off(cup):
    await cup.begin()
    table = await cup.table()
    player = cup.seated(table)[0]
    await cup.wait(8 * DAY)
    for asked in ("leave", "free 1", "borrow one", "computer steady", "hints on", "pause", "end"):
        assert "seats are fixed" in await cup.at(table, player, *asked.split())
    assert "seats are fixed" in await cup.at(table, OLGA, "free", 1)
    assert "no hints" in await cup.at(table, player, "hint")
    await cup.at(table, PLAYERS[7], "join")
    in_thread = Venue(Channel(HERE.guild, table.channel))
    await cup.club.ask(player, StartRequest("whouaaa", 2, {}), in_thread)
    menu = await cup.club.command(player, "menu", venue=in_thread)
    assert [payload.split(".")[0] for payload in payloads(menu.private)] == ["log", "conceding"]
    now = await cup.table()
    assert (now.seats, now.status, now.successor) == (table.seats, "running", None)


async def test_a_quick_clock_stays_quick_and_a_table_of_absentees_earns_nothing(cup):
    await cup.begin(clock="5m")
    table = await cup.table()
    assert "Nobody's time is up" in await cup.at(table, OLGA, "claim")
    await cup.wait(HOUR)
    await cup.at(table, PLAYERS[7], "claim")
    assert (await cup.table()).status == "running"
    await cup.at(table, OLGA, "claim")
    assert await cup.earned(PLAYERS[:4]) == [0, 0, 0, 0]


async def test_at_the_deadline_the_slowest_comes_last_and_the_others_go_by_score(cup, monkeypatch):
    await cup.begin(deadline="2 days")
    table = await cup.table()
    players = cup.seated(table)
    await play_on(cup.club.tables, table.channel, absent=[players[0].id])
    game = (await cup.club.store.load(table.id)).game
    monkeypatch.setattr(game, "merits", lambda state: [(99,), (5,), (30,), (5,)])
    await cup.club.switch_off(DAY)
    await cup.wait(2 * DAY - MINUTE)
    assert await cup.earned(players) == [None] * 4
    await cup.wait(MINUTE)
    assert await cup.earned(players) == [0, 3, 6, 3]


async def test_a_game_that_the_deadline_stopped_is_not_rated(cup, monkeypatch):
    monkeypatch.setattr("bot.tables.verdict.entrants.has_played_enough", lambda *_: True)
    await cup.begin(table_size=2, deadline="1h")
    stalled, finished = await cup.table(0), await cup.table(1)
    await play_on(cup.club.tables, stalled.channel, absent=[stalled.seats[0].person])
    await play_on(cup.club.tables, finished.channel)
    await cup.wait(HOUR)
    rated = await cup.club.store.standings.rated(HERE.guild, "all", "tavernes")
    assert {person for person, *_ in rated} == {seat.person for seat in finished.seats}
    assert await cup.earned(cup.seated(stalled)) == [0, 6]


async def test_an_organiser_who_plays_is_only_a_player_at_their_own_table(cup):
    await cup.begin([OLGA, *PLAYERS[:3]], table_size=2, rounds=1)
    tables = [await cup.table(0), await cup.table(1)]
    own, other = sorted(tables, key=lambda table: OLGA not in cup.seated(table))
    [rival] = [player for player in cup.seated(own) if player != OLGA]
    assert "playing against them" in await cup.command(OLGA, "remove", rival.id)
    assert "You have played at this table" in await cup.command(OLGA, "correct", OLGA.id, 1)
    assert "seats are fixed" in await cup.at(own, OLGA, "end")
    await cup.command(OSCAR, "correct", rival.id, 1)
    loser, winner = cup.seated(other)
    await cup.at(other, loser, "concede")
    await cup.wait(0)
    assert (await cup.stored()).status == "finished"
    assert await cup.earned([rival, OLGA, loser, winner]) == [6, 0, 0, 6]
    await cup.command(OLGA, "correct", loser.id, 1)
    assert await cup.earned([loser, winner]) == [6, 0]
    await cup.club.ask(OLGA, Request("table", ("rule",), other.id), Venue(other.place))
    assert await cup.earned([loser, winner]) == [3, 3]


async def test_a_staller_cannot_pass_the_forfeit_on_by_conceding(cup, monkeypatch):
    await cup.begin(deadline="2 days")
    table = await cup.table()
    staller, early, *_ = players = cup.seated(table)
    await play_on(cup.club.tables, table.channel, absent=[staller.id])
    await cup.at(table, early, "concede")
    await cup.wait(2 * DAY - HOUR)
    await cup.at(table, staller, "concede")
    game = (await cup.club.store.load(table.id)).game
    monkeypatch.setattr(game, "merits", lambda state: [(99,), (50,), (30,), (5,)])
    await cup.wait(HOUR)
    assert await cup.earned(players) == [0, 2, 6, 4]


async def test_conceding_does_not_keep_a_bad_game_out_of_the_average_score(cup):
    await cup.begin(table_size=2)
    await cup.at(table := await cup.table(), cup.seated(table)[0], "concede")
    report = (await cup.stored()).rounds[0].fixtures[0].report
    assert [finish.score for finish in report.finishes] == [0, None]


async def test_an_organiser_cannot_climb_by_removing_a_leader(cup):
    await cup.begin([OLGA, *PLAYERS[:3]], table_size=2)
    tables = [await cup.table(0), await cup.table(1)]
    [other] = [table for table in tables if OLGA not in cup.seated(table)]
    loser, leader = cup.seated(other)
    await cup.at(other, loser, "concede")
    assert "move you up" in await cup.command(OLGA, "remove", leader.id)
    assert "is out" in await cup.command(OLGA, "remove", loser.id)
    assert "is out" in await cup.command(OSCAR, "remove", leader.id)


async def test_an_organiser_who_stops_it_all_concedes_their_own_game(cup):
    await cup.begin(players := [OLGA, *PLAYERS[:3]])
    await cup.command(OSCAR, "correct", OLGA.id, 1)
    await cup.wait(0)
    assert "concede" not in await cup.command(OSCAR, "ending")
    assert "would concede it" in await cup.command(OLGA, "ending")
    await cup.command(OLGA, "end")
    await cup.wait(0)
    assert await cup.earned(players, round_=1) == [0, 4, 4, 4]
    assert "stopped · 🏆" in await cup.command(OLGA, "list")


async def test_a_correction_gives_any_order_and_the_ratings_follow(cup, monkeypatch):
    monkeypatch.setattr("bot.tables.verdict.entrants.has_played_enough", lambda *_: True)
    await cup.begin(clock="5m", rounds=1)
    await cup.wait(HOUR)
    await cup.at(table := await cup.table(), OLGA, "claim")
    a, b, c, d = cup.seated(table)
    for wrong in ((a.id,), (b.id, b.id), (0, b.id), (PLAYERS[7].id,)):
        assert "different players" in await cup.command(OLGA, "correcting", a.id, 1, *wrong)
    for order in ([c, a, d, b], [d, b, a, c]):
        await cup.command(OLGA, "correcting", order[0].id, 1, order[1].id, order[2].id)
        assert await cup.earned(order) == [6, 4, 2, 0]
        placings = (await cup.table()).verdict.placings
        ratings = {placing.holder.person: placing.points[1] for placing in placings}
        assert all(ratings[x.id] > ratings[y.id] for x, y in pairwise(order))


async def test_one_that_was_stopped_before_its_date_does_not_hide_the_next(cup):
    await cup.create(name="Mistake", begins="80 days")
    await cup.command(OLGA, "end")
    await cup.begin(name="Real", rounds=1)
    await cup.command(OLGA, "correct", PLAYERS[0].id, 1)
    await cup.wait(0)
    assert "6 pts" in await cup.command(OLGA, "standings")


async def test_the_card_warns_of_fewer_rounds(cup):
    await cup.create(rounds=4)
    for player in PLAYERS[:5]:
        assert "fewer than 5 players" in await cup.command(OLGA, "standings")
        await cup.command(player, "join")
    assert "fewer" not in await cup.command(OLGA, "standings")


async def test_a_restored_backup_forgets_those_whom_only_a_tournament_names(cup):
    await cup.create()
    for player in PLAYERS[:2]:
        await cup.command(player, "join")
    for person in (OLGA, PLAYERS[0]):  # A backup lacks all but this line of a forgetting.
        await cup.club.store.forgettings.begin(person.id)
    assert await cup.club.tables.finish_forgetting() == 2
    assert (await cup.stored()).people == {PLAYERS[1].id}


async def test_a_servers_removal_takes_its_tournaments_and_their_people(cup):
    await cup.begin()
    await cup.club.store.servers.erase(HERE.guild)
    for table in ("tournaments", "tournament_people"):
        assert not await cup.club.store._db.query(f"SELECT 1 FROM {table}")


async def test_someone_who_is_forgotten_concedes_and_leaves_no_trace(cup):
    await cup.begin(PLAYERS[:5], table_size=2)
    gone, rival = cup.seated(await cup.table())
    for person in (gone, OLGA):
        await cup.club.ask(person, FORGET)
    tournament = await cup.stored()
    assert await cup.earned([rival]) == [6] and gone.name not in repr(tournament)
    rows = await cup.club.store._db.query("SELECT person FROM tournament_people")
    assert {person for [person] in rows} == {p.id for p in PLAYERS[:5]} - {gone.id}
    await cup.at(other := await cup.table(1), cup.seated(other)[0], "concede")
    await cup.wait(0)
    assert [len(round_.byes) for round_ in (await cup.stored()).rounds] == [1, 0]
    assert "withdrew" in await cup.command(rival, "standings")


async def test_a_lost_table_holds_nothing_up_and_one_player_left_ends_it(cup):
    await cup.begin()
    await cup.club.store.delete((await cup.table()).id)
    await cup.wait(HOUR)
    assert await cup.earned(PLAYERS[:4]) == [3] * 4
    for player in PLAYERS[:3]:
        await cup.command(player, "withdraw")
    await cup.wait(0)
    assert (await cup.stored()).status == "finished"
    assert await cup.earned(PLAYERS[3:4], round_=1) == [6]


async def test_two_processes_open_each_table_once_and_lose_no_result(either_database, open_store):
    one = Cup(Club(await open_store(either_database)))
    two = Cup(Club(await open_store(either_database)))
    await one.create(table_size=2)
    await asyncio.gather(
        *(cup.command(player, "join") for cup, player in zip([one, two] * 4, PLAYERS, strict=True))
    )
    one.people = {player.id: player for player in PLAYERS}
    await two.command(OLGA, "begin")
    for opened in (4, 8, 12):
        outcomes = await asyncio.gather(one.job(), two.job(), return_exceptions=True)
        assert all(outcome is None or isinstance(outcome, Conflict) for outcome in outcomes)
        assert len(await one.club.store.servers.tables_of(HERE.guild)) == opened
        await one.wait(0)
        tables = [await one.table(number) for number in range(4)]
        await asyncio.gather(
            *(
                cup.at(table, one.seated(table)[0], "concede")
                for cup, table in zip([one, two] * 2, tables, strict=True)
            )
        )
        assert sum(test_pairings.totals(await two.stored()).values()) == 6 * opened


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_screen_fits_a_message_with_64_of_the_longest_names(locale, size):
    rng, tournament = random.Random(1), test_pairings.field_of(64)
    players = tuple(replace(player, name="*" * 32) for player in tournament.players)
    signed_up = replace(tournament, players=players, name="*" * 50, locale=locale, status="open")
    running = replace(signed_up, status="running")
    running = test_pairings.after(running, test_pairings.next_draw(running, size), rng)
    [done] = running.rounds
    report = replace(done.fixtures[0].report, finishes=(), thread=2**62)
    begun = replace(done, fixtures=tuple(replace(f, report=report) for f in done.fixtures))
    over, running = replace(running, status="finished"), replace(running, rounds=(done, begun))
    shown = [views.message_screen(t) for t in (signed_up, running, over)]
    shown.append(views.standings_screen(running, Words(locale), reader=100, page=0))
    shown.append(screens.listing(Words(locale), [views.overview(over)] * 15, next_page=1))
    assert max(len(screen.heading + screen.text) for screen in shown) < 3900
    assert len(shown[2].picture.png()) < 200_000
