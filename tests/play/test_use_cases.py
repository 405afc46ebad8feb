import pytest

from bot.play import Venue
from bot.play.answers import NewBoard
from bot.play.requests import Request, StatsRequest, Upload
from bot.store import StoreError
from bot.store.places import DirectMessage
from bot.store.results import results_of
from bot.tables.timing import DAY
from rendering.verbs import Verb
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, payloads


async def test_a_start_asks_for_a_board_and_stores_that_it_is_owed(club):
    answer = await club.start(ALICE, "affames", 3)
    assert isinstance(answer.kind, NewBoard) and not answer.private
    assert answer.table == await club.snapshot() and answer.table.table.delivery.owed


async def test_a_start_names_the_permission_that_is_lacking_and_makes_no_table(club):
    answer = await club.start(ALICE, "affames", 3, HERE._replace(lacking="attach_files"))
    assert "**Attach Files**" in answer.private.text
    assert not await club.store.running_in(HERE.channel)


async def test_a_start_at_an_idle_table_is_a_question(club):
    await club.start(ALICE, "affames", 2)
    await club.press(ALICE, "pass")
    club.now += 7 * DAY
    answer = await club.start(BRUNO, "whouaaa", 2)
    assert payloads(answer.private) == ["replace"] and not answer.table


async def test_a_move_on_the_board_has_no_private_answer(club):
    await club.start(ALICE, "affames", 2)
    answer = await club.press(ALICE, "pass")
    assert not answer.private and answer.table.revision == 1


async def test_a_refusal_is_in_the_readers_language_and_a_newcomer_keeps_the_seat(club):
    await club.start(ALICE, "whouaaa", 2)
    if (await club.snapshot()).due == (1,):
        await club.start(ALICE, "whouaaa", 2)
    answer = await club.press(BRUNO._replace(locale="fr"), "draw")
    assert "Bienvenue à la table" in answer.private.text and answer.table.revision == 0
    assert answer.table.table.seats[1].person == BRUNO.id


async def test_a_panel_says_how_to_follow_it(club):
    await club.start(ALICE, "tavernes", 2)
    answer = await club.press(ALICE, "tavern")
    assert answer.kind.private.live and "0.keep" in payloads(answer.private)
    kept = await club.press(ALICE, "0.keep", source="panel")
    assert kept.kind.private.opened_by == ("0", "tavern")


async def test_a_step_of_the_board_is_a_focus_and_saves_no_move(club):
    await club.start(ALICE, "whouaaa", 2, one_phone=True)
    answer = await club.press(ALICE, "shortcut")
    assert answer.kind.focus == ("shortcut",) and answer.table.revision == 0


async def test_a_hint_comes_apart_and_marks_the_game(club):
    table = (await club.start(ALICE, "whouaaa", 2, one_phone=True)).table.table
    answer = await club.ask(ALICE, Request("table", ("hint",), table.id))
    assert (
        answer.kind.private.keeps_panel
        and answer.private.text.startswith("💡")
        and answer.table.table.hinted
    )


@pytest.mark.parametrize("verb", Verb)
async def test_every_verb_is_answered_with_or_without_a_table(club, verb, caplog):
    assert (await club.command(ALICE, verb.value)).private
    await club.start(ALICE, "affames", 2)
    answer = await club.command(BRUNO, verb.value)
    assert (answer.private or answer.table) and not caplog.records


async def test_a_failing_store_is_an_answer_too(club, monkeypatch):
    async def fail(*_):
        raise StoreError("The disk is full.")

    await club.start(ALICE, "affames", 2)
    monkeypatch.setattr(club.store, "save", fail)
    assert "was not saved" in (await club.press(ALICE, "pass")).private.text


async def test_a_box_is_fetched_without_taking_a_place(club):
    async def download():
        assert not club.dispatcher.limits.capacity.under_way
        return b"setting,value\nplanet rows,4\n"

    answer = await club.ask(ALICE._replace(manager=True), Upload("whouaaa", 30, download))
    assert any(payload.startswith("apply") for payload in payloads(answer.private))


async def pass_until_the_end(club, people, venue=HERE):
    while (snapshot := await club.snapshot(venue)).table.status == "running":
        holder = snapshot.table.seats[snapshot.due[0]].person
        [person] = [person for person in people if person.id == holder]
        state = snapshot.state
        payload = "sure.dhlpc.pass" if state.waiting else "sure.dhlpc.plan"
        if state.question:
            payload = f"sure.d.lose.{snapshot.game.legal_moves(state)[0].victim or 'barn'}"
        assert (await club.press(person, payload, venue=venue)).table.revision > snapshot.revision


async def test_a_result_goes_to_whoever_made_most_of_the_seats_moves(club):
    await club.start(ALICE, "affames", 1)
    for _ in range(5):
        await club.press(ALICE, "pass")
        await club.press(ALICE, "sure.dhpc.plan")
    await club.command(ALICE, "leave")
    await club.command(CHLOE, "join")
    await pass_until_the_end(club, [CHLOE])
    assert 10 < (await club.snapshot()).revision < 20
    [result] = await results_of(club.store._db.query, (await club.snapshot()).table.id)
    assert (result.person, result.name) == (ALICE.id, "Alice") and result.deal


async def test_direct_conversations_share_no_records(club):
    alices, brunos = Venue(DirectMessage(ALICE.id, 30)), Venue(DirectMessage(BRUNO.id, 31))
    await club.start(ALICE, "affames", 1, alices)
    await pass_until_the_end(club, [ALICE], alices)
    assert "1 played" in (await club.ask(ALICE, StatsRequest(), alices)).private.text
    assert await club.store.results.of(ALICE.id, alices.place.community)
    assert not await club.store.results.of(ALICE.id, brunos.place.community)


async def test_someone_forgotten_is_no_former_holder_either(club):
    await club.start(ALICE, "affames", 2)
    await club.press(BRUNO, "pass")
    answer = await club.ask(BRUNO, Request("me", ("sure",), "forget"))
    table = (await club.snapshot()).table
    assert answer.kind.table_ids == [table.id] and "Bruno" not in repr(table)
