"""The review, as players meet it."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.play import Person
from bot.workers import Priority, Workers
from rules.affames.moves import EndRound, Feed
from rules.review import review
from tests.cogs.scripts import play, start

pytestmark = pytest.mark.usefixtures("no_pictures", "in_process", "quick_reviews")


async def finish(world, game):
    """Alice and Bruno play steadily, except that they never feed anyone."""
    await start(world, game)
    async with world.env.bot.tables.visit(None, world.channel.id, Person(0, "")) as visit:
        table_id, rules = visit.table.id, visit.snapshot.game
    while (snapshot := await world.store.load(table_id)).table.status == "running":
        seat = rules.computer.cue(snapshot.state, range(2), ()).seat
        moves = rules.think(snapshot.state, seat, "steady", 0)
        if isinstance(moves[0], Feed):
            moves = [EndRound(seat)]
        holder = snapshot.table.seats[seat]
        player = Person(holder.person, holder.name)
        async with world.env.bot.tables.visit(table_id, world.channel.id, player) as visit:
            visit.play(moves, "press")
    await world.wait(30)
    return world.messages()[-1]


async def test_the_last_board_leads_to_the_chart_a_question_and_its_answer(new_world):
    async with new_world() as world:
        last, alice = await finish(world, "affames"), world.players[0]
        shown = last.text
        page = (await last.press(alice, "Review")).private
        assert page.alt.startswith("A chart of the chance of winning") and last.text == shown
        assert "Would you play these differently?" in page.text and 1 <= len(page.labels) <= 4

        await page.press(alice, page.payloads("table")[0])
        assert "What would you" in page.text and "Round" in page.alt
        assert "100" not in page.text and "best" not in page.text and "played" not in page.text
        *answers, chart = page.payloads("table")
        taps, verdicts = [page.tap(alice, answer) for answer in answers], []
        for tap in taps:
            await world.send_overtaken(tap)
            assert page.text.count("⭐") == 1 and re.search(
                r"costs about \d+ wins|loses the", page.text
            )
            verdicts.append(page.text.splitlines()[1])
        assert sum("the best I found" in v and "not clearly" not in v for v in verdicts) == 1
        assert sum("what was played" in verdict for verdict in verdicts) == 1
        await page.press(alice, chart)
        assert page.alt.startswith("A chart")


async def test_it_shows_that_it_is_working_then_is_worked_out_once(new_world, monkeypatch):
    asked, run = [], Workers.run

    async def watched(workers, work, *arguments, priority, owner):
        messages = world.env.backend.messages[world.channel.id].values()
        asked.append((priority, world.seen(list(messages)[-1]).text))
        return await run(workers, work, *arguments, priority=priority, owner=owner)

    monkeypatch.setattr(Workers, "run", watched)
    async with new_world() as world:
        await finish(world, "affames")
        pages = [(await world.slash(player, "table review")).private for player in world.players]
        [(priority, meanwhile)] = asked
        assert priority is Priority.FILE and meanwhile.startswith("⏳")
        assert {(page.text, page.alt) for page in pages} == {(pages[0].text, pages[0].alt)}


async def test_its_buttons_survive_a_restart(new_world):
    async with new_world() as world:
        world.locale, alice = "fr", world.players[0]
        await finish(world, "affames")
        page = (await world.slash(alice, "table review")).private
        await page.press(alice, page.payloads("table")[0])
        tap = page.tap(alice, page.payloads("table")[0])
        await world.send(tap)
        told = page.text
        await page.press(alice, "Courbe")
        await world.restart()
        assert (await world.send_overtaken(tap)).private.id == page.id
        assert page.text == told and "pas trouvé mieux" in told


async def test_a_button_for_no_turning_point_shows_the_chart(new_world):
    async with new_world() as world:
        last, alice = await finish(world, "affames"), world.players[0]
        page = (await last.press(alice, "Review")).private
        tap = page.tap(alice, page.payloads("table")[0])
        no_option = await world.send_overtaken(tap._replace(custom_id=f"{tap.custom_id}.7"))
        assert no_option.private.id != page.id and not no_option.private.alt
        await world.send_overtaken(tap._replace(custom_id=f"{tap.custom_id}999"))
        assert page.alt.startswith("A chart")


async def test_a_failure_takes_the_place_of_the_waiting(new_world, monkeypatch):
    monkeypatch.setattr("bot.play.review.reviews.review", lambda *_: 1 / 0)
    async with new_world() as world:
        world.expect_errors = True
        last = await finish(world, "affames")
        answer = await last.press(world.players[0], "Review")
        assert answer.said and "⏳" not in answer.said and not answer.result.followups


async def test_whouaaa_has_none(new_world):
    async with new_world() as world:
        last = await finish(world, "whouaaa")
        assert "rematch" in last.payloads("table") and "review" not in last.payloads("table")
        assert "has no review" in (await world.slash(world.players[0], "table review")).said


@pytest.mark.parametrize("moves", [1, 30])
async def test_a_conceded_game_is_reviewed_as_far_as_it_went(new_world, moves):
    async with new_world() as world:
        alice, bruno = world.players[:2]
        await start(world, "tavernes")
        await play(world, Random(0), moves)
        await (await world.slash(bruno, "table concede")).private.press(bruno, "concede")
        page = (await world.slash(alice, "table review")).private
        assert page.alt.startswith("A chart of the points") and "Estimates" in page.text


async def test_a_game_must_be_over(new_world):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames")
        assert "No game with a move in it" in (await world.slash(alice, "table review")).said
        tap = world.board().tap(alice, "hint")
        early = tap._replace(custom_id=tap.custom_id.replace("hint", "review"))
        assert "once it is over" in (await world.send_overtaken(early)).said


async def test_a_rival_sees_their_own_choices_and_an_onlooker_everyones(new_world, monkeypatch):
    judged = []

    def watched(game, steps, seed):
        judged.append({step.moves[-1].seat for step in steps if step.is_judged})
        return review(game, [replace(step, is_judged=False) for step in steps], seed)

    monkeypatch.setattr("bot.play.review.reviews.review", watched)
    async with new_world() as world:
        last = await finish(world, "tavernes")
        for player in world.players:
            page = (await last.press(player, "Review")).private
        assert judged == [{0}, {1}, {0, 1}]
        scores = (await world.snapshot()).game.outcome(await world.state()).scores
        assert all(f"{score} points at the end" in page.alt for score in scores)
        assert "I found no choice" in page.text and not page.controls
