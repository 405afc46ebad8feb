"""Nobody can take a table, void its game or walk off with its result."""

import pytest

from bot.play import Person
from bot.play.requests import Invitation, Request, StatsRequest
from bot.play.views import stamps
from bot.play.views.boards import board_screen
from bot.tables import NOBODY, seating
from bot.tables.housekeeping import Housekeeping
from bot.tables.timing import DAY, HELD
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, payloads

DENIS = Person(4, "Denis")


async def status(club):
    return (await club.snapshot()).table.status


async def said(asking):
    return (await asking).private.text


async def log(club):
    return await said(club.command(DENIS, "log"))


async def tavernes(club, *rivals, computers=0):
    await club.start(ALICE, "tavernes", 1 + len(rivals) + computers, computers=computers)
    for rival in rivals:
        await club.command(rival, "join")
    await steady_moves(club, 3)


async def steady_moves(club, count):
    """For whichever seat is due, as its holder."""
    for seed in range(count):
        if (snapshot := await club.snapshot()).table.status != "running":
            return
        seat, game = snapshot.due[0], snapshot.game
        holder = snapshot.table.seats[seat]
        person = Person(holder.person, holder.name) if holder.person else NOBODY
        async with club.tables.visit(None, HERE.channel, person) as visit:
            visit.play(game.think(snapshot.state, seat, "steady", seed), "test" * bool(person.id))


async def play_rounds(club, count):
    """Up to the end of that round, or of the game."""
    while (now := await club.snapshot()).table.status == "running" and now.state.round <= count:
        await steady_moves(club, 1)


async def results(club):
    rows = await club.store._db.query("SELECT name, won, conceded FROM results ORDER BY seat")
    return [tuple(row) for row in rows]


async def test_ending_a_competitive_game_takes_everyones_agreement(club):
    await tavernes(club, BRUNO, CHLOE)
    assert payloads((await club.command(ALICE, "ending")).private) == ["end", "concede"]
    asked = await club.command(ALICE, "end")
    assert asked.table.table.notes[-1].calls == (BRUNO.id, CHLOE.id)
    assert "Only this table's" in await said(club.command(DENIS, "agree"))
    await club.command(BRUNO, "agree")
    assert await status(club) == "running"
    await club.command(CHLOE, "agree")
    assert await status(club) == "ended" and not await results(club)


@pytest.mark.parametrize("how", ["refused", "played on"])
async def test_a_request_to_end_lapses(club, how):
    await tavernes(club, BRUNO)
    await club.command(ALICE, "end")
    await (club.command(BRUNO, "resume") if how == "refused" else steady_moves(club, 6))
    assert "gone on since" in await said(club.command(BRUNO, "agree"))
    assert await status(club) == "running"


async def test_a_long_absence_or_a_moderator_ends_it_too(club):
    await tavernes(club, BRUNO)
    await club.command(ALICE, "end")
    club.now += 3 * DAY
    await club.command(ALICE, "end")
    assert await status(club) == "ended"
    await tavernes(club, BRUNO)
    await club.command(DENIS._replace(moderator=True), "end")
    assert await status(club) == "ended"


async def test_neither_stalling_nor_opening_a_rivals_seat_lets_one_void_the_game(club):
    await tavernes(club, BRUNO)
    while (await club.snapshot()).due != (0,):
        await steady_moves(club, 1)
    club.now += 5 * DAY
    assert "concede" in payloads((await club.command(ALICE, "ending")).private)
    while (await club.snapshot()).due != (1,):
        await steady_moves(club, 1)
    club.now += 600
    await club.insist(ALICE, "free", "1")
    await club.command(ALICE, "end")
    assert await status(club) == "running"


async def test_conceding_a_duel_is_a_loss_and_sets_no_record(club):
    await tavernes(club, BRUNO)
    answer = await club.command(ALICE, "concede")
    assert await results(club) == [("Alice", 0, 1), ("Bruno", 1, 0)]
    assert "**Bruno** wins." in board_screen(answer.table).heading
    assert not await club.store.results.records(HERE.guild)
    rematch = await club.ask(ALICE, Request("table", ("rematch",), answer.table.table.id))
    assert seating.players(rematch.table.table) == [ALICE.id, BRUNO.id]


async def test_a_robot_finishes_a_conceded_seat_which_cannot_win(club):
    await tavernes(club, BRUNO, CHLOE)
    await club.command(ALICE, "concede")
    assert "conceded" in await said(club.command(ALICE, "join"))
    assert "Every seat is taken" in await said(club.command(DENIS, "join"))
    await steady_moves(club, 2000)
    alice, *others = await results(club)
    assert alice == ("Alice", 0, 1) and any(won for _, won, _ in others)


async def test_nobody_concedes_a_game_that_is_played_together(club):
    await club.start(ALICE, "affames", 1)
    assert "play together" in await said(club.command(ALICE, "concede"))


async def test_an_invitation_calls_and_holds_a_seat_for_a_while(club):
    await club.start(ALICE, "affames", 3)
    answer = await club.ask(ALICE, Invitation([BRUNO, CHLOE]))
    assert [note.calls for note in answer.table.table.notes] == [(BRUNO.id,), (CHLOE.id,)]
    assert "seat held for **Bruno**" in board_screen(answer.table).text
    assert "held for people" in await said(club.press(DENIS, "pass"))
    await club.press(CHLOE, "pass")
    assert "started this game" in await said(club.ask(CHLOE, Invitation([DENIS])))
    club.now += HELD
    await club.run_jobs()
    await club.command(DENIS, "join")
    assert seating.players((await club.snapshot()).table) == [ALICE.id, DENIS.id, CHLOE.id]


async def test_too_many_guests_invite_nobody(club):
    await club.start(ALICE, "affames", 2)
    assert "nobody was invited" in await said(club.ask(ALICE, Invitation([BRUNO, CHLOE])))
    assert not (await club.snapshot()).table.notes


async def test_a_robot_chosen_at_the_start_takes_a_players_yes(club):
    await tavernes(club, computers=1)
    for _ in range(2):
        assert "asked them" in await said(club.command(BRUNO, "join"))
    [request] = (await club.snapshot()).table.notes
    assert request.calls == (ALICE.id,)
    assert "Only this table's" in await said(club.command(BRUNO, "admit", str(request.number)))
    admitted = await club.command(ALICE, "admit", str(request.number))
    assert seating.players(admitted.table.table) == [ALICE.id, BRUNO.id]


async def test_a_last_minute_newcomer_does_not_get_a_robots_result(club):
    await club.start(ALICE, "whouaaa", 2)
    await club.command(ALICE, "computer", "expert")
    while len((await club.snapshot()).state.pile) > 15:
        await steady_moves(club, 1)
    await steady_moves(club, 25)
    await club.command(DENIS, "join")
    await steady_moves(club, 200)
    last = board_screen(await club.snapshot())
    assert [name for name, _, _ in await results(club)] == ["Alice", ""]
    assert "Played with a robot" in last.text and "Denis" not in last.picture.alt
    assert "with a robot" in await said(club.ask(ALICE, StatsRequest()))


async def test_one_person_on_both_sides_is_said(club):
    await club.start(ALICE, "tavernes", 2)
    while 0 in (await club.snapshot()).due:
        await steady_moves(club, 1)
    await club.command(ALICE, "borrow", "one")
    await steady_moves(club, 2000)
    assert "one person on both sides" in await said(club.ask(ALICE, StatsRequest()))


async def test_each_move_keeps_its_author_under_their_latest_name(club):
    await club.start(ALICE, "affames", 3)
    await club.press(BRUNO, "pass")
    await club.command(BRUNO, "leave")
    await club.command(ALICE, "computer", "steady")
    await club.command(ALICE, "hints", "off")
    await club.command(BRUNO._replace(name="Bru"), "menu")
    await club.command(ALICE, "end")
    assert (await log(club)).replace("\u00a0", " ").splitlines()[-6:] == [
        "🪑 **Bru** joins the table.",
        "🔵 **Bru** passes.",
        "🚪 **Bru** leaves the table.",
        "🤖 **Alice** adds a robot.",
        "💡 **Alice** switches hints off.",
        "**Alice** ended the game.",
    ]


async def test_undo_stays_and_says_whose_move_and_which(club):
    await club.start(ALICE, "affames", 3, solo_psycho=True)
    await club.press(ALICE, "pass")
    await club.press(ALICE, "act.salad")
    board = board_screen((await club.command(ALICE, "undo")).table)
    assert "undo" in payloads(board) and "**Alice** takes back: ~~" in board.text
    assert "undo" not in payloads(board_screen((await club.command(ALICE, "undo")).table))
    assert [line[0] for line in (await log(club)).splitlines() if "Alice" in line] == ["⏪", "⏪"]


async def test_a_private_steps_undo_stays_private(club):
    await tavernes(club, BRUNO)
    while (await club.snapshot()).state.phase != "service":
        await steady_moves(club, 1)
    before = await club.snapshot()
    await club.press(ALICE, "0.accept", source="panel")
    undone = await club.command(ALICE, "undo")
    assert undone.table.state == before.state and undone.table.public == before.public


async def test_one_phone_gets_both_colours_back_and_stays_closed(club):
    await club.start(ALICE, "whouaaa", 2, one_phone=True)
    await club.command(ALICE, "leave")
    assert "closed to newcomers" in await said(club.command(DENIS, "join"))
    table = (await club.command(ALICE, "join")).table.table
    assert seating.seats_of(table, ALICE.id) == [0, 1] and table.closed


async def test_a_watcher_looks_without_sitting_and_is_offered_a_seat(club):
    table = (await club.start(ALICE, "tavernes", 3)).table.table
    look = await club.press(DENIS, "tavern")
    assert look.private.picture and "join" in payloads(look.private)
    hint = await club.ask(DENIS, Request("table", ("hint",), table.id))
    assert payloads(hint.private) == ["join"]
    assert DENIS.id not in (await club.snapshot()).table.people


async def test_a_tavern_carries_on_after_one_of_the_tables_buttons(club):
    snapshot, payload = (await club.start(ALICE, "tavernes", 3)).table, ("computer", "steady")
    stamp = stamps.of_verb(snapshot, payload)
    press = Request("table", payload, snapshot.table.id, stamp, source="panel", beside_picture=True)
    answer = await club.ask(ALICE, press)
    assert answer.kind.private.live and answer.private.picture
    assert "A robot takes" in answer.private.text


async def test_whoever_is_forgotten_leaves_no_name_in_notes_seats_or_credits(club):
    await tavernes(club, BRUNO, computers=2)
    await club.ask(ALICE, Invitation([CHLOE]))
    await club.command(DENIS, "join")
    await club.command(BRUNO, "concede")
    await steady_moves(club, 3000)
    for person in (BRUNO, CHLOE, DENIS):
        await club.ask(person, Request("me", ("sure",), "forget"))
    table = (await club.snapshot()).table
    assert table.verdict and table.people == {ALICE.id}
    assert not [name for name in ("Bruno", "Chloé", "Denis") if name in repr(table)]
    assert [name for name, _, _ in await results(club)] == ["Alice", "", "", ""]


async def oust_bruno(club):
    await steady_moves(club, 20)
    while 1 not in (await club.snapshot()).due:
        await steady_moves(club, 1)
    club.now += 600
    await club.insist(ALICE, "free", "1")


async def test_an_ousted_rival_keeps_a_say_whoever_takes_the_seat(club):
    await tavernes(club, BRUNO)
    await oust_bruno(club)
    await club.ask(ALICE, Invitation([CHLOE]))
    await club.command(ALICE, "end")
    await club.command(CHLOE, "join")
    assert "not yours to concede" in await said(club.command(CHLOE, "concede"))
    await club.command(CHLOE, "agree")
    assert await status(club) == "running"
    await club.command(BRUNO, "agree")
    assert await status(club) == "ended"


async def test_conceding_leaves_an_ousted_rival_their_game(club):
    await tavernes(club, BRUNO, computers=1)
    await oust_bruno(club)
    await club.command(ALICE, "concede")
    assert await status(club) == "running"


async def test_a_stranger_who_sits_down_cannot_end_the_game(club):
    await club.start(ALICE, "affames", 1)
    await steady_moves(club, 5)
    await club.command(ALICE, "leave")
    await club.command(DENIS, "join")
    asked = await club.command(DENIS, "end")
    assert asked.table.table.notes[-1].calls == (ALICE.id,) and await status(club) == "running"
    await club.command(ALICE, "end")
    assert await status(club) == "ended"


async def test_one_look_does_not_keep_a_request_to_end_open_for_ever(club):
    await tavernes(club, BRUNO)
    await club.command(ALICE, "end")
    club.now += DAY
    await club.command(BRUNO, "menu")
    for expected in ("running", "ended"):
        club.now += 2 * DAY
        await club.command(ALICE, "end")
        assert await status(club) == expected


async def test_the_bots_absence_from_a_server_is_nobodys(club):
    await tavernes(club, BRUNO)
    while 1 not in (await club.snapshot()).due:
        await steady_moves(club, 1)
    house = Housekeeping(club.tables)
    await house.left(HERE.guild)
    club.now += 5 * DAY
    await house.joined(HERE.guild)
    await club.command(ALICE, "end")
    assert await status(club) == "running"


async def test_a_yes_is_used_once(club):
    await tavernes(club, computers=2)
    request = (await club.command(BRUNO, "join")).table.table.notes[-1]
    await club.command(ALICE, "admit", str(request.number))
    await club.command(BRUNO, "leave")
    assert "moved on" in await said(club.command(ALICE, "admit", str(request.number)))
