"""Ratings and records, on both databases."""

import pytest

from bot.play.requests import Request, StatsRequest
from bot.play.standings import leaderboard
from bot.play.views.boards import board_screen
from bot.store import results as stored_results
from bot.tables.timing import DAY
from rendering.standings.leaderboard import sections
from rendering.standings.picture import Entry, Section, illustrate
from rendering.words import Words
from tests.bot.samples import open_table, result
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, Club
from tests.play.test_own_table import play_rounds, steady_moves, tavernes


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
    standings = await leaderboard.standings_of(club.tables, HERE.guild, span)
    [section] = [section for section in sections(Words("en"), standings) if title in section.title]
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
