from bot.play.requests import DailyRequest, Request
from bot.store.dailies import Deal
from bot.tables.timing import DAY
from rules.daily import DailyScore
from tests.play.conftest import ALICE

DEAL = Deal(1, DailyScore(True, 7, (1, 7)))


async def open_daily(club, person):
    await club.store.dailies.save_deal("affames", 0, DEAL)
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
        return DEAL

    monkeypatch.setattr(club.dealer, "deal", deal)
    club.now += DAY
    today = await club.ask(ALICE, Request("table", ("today",), table.id, source="panel"))
    await club.dealer.stop()
    assert today.table.table.daily.day == 1 and not any(places)


async def test_finishing_yesterdays_deal_after_todays_joins_the_streak(club):
    async def streaks_once_finished(table):
        async with club.tables.visit(table.id, table.place.key, ALICE) as visit:
            game, state, moves = visit.snapshot.game, visit.snapshot.state, []
            while not game.outcome(state):
                moves.append(game.legal_moves(state)[0])
                state, _ = game.apply(state, moves[-1])
            visit.play(moves, "panel")
        return await club.store.dailies.streaks(ALICE.id, "affames", since=0)

    yesterdays = (await open_daily(club, ALICE)).table.table
    club.now += DAY
    await club.store.dailies.save_deal("affames", 1, DEAL._replace(seed=2))
    today = await club.ask(ALICE, Request("table", ("today",), yesterdays.id, source="panel"))
    await club.dealer.stop()
    assert await streaks_once_finished(today.table.table) == {1: 1}
    assert await streaks_once_finished(yesterdays) == {0: 1, 1: 2}
