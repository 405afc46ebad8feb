"""What the second release was first to store or post. Presses are on the messages it left."""

import random
from dataclasses import replace

import pytest

from bot.store.results import results_of
from bot.tables import computers
from bot.tables.timing import MINUTE, day_of
from rules import GAMES
from tests.cogs import test_daily as daily
from tests.cogs.conftest import in_process, no_pictures  # noqa: F401
from tests.released.test_releases import finish_at_once

pytestmark = [
    pytest.mark.parametrize("release", ["format-2"]),
    pytest.mark.usefixtures("in_process", "no_pictures"),
]


def go_to(world, channel):
    world.channel = world.channels[channel]


async def table_of(world):
    return (await world.snapshot()).table


async def test_threads_keep_their_cards_invitations_and_setup(upgraded):
    async with upgraded() as world:
        alice, bruno, _, denis = world.players
        card = world.posted["card"]
        world.channel = world.handle(card.id)
        await card.press(bruno, "sit")
        await world.press(alice, "join")
        assert (await table_of(world)).seats[1].person is None  # Held for Denis.
        await world.posted["invitation"].press(denis, "join")
        await world.wait(MINUTE)
        assert await world.holders() == ["Chloé", "Denis", "Bruno"]
        assert "Denis" in card.text and not card.controls

        await world.posted["setup"].press(world.manager, "threads.always")
        assert await world.store.settings.of(world.guild.id) == ("en", True)


async def test_requests_that_awaited_an_answer_can_be_answered(upgraded):
    async with upgraded() as world:
        alice, bruno, chloe, _ = world.players
        go_to(world, "changed-hands")
        await world.posted["end-request"].press(bruno, "agree")  # He left, but made moves.
        assert (await table_of(world)).ended_by == bruno.id

        go_to(world, "robot")
        await world.posted["menu"].press(alice, "free.2")
        assert (await table_of(world)).seats[2].is_open
        request = world.posted["seat-request"]
        await request.press(alice, request.payloads("table")[0])
        assert (await table_of(world)).seats[2].person == bruno.id

        go_to(world, "idle")
        assert "**Bruno**" in (await world.posted["call"].press(alice, "missed")).said
        await world.posted["reminder"].press(bruno, "mute")
        assert not await world.store.people.wants_reminders(bruno.id)
        world.deny(world.channel, create_public_threads=True)
        await world.env.settle()
        await world.posted["replacing"].press(chloe, "replace")
        await world.wait(MINUTE)
        assert (await table_of(world)).starter == chloe.id


async def test_every_kind_of_stamp_still_holds(upgraded):
    async with upgraded() as world:
        alice = world.players[0]
        go_to(world, "open-seats")
        undo, robot = (world.board().tap(alice, name) for name in ("undo", "computer.steady"))
        await world.send(undo)
        assert (await world.snapshot()).recent[0].restores == 0
        await world.send_overtaken(robot)
        assert any(seat.computer for seat in (await table_of(world)).seats)

        go_to(world, "solo")
        await world.press(alice, "switch")
        assert (await table_of(world)).seats[1].preferred
        go_to(world, "direct")
        await world.press(alice, "pass")
        assert await world.revision() == 1


async def test_a_hint_is_played_if_it_is_still_the_best(upgraded, promises, monkeypatch):
    moves, advise = (
        GAMES["affames"].codec.load_moves(promises["hinted_moves"].encode()),
        computers.advise,
    )

    async def as_then(*arguments):
        return replace(await advise(*arguments), moves=moves)

    monkeypatch.setattr(computers, "advise", as_then)
    async with upgraded() as world:
        go_to(world, "direct")
        hint = world.posted["hint"]
        await hint.press(world.players[0], hint.payloads("table")[0])
        played = await world.snapshot()
        assert played.game.codec.load_moves(played.recent[0].moves) == moves


async def test_panels_follow_by_their_stored_tokens_and_standing_orders_play(upgraded):
    async with upgraded() as world:
        go_to(world, "orders")
        away, drafting, before = world.posted["away"], world.posted["drafting"], await world.state()
        assert before.keep_draws == before.draft_for == (0,)
        shown = away.alt
        pick = next(payload for payload in drafting.payloads() if ".pick." in payload)
        await drafting.press(world.players[1], pick)
        assert (await world.state()).lap == before.lap + 1 and away.alt != shown


async def test_dailies_play_on_and_streaks_grow(upgraded):
    async with upgraded() as world:
        alice, bruno, chloe, denis = world.players
        store, today = world.store.dailies, day_of(world.env.now().timestamp())
        assert (await store.try_of(alice.id, "affames", today)).streak == 2
        for player, game in ((bruno, "affames"), (chloe, "tavernes")):
            table_id = (await store.try_of(player.id, game, today)).table_id
            before = await world.store.load(table_id)
            await daily.step(world.posted[f"{game}-daily"], player, random.Random(1))
            assert (await world.store.load(table_id)).revision > before.revision > 0
        await daily.finish(world.posted["affames-daily"], bruno)
        streaks = {
            done.name: done.streak
            for done in await store.finished(world.guild.id, "affames", today)
        }
        assert streaks == {"Alice": 2, "Bruno": 1}

        await world.posted["shared-daily"].press(alice, "share")
        assert not world.messages()
        await world.posted["finished-daily"].press(alice, "share")
        assert "Alice" in world.messages()[-1].text
        assert await store.has_tried(denis.id, "affames", today, await store.deal("affames", today))
        await daily.open_daily(world, newcomer := world.newcomer())
        tries = [await store.try_of(p.id, "affames", today) for p in (bruno, newcomer)]
        old, new = [(await world.store.revisions(t.table_id))[0] for t in tries]
        assert GAMES["affames"].load(old.position) == GAMES["affames"].load(new.position)


async def test_concessions_ratings_and_records_stand(upgraded, promises):
    async with upgraded() as world:
        alice, bruno, *_ = world.players
        await world.slash(alice, "table leaderboard", period="all")
        shown = world.messages()[-1].alt
        assert all(f"{name}, {points}" in shown for name, points in promises["ratings"].items())
        # That release took a defeat for a record. Its result is whole, and is one no longer.
        lost = promises["tables"]["affames-finished"]
        kept = await results_of(world.store._db.query, lost["id"])
        assert [(seat.score, seat.won) for seat in kept] == [(score, 0) for score in lost["scores"]]
        assert not await world.store.standings.records(world.guild.id, "all")

        go_to(world, "conceded")
        verdict = (await table_of(world)).verdict
        assert verdict.winners == (0,) and verdict.placings[1].exit == "conceded"
        assert [placing.points[1] for placing in verdict.placings] == [
            promises["ratings"][name] for name in ("Alice", "Bruno")
        ]

        go_to(world, "robot-finishes")
        await finish_at_once(world, random.Random(1))
        verdict = (await table_of(world)).verdict
        conceded = verdict.placings[1]
        assert conceded.holder.person == bruno.id and 1 not in verdict.winners
        assert (conceded.place, conceded.exit, conceded.unrated) == (3, "conceded", "too-short")


async def test_a_review_opens_and_goes_on_from_its_question(upgraded, quick_reviews):
    async with upgraded() as world:
        alice, question = world.players[0], world.posted["review-question"]
        asked = question.text
        answer = await question.press(alice, question.payloads("table")[0])
        assert answer.private.id == question.id and question.alt and question.text != asked
        assert (await world.posted["tavernes-last-board"].press(alice, "review")).private.alt
