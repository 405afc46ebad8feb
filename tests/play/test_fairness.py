"""The rules of fairness, an example at a time. Nobody can spoil a verdict."""

import pytest
from msgspec.structs import replace

from bot.play.requests import Request, StartRequest, StatsRequest
from bot.play.views import panels
from bot.play.views.boards import board_screen
from bot.tables import NOBODY, Person
from bot.tables.timing import DAY, MINUTE
from rendering.words import Words
from rules import GAMES
from rules.tavernes.moves import KeepDraws
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, payloads
from tests.play.test_own_table import DENIS, play_rounds, results, said, steady_moves, tavernes
from tests.play.test_use_cases import pass_until_the_end

MODERATOR = Person(9, "Maud", moderator=True)
FORGET = Request("me", ("sure",), "forget")


@pytest.fixture
def lead(monkeypatch):
    """Give a seat more points than it can lose."""
    game, ahead = GAMES["tavernes"], []
    merits = game.merits
    monkeypatch.setattr(
        game,
        "merits",
        lambda state: [(s + 500 * (n in ahead), tie) for n, (s, tie) in enumerate(merits(state))],
    )

    def give(seat):
        ahead[:] = [seat]

    return give


async def gains(club):
    """By name, which way each rating has moved."""
    standings, key = club.store.standings, (HERE.guild, "all", "tavernes", "")
    return {
        name: "up" if (await standings.rating_of(person, *key)).mu > 25 else "down"
        for person, name, _ in await standings.rated(*key)
    }


async def points(club):
    best = await club.store.standings.rated(HERE.guild, "all", "tavernes")
    return {name: figure for _, name, figure in best}


async def under_way(club, *rivals, computers=0, rounds=2):
    await tavernes(club, *rivals, computers=computers)
    await play_rounds(club, rounds)


async def until_due(club, seat):
    while (await club.snapshot()).due != (seat,):
        await steady_moves(club, 1)


async def board(club):
    return board_screen(await club.snapshot())


# One winner everywhere


async def test_a_conceded_seat_that_scores_most_is_crowned_nowhere(club, lead):
    await under_way(club, BRUNO, CHLOE)
    lead(2)
    await club.command(CHLOE, "concede")
    await play_rounds(club, 8)

    snapshot, last = await club.snapshot(), await board(club)
    [winner] = [snapshot.table.seats[seat].name for seat in snapshot.table.verdict.winners]
    panel, _ = panels.panel_now(snapshot, Words("en"), BRUNO.id, ("1", "tavern"), live=True)
    assert snapshot.game.outcome(snapshot.state).winners == (2,) and winner != "Chloé"
    assert f"**{winner}** wins." in last.heading and f"**{winner}** wins." in panel.text
    assert last.picture.alt.index(winner) < last.picture.alt.index("Chloé")
    assert [name for name, won, _ in await results(club) if won] == [winner]
    assert (await gains(club))[winner] == "up" and (await gains(club))["Chloé"] == "down"


async def test_a_conceded_game_has_its_replay_and_its_review(club):
    await tavernes(club, BRUNO)
    await club.command(BRUNO, "concede")
    assert {"replay", "review"} <= set(payloads(await board(club)))
    assert (await club.command(DENIS, "replay")).kind.animation.content.startswith(b"GIF")
    assert "**Alice** wins." in await said(club.press(ALICE, "0.tavern", source="panel"))


async def test_conceding_before_anyone_has_joined_only_ends_the_game(club):
    await club.start(ALICE, "tavernes", 2)
    await club.press(ALICE, "0.keep", source="panel")
    await club.command(ALICE, "concede")
    assert (await club.snapshot()).table.status == "ended" and not await results(club)
    assert "🏆" not in (await board(club)).heading


async def test_a_defeat_is_no_record_but_in_survival(club):
    for mode in ("standard", "survival"):
        await club.start(ALICE, "affames", 1, mode=mode)
        await pass_until_the_end(club, [ALICE])
    for records in (
        await club.store.results.records(HERE.guild),
        await club.store.standings.records(HERE.guild, "all"),
    ):
        assert [seats[0].variant.split()[0] for seats in records] == ["survival"]


# 1. Nothing that one player does alone takes a result from another


async def test_the_loser_who_takes_a_hint_and_concedes_still_loses(club):
    await under_way(club, BRUNO)
    await until_due(club, 1)
    await club.insist(BRUNO, "hint")
    await club.command(BRUNO, "concede")
    assert await gains(club) == {"Alice": "up", "Bruno": "down"}


async def test_the_winner_who_took_a_hint_gains_nothing_and_costs_nobody(club, lead):
    await under_way(club, BRUNO)
    await until_due(club, 1)
    await club.insist(BRUNO, "hint")
    lead(1)
    await play_rounds(club, 8)
    assert not await gains(club) and "**Bruno** took a hint" in (await board(club)).text


@pytest.mark.parametrize("stand_in", [("computer", "beginner"), ("borrow", "one")])
@pytest.mark.parametrize("is_wrecked", [False, True])
async def test_freeing_the_leaders_seat_takes_nothing_from_them(club, lead, stand_in, is_wrecked):
    await under_way(club, BRUNO)
    lead(0)
    await until_due(club, 0)
    club.now += 10 * MINUTE
    await club.insist(BRUNO, "free", "0")
    await club.insist(BRUNO, *stand_in)
    lead(1 if is_wrecked else 0)
    await play_rounds(club, 8)
    assert await gains(club) == {"Alice": "up", "Bruno": "down"}
    assert await results(club) == [("Alice", 1, 0), ("Bruno", 0, 0)]


async def test_only_decisions_earn_a_seats_result(club, lead):
    await under_way(club, BRUNO, rounds=7)
    await until_due(club, 0)
    club.now += 10 * MINUTE
    await club.insist(BRUNO, "free", "0")
    await club.command(CHLOE, "join")
    for turn in range(100):
        async with club.tables.visit(None, HERE.channel, CHLOE) as visit:
            visit.play([KeepDraws(0, on=bool(turn % 2))], "test")
    await play_rounds(club, 8)
    assert [name for name, _, _ in await results(club)] == ["Alice", "Bruno"]


async def test_orders_go_with_the_person(club):
    await tavernes(club, BRUNO)
    await club.press(BRUNO, "1.order.keep.on", source="panel")
    assert (await club.snapshot()).state.keep_draws == (1,)
    await club.insist(BRUNO, "leave")
    await club.command(CHLOE, "join")
    assert (await club.snapshot()).state.keep_draws == ()


async def test_at_their_own_table_a_moderator_is_only_a_player(club):
    await under_way(club, MODERATOR)
    assert "another moderator" in await said(club.command(MODERATOR, "rule"))
    await club.command(MODERATOR, "end")
    await club.insist(MODERATOR, "leave")
    await club.command(MODERATOR, "end")
    assert (await club.snapshot()).table.status == "running"


async def test_the_player_who_is_due_cannot_end_alone_by_waiting(club):
    await under_way(club, BRUNO)
    await until_due(club, 1)
    for _ in range(2):
        await club.command(BRUNO, "end")
        club.now += 4 * DAY
    assert (await club.snapshot()).table.status == "running"


async def test_time_when_the_bot_was_off_is_nobodys_silence(club):
    await under_way(club, BRUNO)
    await until_due(club, 0)
    await club.switch_off(4 * DAY)
    await club.command(BRUNO, "end")
    assert "Nobody's time is up" in await said(club.command(BRUNO, "claim"))
    assert (await club.snapshot()).table.status == "running"


# 2. Finishing is never worse than conceding, nor conceding than vanishing


async def concede(club):
    await club.command(BRUNO, "concede")


async def be_forgotten(club):
    await club.ask(BRUNO, FORGET)


async def leave_it_to_a_robot(club):
    await club.insist(BRUNO, "leave")
    await club.command(ALICE, "computer", "expert")
    await play_rounds(club, 8)


async def leave_it_to_end(club):
    await club.insist(BRUNO, "leave")
    await club.command(ALICE, "end")


async def be_claimed(club):
    club.now += 3 * DAY
    await club.command(ALICE, "claim")


async def let_it_lapse(club):
    club.now += 90 * DAY
    await club.run_jobs()


@pytest.mark.parametrize(
    "way_out",
    [concede, be_forgotten, leave_it_to_a_robot, leave_it_to_end, be_claimed, let_it_lapse],
)
async def test_every_way_out_is_the_same_loss(club, lead, way_out):
    await under_way(club, BRUNO)
    await until_due(club, 1)
    lead(1)
    await way_out(club)
    lost = {} if way_out is be_forgotten else {"Bruno": 927}
    assert await points(club) == {"Alice": 1138} | lost
    assert "**Alice** wins." in (await board(club)).heading


async def test_a_game_that_waited_for_everyone_lapses_with_no_result(club):
    await under_way(club, BRUNO)
    assert len((await club.snapshot()).due) == 2
    await let_it_lapse(club)
    assert (await club.snapshot()).table.status == "ended" and not await results(club)


async def test_a_game_does_not_lapse_while_the_bot_is_off(club):
    await under_way(club, BRUNO)
    await club.switch_off(100 * DAY)
    await club.run_jobs()
    assert (await club.snapshot()).table.status == "running"


# 3. Under two rounds, and two games a day


async def test_quick_concessions_move_no_rating(club):
    await tavernes(club, BRUNO)
    for _ in range(4):
        over = (await club.command(BRUNO, "concede")).table
        await club.ask(ALICE, Request("table", ("rematch",), over.table.id))
        await steady_moves(club, 1)
    assert not await gains(club) and "Rated game" in (await board(club)).text


async def test_whoever_goes_early_is_left_out_and_the_others_are_rated(club, lead):
    await under_way(club, BRUNO, CHLOE, rounds=1)
    assert "left out of your rating" in await said(club.command(CHLOE, "conceding"))
    await club.command(CHLOE, "concede")
    lead(0)
    await play_rounds(club, 8)
    assert await points(club) == {"Alice": 1138, "Bruno": 927}


@pytest.mark.parametrize("forgets", [False, True])
async def test_only_two_games_a_day_count_between_the_same_two(club, forgets):
    ratings = []
    for wait in (0, 0, 0, DAY):
        club.now += wait
        await under_way(club, BRUNO)
        is_rated = "Rated game" in (await board(club)).text
        await (be_forgotten if forgets else concede)(club)
        ratings.append((is_rated, (await points(club))["Alice"]))
    first, second, third, next_day = ratings
    assert first < second and third == (False, second[1]) and next_day > second


# 4. A concession stands


@pytest.mark.parametrize("with_hints", [False, True])
async def test_a_concession_stands_whatever_the_others_do(club, with_hints):
    await under_way(club, BRUNO, CHLOE)
    await club.command(CHLOE, "concede")
    for person in (ALICE, BRUNO) if with_hints else ():
        assert "💡" in await said(club.insist(person, "hint"))
    await club.command(ALICE, "end")
    await club.command(BRUNO, "agree")
    assert (await results(club))[-1] == ("Chloé", 0, 1)
    assert await gains(club) == {"Chloé": "down"} | (
        {} if with_hints else {"Alice": "up", "Bruno": "up"}
    )


# 5. The board says whether the game is rated, and so does a control that would change that


async def test_the_board_says_from_the_start_whether_the_game_is_rated(club):
    await club.start(ALICE, "tavernes", 2)
    assert "Rated once a second person" in (await board(club)).text
    await club.command(BRUNO, "join")
    assert "Rated game" in (await board(club)).text
    await club.insist(BRUNO, "hint")
    assert "nothing to gain for Bruno" in (await board(club)).text


@pytest.mark.parametrize("control", [("hint",), ("leave",), ("free", "0")])
async def test_a_control_that_costs_rating_says_so_before_it_acts(club, control):
    await under_way(club, BRUNO)
    await until_due(club, 0)
    club.now += 10 * MINUTE
    before = (await club.command(BRUNO, "menu")).table.table
    question = (await club.command(BRUNO, *control)).private
    after = (await club.snapshot()).table
    assert "rating" in question.text and (after.seats, after.entrants) == (
        before.seats,
        before.entrants,
    )
    [[button]] = question.rows
    await club.ask(BRUNO, Request("table", button.payload, before.id, button.stamp, "panel"))
    assert (await club.snapshot()).table.entrants != before.entrants


async def test_alone_against_robots_nothing_is_at_stake(club):
    await club.start(ALICE, "tavernes", 2, computers=1)
    assert "Not rated" in (await board(club)).text
    assert "💡" in await said(club.command(ALICE, "hint"))


async def test_a_rematch_keeps_the_hints_off_and_the_clock(club):
    await club.ask(ALICE, StartRequest("tavernes", 2, {}, hints=False, clock="1d"))
    await club.command(BRUNO, "join")
    await steady_moves(club, 1)
    over = (await club.command(BRUNO, "concede")).table
    table = (await club.ask(ALICE, Request("table", ("rematch",), over.table.id))).table.table
    assert (table.hints, table.clock.setting) == (False, "1d")


# A moderator's ruling


async def test_a_moderator_awards_a_game_then_voids_it_and_ratings_follow(club):
    await under_way(club, BRUNO)
    await concede(club)
    table = (await club.snapshot()).table.id
    assert "Manage Messages" in await said(club.command(DENIS, "ruling"))
    assert "cannot be awarded" in await said(club.command(MODERATOR, "ruling", str(DENIS.id)))

    await club.ask(MODERATOR, Request("table", ("rule", str(BRUNO.id)), table))
    assert await points(club) == {"Bruno": 1138, "Alice": 927}
    assert await results(club) == [("Alice", 0, 0), ("Bruno", 1, 0)]
    assert "**Maud**, a moderator, awards the game to **Bruno**" in (await board(club)).heading

    await club.ask(MODERATOR, Request("table", ("rule",), table))
    assert not await points(club) and not await results(club)
    assert "No finished game" in await said(club.ask(ALICE, StatsRequest()))
    assert "voids the game" in await said(club.command(DENIS, "log"))


async def test_a_moderator_awards_a_game_under_way(club):
    await under_way(club, BRUNO, CHLOE)
    answer = await club.command(MODERATOR, "rule", str(CHLOE.id))
    assert answer.table.table.notes[-1].calls == (ALICE.id, BRUNO.id, CHLOE.id)
    assert await gains(club) == {"Chloé": "up", "Alice": "down", "Bruno": "down"}


# Games of earlier releases


async def test_a_game_without_entrants_gets_them_from_its_history(club):
    await under_way(club, BRUNO)
    async with club.tables.visit(None, HERE.channel, NOBODY) as visit:
        kept, visit.table = visit.table.entrants, replace(visit.table, entrants=None)
    assert (await club.command(DENIS, "menu")).table.table.entrants == kept
