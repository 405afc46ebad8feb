"""Children on a grown-up's phone, tables for invited people, and carrying on after a defeat."""

import pytest

from bot.play import Venue
from bot.play.requests import Invitation, Request
from bot.play.views.boards import board_screen
from bot.play.views.cards import card_screen, thread_title
from bot.play.views.scenes import scene_of
from bot.store.places import Conversation
from bot.tables import names, timing
from rendering.affames.controls import phone_holders
from rendering.words import Words
from rules import Refusal
from rules.affames.moves import EndRound, Pass
from rules.review import review
from rules.saving import pack
from tests import phone
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, payloads

CHILDREN = "Capucine, Noé"
FAMILY = ["Alice", "Capucine", "Noé"]


async def seat_names(club):
    return scene_of(await club.snapshot(), Words("en")).names


async def press_on(club, person, verb, snapshot):
    request = Request("table", (verb,), snapshot.table.id, "t", source="board", beside_picture=True)
    return await club.ask(person, request)


async def play_out(club, choose):
    """Alice makes each move that is chosen, until the game is over."""
    while (await club.snapshot()).table.status == "running":
        async with club.tables.visit(None, HERE.channel, ALICE) as visit:
            visit.play(choose(visit.snapshot), "board")
    return await club.snapshot()


def idly(snapshot):
    waiting = snapshot.state.waiting
    return [Pass(waiting[0]) if waiting else EndRound(0)]


def well(snapshot):
    cue = snapshot.game.computer.cue(snapshot.state, range(len(snapshot.table.seats)), ())
    return snapshot.game.think(snapshot.state, cue.seat, "steady", 1)


async def results(club):
    return [r async for batch in club.store.results.in_order(HERE.guild) for r in batch]


@pytest.mark.parametrize(
    "between",
    [",", " ,  ", ";", " / ", "\n", " et ", " and ", " & ", "+", "，", " - ", " ", "\u00a0"],
)
def test_names_take_any_usual_separator(between):
    assert names.read(f" Capucine{between}Noe\u0301. ", seats=3) == ("", "Capucine", "Noé")


@pytest.mark.parametrize(
    ("typed", "seats", "read"),
    [
        (" , \u200b", 3, ()),
        ("Marie Claire, et Jean-Noé,", 3, ("", "Marie Claire", "Jean-Noé")),
        ("Marie Claire", 2, ("", "Marie Claire")),
        (CHILDREN, 2, ("Capucine", "Noé")),
    ],
)
def test_names_follow_the_starter_unless_there_is_one_for_each_seat(typed, seats, read):
    assert names.read(typed, seats) == read


@pytest.mark.parametrize(
    ("typed", "reason"), [("a,b,c", "too-many-names"), ("a" * 33, "name-too-long")]
)
def test_names_that_cannot_be_seated_are_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        names.read(typed, seats=2)


async def test_the_board_shows_who_holds_the_phone(club):
    await club.start(ALICE, "affames", 3, names=CHILDREN)
    accents = []
    for name in FAMILY:
        accents.append(board_screen(await club.snapshot()).accent)
        moved = (await club.press(ALICE, "pass")).table
        assert f"**{name}** passes" in board_screen(moved).text
    assert len(set(accents)) == 3
    assert all(name in board_screen(moved).text.splitlines()[-1] for name in FAMILY)


async def test_the_order_is_changed_in_the_tables_panel(club):
    table = (await club.start(ALICE, "affames", 3, names=CHILDREN)).table
    assert "switch" not in payloads(board_screen(table))
    assert "switch" in payloads((await club.command(ALICE, "menu")).private)
    switched = (await club.command(ALICE, "switch")).table
    assert phone_holders(scene_of(switched, Words("en"))) == [1]


async def test_a_familys_board_fits_a_phone(club):
    await club.start(ALICE, "affames", 3, names=CHILDREN, short_game=True)
    await club.command(ALICE, "language", "fr")
    heights = []

    def measuring(snapshot):
        heights.append(phone.height(board_screen(snapshot)))
        return idly(snapshot)

    await play_out(club, measuring)
    assert sum(height > phone.HEIGHT for height in heights) <= len(heights) / 10


async def test_a_name_stays_text(club):
    await club.start(ALICE, "affames", 2, names="<@1> **x** @everyone")
    await club.press(ALICE, "pass")
    text = board_screen(await club.snapshot()).text
    assert "everyone" in text and not any(live in text for live in ("<@1>", "*x*", "@everyone"))


async def test_names_come_back_with_their_grown_up_and_pass_to_nobody_else(club):
    await club.start(ALICE, "affames", 3, names=CHILDREN)
    await club.command(ALICE, "leave")
    assert "invited people only" in (await club.command(BRUNO, "join")).private.text
    club.restart()
    await club.command(ALICE, "join")
    assert await seat_names(club) == FAMILY
    await club.command(ALICE, "open")
    await club.command(BRUNO, "join")
    assert await seat_names(club) == ["Alice", "Bruno", "Noé"]


async def test_names_reach_the_ending_and_a_rematch_but_no_result_or_card(club):
    await club.start(ALICE, "affames", 3, names=CHILDREN)
    over = await play_out(club, idly)
    assert all(name in board_screen(over).heading for name in FAMILY)
    assert {result.name for result in await results(club)} == {"Alice"}
    assert "Capucine" not in card_screen(over).text + thread_title(over.table)
    await press_on(club, ALICE, "rematch", over)
    assert await seat_names(club) == FAMILY
    assert (await club.snapshot()).table.invited_only


async def test_forgetting_erases_the_names_and_frees_the_table(club):
    await club.start(ALICE, "whouaaa", 2, names="Capucine", one_phone=True)
    assert await seat_names(club) == ["Alice", "Capucine"]
    await club.command(ALICE, "leave")
    await club.tables.forget(ALICE.id)
    assert b"Capucine" not in pack((await club.snapshot()).table)
    assert (await club.command(BRUNO, "join")).table


@pytest.mark.parametrize(("game", "computers"), [("affames", 0), ("affames", 1), ("tavernes", 0)])
async def test_only_a_guest_sits_at_a_table_for_invited_people(club, game, computers):
    started = await club.start(ALICE, game, 2, computers=computers, invited_only=True)
    assert "join" not in payloads(board_screen(started.table))
    assert "invited people only" in (await club.command(BRUNO, "join")).private.text
    await club.ask(ALICE, Invitation([CHLOE]))
    await club.command(CHLOE, "join")
    assert await seat_names(club) == ["Alice", "Chloé"]


async def test_a_guest_gets_the_seat_that_was_borrowed_meanwhile(club):
    await club.start(ALICE, "affames", 2, invited_only=True)
    await club.ask(ALICE, Invitation([CHLOE]))
    await club.press(ALICE, "pass")
    club.now += timing.HELD
    await club.run_jobs()
    assert (await club.command(ALICE, "borrow", "one")).table
    await club.command(CHLOE, "join")
    assert await seat_names(club) == ["Alice", "Chloé"]


@pytest.mark.parametrize(
    ("venue", "way_in"), [(HERE, "/table invite"), (Venue(Conversation(30)), "Let others join")]
)
async def test_the_board_says_how_a_friend_gets_in(club, venue, way_in):
    started = await club.start(ALICE, "affames", 4, venue, names=CHILDREN)
    assert way_in in board_screen(started.table).text


async def test_one_phone_with_a_robot_is_closed_too(club):
    await club.start(ALICE, "affames", 3, computers=1, one_phone=True)
    assert "closed to newcomers" in (await club.command(BRUNO, "join")).private.text


@pytest.mark.parametrize("ending", ["won", "lost", "stopped"])
async def test_statistics_keep_the_first_defeat(club, ending):
    await club.start(ALICE, "affames", 3, names=CHILDREN, short_game=True)
    lost = await play_out(club, idly)
    counted = await results(club)
    assert payloads(board_screen(lost))[0] == "carry"
    await club.store.archive(lost)
    club.restart()
    for _ in range(2):  # The second tap changes nothing.
        going = (await press_on(club, ALICE, "carry", lost)).table
        assert (going.table.status, going.revision) == ("running", lost.revision + 1)
    assert "no record: short game, gate rebuilt" in board_screen(going).text
    assert "nothing earlier" in (await club.command(ALICE, "undo")).private.text
    if ending == "stopped":
        await club.command(ALICE, "end")
    over = await play_out(club, well if ending == "won" else idly)
    screen = board_screen(over)
    assert ("village is saved" in screen.heading) == (ending == "won")
    assert ("carry" in payloads(screen)) == (ending == "lost")
    assert "first defeat" in screen.text
    assert over.table.verdict == lost.table.verdict
    assert await results(club) == counted and not any(result.won for result in counted)


async def test_only_a_player_carries_on_and_only_in_a_free_channel(club):
    await club.start(ALICE, "affames", 1)
    lost = await play_out(club, idly)
    assert not (await press_on(club, BRUNO, "carry", lost)).table
    await press_on(club, ALICE, "rematch", lost)
    assert "Another game" in (await press_on(club, ALICE, "carry", lost)).private.text
    await club.command(ALICE, "end")
    assert (await press_on(club, ALICE, "carry", lost)).table.table.status == "running"


async def test_robots_undo_and_a_newcomer_go_on_after_carrying_on(club):
    await club.start(ALICE, "affames", 2, computers=1, strong_gate=True)
    async with club.tables.visit(None, HERE.channel, ALICE) as visit:
        while visit.table.status == "running":
            visit.play(idly(visit.snapshot))
    lost = await club.snapshot()
    await club.store.archive(lost)
    await press_on(club, ALICE, "carry", lost)
    await club.press(ALICE, "pass")
    assert 0 in (await club.command(ALICE, "undo")).table.state.waiting
    await club.press(ALICE, "pass")
    club.now += 10
    await club.run_jobs()
    played = await club.snapshot()
    assert not played.recent[0].origin and board_screen(played).picture
    await club.command(ALICE, "free", "1")
    await club.command(BRUNO, "join")
    assert await seat_names(club) == ["Alice", "Bruno"]


async def test_a_review_is_made_again_once_a_game_is_carried_on(club, monkeypatch):
    rounds = []

    def quick_review(*question):
        rounds.append((found := review(*question, budget=1)).rounds[-1])
        return found

    monkeypatch.setattr("bot.play.review.reviews.review", quick_review)
    await club.start(ALICE, "affames", 1, short_game=True)
    for _ in range(2):
        over = await play_out(club, idly)
        await (await press_on(club, ALICE, "review", over)).kind.work()
        assert rounds[-1] == over.state.round
        await press_on(club, ALICE, "carry", over)
