"""The button that plays a hint."""

import pytest

from bot.play.requests import Request
from bot.tables import computers
from rendering.words import Words
from rules import GAMES
from rules.affames.moves import Act, Pass
from rules.computer import Advice
from tests.play.conftest import ALICE, BRUNO, CHLOE, HERE, payloads

say = Words("en")


@pytest.fixture
def advice(monkeypatch):
    """Every hint says the last of these."""
    given = [Advice([Pass(0)])]

    async def advise(*_):
        return given[-1]

    monkeypatch.setattr(computers, "advise", advise)
    monkeypatch.setattr("rendering.affames.hints.hint", lambda _, hint: repr(hint.moves))
    return given


def press_of(answer):
    [[button], *_] = answer.private.rows
    assert button.label == "Play it"
    return Request("table", button.payload, answer.private.address, button.stamp, source="panel")


async def hint_for(club, person, *panel):
    table = (await club.snapshot()).table
    source = "panel" if panel else "board"
    request = Request("table", ("hint", *panel), table.id, source=source, is_confirmed=True)
    return await club.ask(person, request)


async def last_moves(club):
    snapshot = await club.snapshot()
    return list(snapshot.game.codec.load_moves(snapshot.recent[0].moves))


async def follow_a_hint(club):
    """As whoever is due first."""
    person = (ALICE, BRUNO)[(await club.snapshot()).due[0]]
    return person, await club.ask(person, press_of(await hint_for(club, person)))


async def start_for_two(club, game):
    await club.start(ALICE, game, 2)
    await club.command(BRUNO, "join")


@pytest.mark.parametrize("game", GAMES)
async def test_the_button_plays_what_the_hint_said_as_that_persons_move(club, game):
    await start_for_two(club, game)
    for revision in range(1, 7):
        before = await club.snapshot()
        said = await computers.advise(club.workers, before, before.due[0])
        person, answer = await follow_a_hint(club)
        played = answer.table.recent[0]
        assert (played.number, played.person) == (revision, person.id) and played.origin
        assert await last_moves(club) == list(said.moves)
        assert (
            answer.table.table.hinted
            and not answer.kind.private.keeps_panel
            and not answer.private.rows
        )


async def test_a_hint_counts_once_even_if_the_next_is_the_same(club, advice):
    await club.start(ALICE, "affames", 2)
    press = press_of(await hint_for(club, ALICE))
    await club.ask(ALICE, press)
    double_click = await club.answer(ALICE, HERE, press)
    assert double_click.private.text == say("already-played")
    await club.command(ALICE, "undo")
    assert say("hint-renewed") in (await club.ask(ALICE, press)).private.text
    assert (await club.snapshot()).revision == 2


async def test_a_hint_outlives_a_move_that_leaves_it_right(club, advice):
    await club.start(ALICE, "affames", 2)
    press = press_of(await hint_for(club, ALICE))
    await club.press(BRUNO, "pass")
    await club.ask(ALICE, press)
    assert await last_moves(club) == [Pass(0)]


async def test_a_hint_that_has_changed_is_shown_and_not_played(club, advice):
    await club.start(ALICE, "affames", 2)
    press = press_of(await hint_for(club, ALICE))
    await club.press(BRUNO, "pass")
    advice.append(Advice([Act(0, "cowshed")]))
    renewed = await club.ask(ALICE, press)
    assert "cowshed" in renewed.private.text and not renewed.kind.private.keeps_panel
    assert await last_moves(club) == [Pass(1)]
    await club.ask(ALICE, press_of(renewed))
    assert await last_moves(club) == [Act(0, "cowshed")]


async def test_nothing_is_played_if_the_table_moves_while_the_hint_is_worked_out(club):
    await club.start(ALICE, "affames", 2)
    press = press_of(await hint_for(club, ALICE))
    club.restart()
    run = club.workers.run

    async def overtaken(*work, **options):
        await club.press(BRUNO, "pass")
        return await run(*work, **options)

    club.workers.run = overtaken
    assert (await club.ask(ALICE, press)).private.text == say("moved-on")
    assert await last_moves(club) == [Pass(1)]


async def test_the_button_works_after_a_restart_and_another_persons_private_step(club):
    await start_for_two(club, "tavernes")
    while (await club.snapshot()).state.phase != "service":
        await follow_a_hint(club)
    press = press_of(await hint_for(club, ALICE))
    brunos = await club.ask(BRUNO, press_of(await hint_for(club, BRUNO)))
    assert not brunos.table.recent[0].is_public
    club.restart()
    assert (await club.ask(ALICE, press)).table.recent[0].person == ALICE.id


async def test_in_a_panel_the_game_carries_on_there(club):
    await club.start(ALICE, "tavernes", 2)
    answer = await club.ask(ALICE, press_of(await hint_for(club, ALICE, "0", "tavern")))
    assert answer.table.revision == 1 and answer.kind.private.live and answer.private.picture
    assert not any(payload.startswith("follow") for payload in payloads(answer.private))


async def test_only_its_owner_plays_it_and_only_while_hints_are_on(club, advice):
    await club.start(ALICE, "affames", 2)
    press = press_of(await hint_for(club, ALICE))
    await club.command(BRUNO, "join")
    assert "That move belongs to" in (await club.ask(BRUNO, press)).private.text
    assert (await club.ask(CHLOE, press)).private.text == say("not-seated")
    await club.command(ALICE, "hints", "off")
    assert (await club.ask(ALICE, press)).private.text == say("hints-are-off")
    assert (await club.snapshot()).revision == 0


async def test_a_warning_comes_with_the_hint_and_a_new_one_stops_the_button(
    club, advice, monkeypatch
):
    await club.start(ALICE, "affames", 2)
    press = press_of(await hint_for(club, ALICE))
    monkeypatch.setattr(
        "rendering.affames.confirmations.reasons_to_confirm", lambda *_: {"r": "Bruno may reroll."}
    )
    warned = await club.ask(ALICE, press)
    assert "Bruno may reroll." in warned.private.text and warned.table.revision == 0
    assert (await club.ask(ALICE, press_of(warned))).table.revision == 1
