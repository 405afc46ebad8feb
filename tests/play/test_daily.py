from bot.play import Request
from bot.play.daily import DailyRequest
from bot.store.dailies import Deal
from rules.daily import Showing
from tests.play.conftest import ALICE


async def open_daily(club, person):
    await club.store.dailies.save_deal("affames", 0, Deal(1, Showing(True, 7, (1, 7))))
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
