"""Ratings and records, on both databases."""

import csv
import io
import zipfile
from datetime import date

import pytest

from bot.play import Person
from bot.play.requests import Request, StatsRequest
from bot.play.spreadsheet import Spreadsheet
from bot.play.standings import leaderboard
from bot.play.views.boards import board_screen
from bot.store import results as stored_results
from bot.store.standings import month_of
from bot.tables.timing import DAY
from rendering.standings.leaderboard import Period, sections
from rendering.standings.months import read_month
from rendering.standings.picture import Entry, Section, illustrate
from rendering.words import Words
from rules import Refusal
from tests.bot.samples import open_table, result
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, Club
from tests.play.test_own_boxes import MANAGER, Owner
from tests.play.test_own_table import play_rounds, steady_moves, tavernes
from tests.play.test_sky import finish


@pytest.fixture
async def league(open_store, either_database):
    club = Club(await open_store(either_database))
    club.table, club.games = await open_table(club.store), 0
    return club


async def finished(club, game, *seats, **shared):
    """Each seat is a person and a score."""
    club.games += 1
    best = max(score for _, score in seats)
    rows = [
        result(
            f"game {club.games}",
            seat,
            **{"guild": HERE.guild, "game": game, "variant": "2", "at": club.now, "deal": "d"}
            | {"person": who and who.id, "name": who.name if who else "", "computer": int(not who)}
            | {"score": score, "won": int(score == best)}
            | shared,
        )
        for seat, (who, score) in enumerate(seats)
    ]
    await club.store._db.transaction(
        lambda query: stored_results.insert(query, rows, tallied=False)
    )


async def listed(club, title, span="all"):
    period = Period(month_of(club.now) if span == "month" else span)
    standings = await leaderboard.standings_of(club.tables, HERE.guild, period)
    [section] = [s for s in sections(Words("en"), standings).values() if title in s.title]
    return [(entry.names, int(entry.figure)) for entry in section.entries]


async def test_ratings_rank_by_results_and_each_month_starts_afresh(league):
    for _ in range(3):
        await finished(league, "tavernes", (ALICE, 90), (BRUNO, 80))
    league.now += 31 * DAY
    await finished(league, "tavernes", (CHLOE, 70), (BRUNO, 60), (None, 99), with_computers=1)
    assert [name for name, _ in await listed(league, "Ratings")] == ["Alice", "Chloé", "Bruno"]
    assert [name for name, _ in await listed(league, "Ratings", "month")] == ["Chloé", "Bruno"]


@pytest.mark.parametrize(
    ("rival", "details"),
    [
        (BRUNO, {"hinted": 1}),
        (BRUNO, {"box_mark": "own"}),
        (BRUNO, {"both_sides": 1}),
        (BRUNO, {"with_computers": 1, "deal": ""}),  # The first release's, with a robot somewhere.
        (BRUNO, {"with_computers": 1, "stood_in": 1}),
        (ALICE, {}),
        (None, {"with_computers": 1}),
    ],
)
async def test_a_rank_cannot_be_farmed(league, rival, details):
    await finished(league, "tavernes", (ALICE, 90), (rival, 80), **details)
    assert not await listed(league, "Ratings")


async def test_a_record_is_the_first_best_unaided_score(league):
    await finished(league, "whouaaa", (ALICE, 6), (BRUNO, 6))
    await finished(league, "whouaaa", (CHLOE, 6), (CHLOE, 6))
    for aid in ({"hinted": 1}, {"with_computers": 1}, {"box_mark": "own"}):
        await finished(league, "whouaaa", (CHLOE, 8), (CHLOE, 8), **aid)
    assert await listed(league, "records") == [("Alice, Bruno", 6)]
    league.now += 31 * DAY
    assert not await listed(league, "records", "month")


async def test_each_box_has_its_own_record_and_is_named(club):
    manager = Owner(club, "whouaaa", MANAGER)
    for _ in range(2):
        await club.start(ALICE, "whouaaa", 2, one_phone=True)
        await finish(club)
        await manager.send("yellow swallows", value="lake")
        await manager.press(f"apply.{await manager.mark()}")
    standings = await leaderboard.standings_of(club.tables, HERE.guild, Period("all"))
    *_, records = sections(Words("en"), standings).values()
    assert {e.detail for e in records.entries} == {"Whouaaa, 5x5", "Whouaaa, your own box, 5x5"}


async def test_a_members_stats_give_ones_record_against_them(league):
    for scores in ((90, 80), (90, 80), (70, 80)):
        await finished(league, "tavernes", *zip((ALICE, BRUNO), scores, strict=True))
    await finished(league, "tavernes", (CHLOE, 99), (BRUNO, 80))
    text = (await league.ask(ALICE, StatsRequest(BRUNO))).private.text
    assert "4 played, 1 won" in text and "3 played: you won 2, they won 1" in text


async def test_a_concession_moves_ratings_as_the_last_board_says(club):
    await tavernes(club, BRUNO)
    await play_rounds(club, 2)
    told = board_screen((await club.command(ALICE, "concede")).table).text
    (winner, high), (loser, low) = await listed(club, "Ratings")
    assert (winner, loser) == ("Bruno", "Alice") and low < 1000 < high
    assert f"**Bruno** {high} (+{high - 1000})" in told


async def test_the_last_board_tells_of_a_record_and_the_same_deal_is_not_counted(club):
    club.games = 0
    await finished(club, "whouaaa", (BRUNO, 1), variant="5x5")
    await finished(club, "whouaaa", (BRUNO, 99), variant="5x5", hinted=1)
    first = (await club.start(ALICE, "whouaaa", 2, one_phone=True)).table
    await steady_moves(club, 200)
    assert "A new record here! It was 1." in board_screen(await club.snapshot()).text
    again = await club.ask(ALICE, Request("table", ("again",), first.table.id))
    assert again.table.state == first.state
    await steady_moves(club, 200)
    assert "not counted" in board_screen(await club.snapshot()).text
    assert [tally.played for tally in await club.store.results.of(ALICE.id, HERE.guild)] == [1]


def test_the_picture_takes_any_names_and_its_alt_text_fits():
    entries = [Entry(rank, "Ｗ" * 32 + "\n@x", "1234", "Affamés, " * 9) for rank in range(1, 6)]
    sections = [Section("Title", entries, ""), Section("Empty", [], "Nobody")] * 3
    picture = illustrate("Leaderboard", sections, Words("en"))
    assert picture.png().startswith(b"\x89PNG") and len(picture.alt) <= 1024
    assert picture.alt.endswith("Empty. Nobody.")


async def rated(club, points):
    """Person 1 has the first figure, and so on."""
    people = list(enumerate(points, start=1))

    async def work(query):
        rows = [result("all", n, guild=HERE.guild, person=n, name=f"P{n}") for n, _ in people]
        await stored_results.insert(query, rows)
        for person, figure in people:
            sql = "INSERT INTO ratings VALUES (?1, ?2, 'all', 'tavernes', '', 25, 8, 1, ?3)"
            await query(sql, person, HERE.guild, figure)

    await club.store._db.transaction(work)


async def overview(club, person, period="all"):
    return (await club.command(Person(person, f"P{person}"), "leaderboard", period)).kind.screen


async def test_a_tie_is_whole(league):
    await rated(league, [1100] * 6 + [900] * 3)
    alt = (await overview(league, 9)).picture.alt
    assert all(f"No. 1, P{n}, 1100" in alt for n in range(1, 7))
    assert "No. 7, P9, 900 / and 2 more." in alt and "P7" not in alt


async def test_a_tie_that_is_too_long_is_counted_and_ones_own_line_is_there(club):
    await rated(club, [1100] * 30 + [900] * 970)
    assert "No. 31, P999, 900 / and 25 more at No. 1" in (await overview(club, 999)).picture.alt


async def test_the_pages_hold_everyone_once_and_ones_own_line_on_each(league):
    await rated(league, [2000 - n // 2 for n in range(40)])
    screen, listed_lines = await overview(league, 20), []
    buttons = screen.rows[0]
    while buttons:
        request = Request("ranks", buttons[0].payload, screen.address)
        screen = (await league.ask(Person(20, "P20"), request)).private
        assert "`19` P20 · **1991** 📍" in screen.text
        listed_lines += screen.text.splitlines()[:15]
        buttons = [button for button in screen.rows[0] if button.label == "Next"]
    expected = [[f"`{n // 2 * 2 + 1}`", f"P{n + 1}"] for n in range(40)]
    assert [line.split()[:2] for line in listed_lines[:40]] == expected


async def test_a_past_month_has_its_podium_and_nothing_of_today(league):
    await finished(league, "tavernes", (ALICE, 90), (BRUNO, 80), (CHLOE, 70))
    league.now += 70 * DAY
    await finished(league, "tavernes", (CHLOE, 90), (BRUNO, 80))
    screen = await overview(league, ALICE.id, "janv.")
    assert "🥇 Alice\n🥈 Bruno\n🥉 Chloé" in screen.text
    assert screen.picture.alt.startswith("January 1970. Ratings")


@pytest.mark.parametrize(
    ("typed", "month"),
    [
        ("2026-11|11/2026|2026/11|11.26|11|nov|Nov. 2026|2026 November|nov '26", date(2026, 11, 1)),
        ("août|AOUT 2026|en août|aug26|8|08 / 2026", date(2026, 8, 1)),
        ("last month|le mois dernier|Mois dernier|janvier", date(2027, 1, 1)),
        ("this month|ce mois-ci|février|2", date(2027, 2, 1)),
        ("march|mars|mar", date(2026, 3, 1)),
    ],
)
def test_a_month_is_read_as_people_type_it(typed, month):
    assert {read_month(text, date(2027, 2, 10)) for text in typed.split("|")} == {month}


@pytest.mark.parametrize("typed", ["", "jui", "13", "2026", "2026-13", "1/2/2026", "march 2027"])
def test_what_is_no_past_month_is_refused(typed):
    with pytest.raises(Refusal, match="month-to-come" if "2027" in typed else "month-unknown"):
        read_month(typed, date(2027, 2, 10))


def cells(content, delimiter=","):
    assert content.startswith(b"\xef\xbb\xbf") and content.count(b"\xef\xbb\xbf") == 1
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


async def test_a_manager_downloads_every_result(league, monkeypatch):
    monkeypatch.setattr(stored_results, "BATCH", 3)
    await finished(league, "tavernes", (CHLOE, 90), (None, 80), with_computers=1, place=1)
    await finished(league, "tavernes", (Person(7, "=1+1"), 5), (BRUNO, 0), played_out=0)
    assert "Manage Server" in (await league.command(ALICE, "export")).private.text
    manager = ALICE._replace(manager=True, locale="fr")
    header, *rows = cells((await league.command(manager, "export")).kind.document.content, ";")
    assert header[4] == "Joueur" and rows[0][1] == "1970-01-01 00:00:00"
    assert [[row[0], *row[4:9]] for row in rows] == [
        ["1", "Chloé", "<@3>", "1", "90", "victoire"],
        ["1", "Robot", "", "1", "80", "défaite"],
        ["2", "'=1+1", "<@7>", "", "", "victoire"],
        ["2", "Bruno", "<@2>", "", "", "défaite"],
    ]


def test_names_stay_text_in_a_spreadsheet():
    guarded = ["=A1", " +1", "-x", "@me", "007", "1e5", "3/4", "TRUE", "Mar 3", "#N/A"]
    kept = ['Zoé "Z", 🐸', "Alice2", "Marie"]
    sheet = Spreadsheet("en", ["Name"])
    sheet.add([[*guarded, *kept, "x;=A1", -3]])
    [_, row] = cells(sheet.attachment("names", 1000).content)
    assert row == [*(f"'{name}" for name in guarded), *kept, "x;'=A1", "-3"]


def test_a_large_spreadsheet_is_zipped_or_else_refused():
    sheet = Spreadsheet("en", ["Name"])
    sheet.add([["Alice"]] * 1000)
    with zipfile.ZipFile(io.BytesIO(sheet.attachment("all", 1000).content)) as archive:
        assert len(cells(archive.read("all.csv"))) == 1001
    with pytest.raises(Refusal):
        sheet.attachment("all", 10)
