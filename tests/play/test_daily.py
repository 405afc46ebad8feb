from functools import partial

from msgspec.structs import replace

from bot.play.requests import DailyRequest, Request
from bot.store.dailies import Deal
from bot.tables.timing import DAY, HOUR, day_of
from rules import GAMES, daily
from rules.daily import DailyScore
from tests.play.conftest import ALICE, BRUNO, payloads

DEAL = Deal(1, DailyScore(True, 7, (1, 7)))


async def open_daily(club, person):
    await club.store.dailies.save_deal("affames", day_of(club.now), DEAL)
    answer = await club.ask(person, DailyRequest("affames"))
    await club.dealer.stop()
    return answer


async def test_a_late_press_on_a_daily_links_to_no_board(club):
    table = (await open_daily(club, ALICE)).table.table
    late = await club.ask(ALICE, Request("play", ("pass",), table.id, "mold", source="panel"))
    await club.dealer.stop()
    assert "has moved on" in late.private.text and "discord.com" not in late.private.text


async def test_the_list_of_tables_names_the_dailys_command_in_french(club):
    await open_daily(club, ALICE)
    listed = await club.command(ALICE._replace(locale="fr"), "mine")
    assert "`/affamés défi`" in listed.private.text


async def test_waiting_for_todays_deal_takes_no_place_from_a_press(club, monkeypatch):
    table, places = (await open_daily(club, ALICE)).table.table, []

    async def deal(*_):
        places.append(club.dispatcher.limits.capacity.under_way.total())
        return DEAL._replace(state=GAMES["affames"].dump(daily.start(GAMES["affames"], 1, 1)))

    monkeypatch.setattr(club.dealer, "deal", deal)
    club.now += DAY
    today = await club.ask(ALICE, Request("table", ("today",), table.id, source="panel"))
    await club.dealer.stop()
    assert today.table.table.daily.day == 1 and not any(places)


async def finish(club, table):
    """Returns the screen of its end."""
    async with club.tables.visit(table.id, table.place.key, ALICE) as visit:
        game, state, moves = visit.snapshot.game, visit.snapshot.state, []
        while not game.outcome(state):
            moves.append(game.legal_moves(state)[0])
            state, _ = game.apply(state, moves[-1])
        visit.play(moves, "panel")
    return (await press(club, table, "board")).private


async def press(club, table, verb):
    answer = await club.ask(ALICE, Request("table", (verb,), table.id, source="panel"))
    await club.dealer.stop()
    return answer


async def play_at(club, time):
    club.now = time
    return await finish(club, (await open_daily(club, ALICE)).table.table)


async def streaks_listed(club):
    alt = (await club.command(BRUNO, "leaderboard", "month")).kind.screen.picture.alt
    return alt.partition("Streaks. ")[2].partition(". Ratings")[0]


async def test_finishing_yesterdays_deal_after_todays_joins_the_streak(club):
    yesterdays = (await open_daily(club, ALICE)).table.table
    club.now += DAY
    await club.store.dailies.save_deal("affames", 1, DEAL._replace(seed=2))
    todays = (await press(club, yesterdays, "today")).table.table
    assert "🔥" not in (await finish(club, todays)).text
    assert "The next deal comes" in (await finish(club, yesterdays)).text
    assert "Streak: 2 days" in (await press(club, todays, "board")).private.text


async def test_a_streak_lasts_while_under_48_hours_separate_two_deals(club):
    assert "🔥" not in (await play_at(club, 23 * HOUR)).text
    assert await streaks_listed(club) == "None yet"
    assert "Streak: 2 days" in (await play_at(club, 49 * HOUR)).text  # A whole UTC day has passed.
    assert "Streak: 3 days" in (await play_at(club, 96.9 * HOUR)).text
    assert "🔥" not in (await play_at(club, 145 * HOUR)).text


async def test_a_streak_is_listed_for_as_long_as_it_can_go_on(club):
    await play_at(club, 0)
    await play_at(club, DAY + 12 * HOUR)
    for hours, listed in ((0, True), (24, True), (47, True), (48.1, False)):
        club.now = DAY + (12 + hours) * HOUR + 10
        assert await streaks_listed(club) == ("No. 1, Alice, 2 days" if listed else "None yet")


async def test_a_deal_that_is_finished_after_midnight_offers_todays(club):
    club.now = DAY - 60
    table = (await open_daily(club, ALICE)).table.table
    club.now += 180
    end = await finish(club, table)
    assert "Today's deal is waiting" in end.text and "next deal" not in end.text
    assert "today" in payloads(end)


async def test_an_update_changes_no_deal_even_one_that_was_stored_as_a_seed(club, monkeypatch):
    morning, game = (await open_daily(club, ALICE)).table, GAMES["affames"]
    assert morning.state == daily.start(game, 0, DEAL.seed)
    box = game.standard_box
    corrected = replace(box, creatures=box.creatures[::-1])
    monkeypatch.setattr(game, "start", partial(game.start, box=corrected))
    assert daily.start(game, 0, DEAL.seed) != morning.state
    club.restart()
    assert (await open_daily(club, BRUNO)).table.state == morning.state
    assert (await club.store.dailies.deal("affames", 0)).expert == DEAL.expert


async def test_the_counted_result_is_one_press_from_a_practice_game(club):
    counted = (await open_daily(club, ALICE)).table.table
    await finish(club, counted)
    practice = (await press(club, counted, "again")).table.table
    assert "result" in payloads((await open_daily(club, ALICE)).private)
    assert "share" in payloads((await press(club, practice, "result")).private)
    assert "result" in payloads(await finish(club, practice))


async def test_a_known_deal_stays_practice_after_being_forgotten(club):
    await play_at(club, 0)
    await club.tables.forget(ALICE.id)
    second = (await open_daily(club, ALICE)).table.table
    assert "result" not in payloads(await finish(club, second))
    club.now += 2 * DAY
    await club.store.dailies.drop_spent_tries(2)
    assert not (await press(club, second, "again")).table.table.daily.counted
