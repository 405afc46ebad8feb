"""A game that is over takes little room, and loses nothing."""

from bot.play.views import verdicts
from bot.play.views.boards import board_screen
from bot.store.checks import read_every_table
from bot.tables import Person
from bot.tables.timing import MINUTE
from tests.play.conftest import BRUNO, CHLOE, HERE, Club
from tests.play.test_own_table import DENIS, log, play_rounds, tavernes


async def bytes_in_use(store):
    sql = """SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return (await store._db.query(sql))[0][0]


async def shown(club):
    snapshot = await club.snapshot()
    return board_screen(snapshot).heading, verdicts.picture(snapshot).alt


async def test_a_game_of_les_tavernes_at_four_fits_in_200_kb(club):
    empty = await bytes_in_use(club.store)
    await tavernes(club, BRUNO, CHLOE, DENIS)
    while (snapshot := await club.snapshot()).table.status == "running":
        holder = snapshot.table.seats[seat := snapshot.due[0]]
        for move in snapshot.game.think(snapshot.state, seat, "steady", 1):  # A press for each.
            player = Person(holder.person, holder.name)
            async with club.tables.visit(None, HERE.channel, player) as visit:
                visit.play([move], "panel m0123abcd 0.upgrade.waitress")
    assert await bytes_in_use(club.store) - empty > 1_500_000
    club.now += MINUTE
    await club.run_jobs()
    assert await bytes_in_use(club.store) - empty < 200_000


async def test_an_archived_game_reads_as_it_did(open_store, either_database):
    club = Club(await open_store(either_database))
    await tavernes(club, BRUNO)
    await play_rounds(club, 1)
    table = (await club.command(BRUNO, "concede")).table.table.id
    before = await club.store.revisions(table), await shown(club), await log(club)
    for _ in range(2):
        club.now += MINUTE
        await club.run_jobs()
    assert await club.store._db.query("SELECT 1 FROM archives")
    assert (await club.store.revisions(table), await shown(club), await log(club)) == before
    assert await read_every_table(club.store.address) == {table: True}
