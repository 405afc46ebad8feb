"""A tournament's arithmetic: table sizes, pairings, points, tie-breaks and delays."""

import os
import random
from collections import Counter
from itertools import combinations, product

import pytest
from msgspec.structs import replace

from bot.store.tournaments import Finish, Fixture, Player, Report, Round, Tournament
from bot.tables.timing import DAY, HOUR, MINUTE
from bot.tables.tournaments import delays, pairing, points


def field_of(count, *rounds):
    return Tournament(
        id="t",
        guild=1,
        channel=2,
        organiser=3,
        name="Cup",
        game="tavernes",
        locale="en",
        round_count=3,
        table_size=4,
        clock="1d",
        round_length=DAY,
        begins_at=0,
        status="running",
        players=tuple(Player(100 + n, f"Player {n}") for n in range(count)),
        rounds=rounds,
    )


def played(players, scores):
    finishes = (Finish(1 + sum(other > own for other in scores), own) for own in scores)
    return Fixture("", tuple(players), Report(finishes=tuple(finishes)))


def totals(tournament):
    return {standing.player: standing.points for standing in points.standings(tournament)}


def next_draw(tournament, size, seed=""):
    sizes = pairing.table_sizes(len(tournament.players), size)
    return pairing.draw(totals(tournament), tournament.rounds, sizes, seed)


def after(tournament, draw, rng):
    fixtures = (played(table, [rng.randrange(12) for _ in table]) for table in draw.tables)
    round_ = Round(tuple(fixtures), tuple(draw.byes))
    return replace(tournament, rounds=(*tournament.rounds, round_))


def meetings(tables):
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def repeats(tables, met):
    return sum(met[frozenset(pair)] ** 2 for table in tables for pair in combinations(table, 2))


def seatings(players, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(players, sizes[0]):
        for rest in seatings([p for p in players if p not in table], sizes[1:]):
            yield [table, *rest]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_field_from_4_to_64_is_paired_and_scored_fairly(size):
    for count, seed in product(range(4, 65), range(int(os.environ.get("TABLEE_SEEDS", "1")))):
        rng, tournament, past, rested = random.Random(f"{count} {seed}"), field_of(count), [], []
        for number in range(1, 4):
            case, before = (count, seed, number), totals(tournament)
            draw = next_draw(tournament, size, str(case))
            seated = [player for table in draw.tables for player in table]
            assert sorted(seated + draw.byes) == list(range(count)), case
            sizes = [len(table) for table in draw.tables]
            assert set(sizes) <= ({2} if size == 2 else {2, 3} if count == 5 else {3, 4}), case
            assert len(draw.byes) == (count % 2 if size == 2 else 0), case
            rested += draw.byes
            assert len(set(rested)) == len(rested), case

            met = meetings(past)
            if count <= 8:
                fewest = min(repeats(other, met) for other in seatings(seated, sizes))
                assert repeats(draw.tables, met) == fewest, case
            elif count >= {2: 4, 3: 12, 4: 20}[size]:
                assert repeats(draw.tables, met) == 0, case
            if count >= 32 and number > 1:
                gaps = [(before[a] - before[b]) ** 2 for a, b in meetings(draw.tables)]
                anyhow = [(a - b) ** 2 for a, b in combinations(before.values(), 2)]
                assert sum(gaps) / len(gaps) < sum(anyhow) / len(anyhow) / 3, case
            firsts = Counter(table[0] for table in past)
            assert all(firsts[t[0]] == min(firsts[p] for p in t) for t in draw.tables), case

            tournament, past = after(tournament, draw, rng), past + draw.tables
            assert sum(totals(tournament).values()) == 3 * count * number, case
        figures = [standing[2:] for standing in points.standings(tournament)]
        assert figures == sorted(figures, reverse=True)


def test_nobody_sits_out_twice_and_then_there_is_no_further_round():
    tournament, rng = field_of(5), random.Random(1)
    while draw := next_draw(tournament, 2):
        tournament = after(tournament, draw, rng)
    assert sorted(bye for round_ in tournament.rounds for bye in round_.byes) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("players", "wanted", "sizes"),
    [(13, 4, [4, 3, 3, 3]), (12, 3, [3] * 4), (14, 3, [4, 4, 3, 3]), (5, 4, [3, 2]), (1, 4, [])],
)
def test_tables_have_the_size_that_was_asked_for_where_they_can(players, wanted, sizes):
    assert pairing.table_sizes(players, wanted) == sizes


@pytest.mark.parametrize(
    ("places", "earned"),
    [
        ((1, 2, 3, 4), [6, 4, 2, 0]),
        ((3, 1, 2), [0, 6, 3]),
        ((1, 2), [6, 0]),
        ((1, 2, 2, 4), [6, 3, 3, 0]),
        ((1, 1, 3), [4.5, 4.5, 0]),
    ],
)
def test_places_give_points_and_ties_share_them(places, earned):
    assert points.points_at([Finish(place) for place in places]) == earned


def test_absentees_have_nothing_to_share():
    assert points.points_at([Finish(1, forfeited=True)] * 3) == [0, 0, 0]


def test_ties_are_broken_by_the_opponents_points_then_by_the_scores():
    first = Round((played((0, 1), (90, 10)), played((2, 3), (50, 40))))
    assert [s.player for s in points.standings(field_of(4, first))] == [0, 2, 3, 1]
    second = Round((played((2, 1), (9, 1)), played((3, 0), (9, 1))))
    third = Round((played((1, 3), (0, 0)),))
    by_opponents = points.standings(field_of(4, first, second))
    assert [(s.player, s.points) for s in by_opponents] == [(2, 12), (3, 6), (0, 6), (1, 0)]
    assert totals(field_of(4, first, second, third)) == {2: 12, 3: 9, 0: 6, 1: 3}


def test_leaving_before_a_round_protects_no_tie_break():
    first = Round((played((0, 1), (50, 10)), played((2, 3), (50, 10))))
    second = Round((played((2, 1), (20, 60)), played((3, 4), (9, 1))))
    standings = {s.player: s for s in points.standings(field_of(5, first, second))}
    stayed, left = standings[2], standings[0]
    assert (stayed.points, stayed.opponents, stayed.score) == (6, 6, 35)
    assert (left.points, left.opponents, left.score) == (6, 3, 25)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("2h", 2 * HOUR),
        ("3 jours", 3 * DAY),
        (" In a Week ", 7 * DAY),
        ("dans une heure", HOUR),
        ("1h30", 90 * MINUTE),
        ("1\u00a0h\u202f30", 90 * MINUTE),
        ("1,5 j", 36 * HOUR),
        ("2 days, 3 hours and 5 min", 51 * HOUR + 5 * MINUTE),
        *((typed, None) for typed in ("", "3", "-2h", "20:30", "demain 20h", "2 mois", "2h pm")),
    ],
)
def test_a_delay_is_read_as_people_type_it(typed, seconds):
    assert delays.read_delay(typed) == seconds


def test_a_discord_timestamp_is_a_time():
    assert delays.read_time("<t:1800000000:F>", 5) == delays.read_time("<t:1800000000>", 9) == 18e8
