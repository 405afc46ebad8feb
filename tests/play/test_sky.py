"""Finished villages become planets in their builders' skies."""

from msgspec.structs import replace

from bot.play import Venue
from bot.play.requests import Request, StartRequest
from bot.play.views.boards import board_screen
from bot.store import keepsakes
from bot.store.keepsakes import Keepsake
from bot.store.places import DirectMessage
from bot.tables.timing import DAY
from rendering.screen import Menu, fits
from rendering.whouaaa.picture.planets import Look
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, payloads

AT_HOME = Venue(DirectMessage(ALICE.id, 30))


async def finish(club, venue=HERE):
    while (snapshot := await club.snapshot(venue)).table.status == "running":
        move = snapshot.game.legal_moves(snapshot.state)[0]
        holder = snapshot.table.seats[move.seat]
        player = next((p for p in (ALICE, BRUNO) if p.id == holder.person), None)
        if player:
            async with club.tables.visit(None, venue.channel, player) as visit:
                visit.play([move], "test")
        else:
            club.now += 60
            await club.run_jobs()
    return snapshot


async def sky(club, person, page=0):
    return (await club.ask(person, Request("me", ("album", "whouaaa", str(page))))).private


async def test_the_planet_that_was_played_on_outlives_its_game(club):
    await club.start(ALICE, "whouaaa", 2)
    await club.command(BRUNO, "join")
    over = await finish(club)
    assert "album.whouaaa.0" in payloads(board_screen(over))
    club.now += 31 * DAY
    await club.store.delete(over.table.id)
    club.restart()

    look, alt = Look.of(over.state.look), (await sky(club, BRUNO)).picture.alt
    assert look.ground.name in alt and f"{look.motif}: {over.state.score} house" in alt
    assert "by Bruno and Alice" in alt
    assert "first" in (await sky(club, CHLOE)).text


async def test_childrens_names_are_their_grown_ups_and_forgetting_leaves_no_name(club):
    await club.ask(ALICE, StartRequest("whouaaa", 2, {}, names="Noé"))
    await finish(club)
    assert "Noé" in (await sky(club, ALICE)).picture.alt

    table = (await club.snapshot()).table
    await keepsakes.add(
        club.store._db.commit, table, Keepsake(BRUNO.id, "Bruno", (), False, (0, 1, 1))
    )
    assert (await sky(club, BRUNO)).picture.alt.endswith("by Bruno and Alice.")

    await club.tables.forget(ALICE.id)
    assert (await sky(club, BRUNO)).picture.alt.endswith("by Bruno.")
    assert not await club.store.keepsakes.of(ALICE.id, "whouaaa")


async def test_robots_direct_messages_and_the_same_deal_count_but_an_early_end_does_not(club):
    await club.start(ALICE, "whouaaa", 2, AT_HOME, computers=1)
    first = await finish(club, AT_HOME)
    await club.ask(ALICE, Request("table", ("again",), first.table.id), AT_HOME)
    assert (await finish(club, AT_HOME)).table.known_deal
    await club.start(ALICE, "whouaaa", 2, one_phone=True)
    await club.command(ALICE, "end")
    assert (await club.snapshot()).table.status == "ended"

    kept = await club.store.keepsakes.of(ALICE.id, "whouaaa")
    assert [village.figures[0] for village in kept] == [first.state.look] * 2
    assert "by Alice and Robot" in (await sky(club, ALICE)).picture.alt


async def test_500_villages_stay_small_and_each_can_be_reached(club):
    table = (await club.start(ALICE, "whouaaa", 2)).table.table
    village = Keepsake(2**60, "Camille", ("Capucine", "Noé"), False, (287, 4, 3))

    async def fill(query):
        for n in range(500):
            over = replace(table, id=f"{n * 2654435761 % 16**12:012x}", over_at=1.8e9 + n + 0.5)
            await keepsakes.add(query, over, village)

    [[before]] = await club.store._db.query("PRAGMA page_count")
    await club.store._db.transaction(fill)
    [[after]] = await club.store._db.query("PRAGMA page_count")
    assert (after - before) * 4096 / 500 < 170

    latest = await sky(club, parent := ALICE._replace(id=2**60))
    [menu] = [row for row in latest.rows if isinstance(row, Menu)]
    assert "Planet 500," in latest.picture.alt and fits(latest.rows) and len(menu.choices) <= 25
    assert (await sky(club, parent, menu.choices[-1].word)).picture.alt.startswith("Planet 1,")
