"""Whatever one person does within their limits, other tables are not held up."""

import asyncio
from unittest.mock import AsyncMock, Mock

import pytest

from bot import limits
from bot.play import Venue
from bot.play.requests import Request, Upload
from bot.store.places import Channel
from rendering.kit import catalogue
from rendering.words import Words
from tests.bot.boxes.files import cards, text
from tests.play.conftest import ALICE, BRUNO, HERE

BUSY, STILL_WORKING = map(Words("en"), ["too-busy", "still-working"])


@pytest.fixture
def gate(club):
    """Workers do nothing until it is set."""
    gate, run = asyncio.Event(), club.workers.run

    async def held_up(*arguments, **options):
        await gate.wait()
        return await run(*arguments, **options)

    club.workers.run = held_up
    return gate


def at_once(club, person, request, venue):
    return asyncio.ensure_future(club.answer(person, venue, request))


async def download():
    return b"setting,value\nplanet rows,4\n"


async def test_a_flood_of_hints_leaves_room_for_moves_and_for_other_peoples_hints(club, gate):
    venues = [Venue(Channel(11, 100 + n)) for n in range(8)]
    for venue in venues:
        await club.start(ALICE, "whouaaa", 2, venue, one_phone=True)
    await club.start(BRUNO, "affames", 1)
    hint = Request("table", ("hint",))

    flood = [at_once(club, ALICE, hint, venue) for venue in venues for _ in range(12)]
    assert (await club.press(BRUNO, "pass")).table.revision == 1
    brunos = at_once(club, BRUNO, hint, HERE)
    gate.set()

    said = [answer.private.text for answer in await asyncio.gather(*flood)]
    assert said.count(STILL_WORKING) == 94 and said[0].startswith("💡")
    assert (await brunos).private.text.startswith("💡")
    assert not club.dispatcher.limits.capacity.slow


@pytest.mark.parametrize(
    "slow",
    [
        Request("table", ("hint",)),
        Request("box", (), "whouaaa"),
        Upload("whouaaa", 30, download),
    ],
    ids=["hint", "workbook", "upload"],
)
async def test_waiting_for_a_worker_takes_no_place_from_a_press(club, gate, slow, monkeypatch):
    monkeypatch.setattr(limits, "MOST_AT_ONCE", 1)
    monkeypatch.setattr(limits, "MOST_SLOW", 1)
    await club.start(ALICE, "affames", 2)
    waiting = at_once(club, ALICE, slow, HERE)

    assert (await at_once(club, BRUNO, slow, HERE)).private.text == BUSY
    assert (await club.press(BRUNO, "pass")).table.revision == 1
    assert not waiting.done()
    gate.set()
    assert (await waiting).private.text != BUSY


async def test_someone_hasty_is_turned_away_long_before_the_bot_is_full(club):
    """Each of these presses leaves a picture to draw, which takes a place too."""
    pictures = []
    club.dispatcher.limits = limits.Limits(lambda: club.now, pictures.__len__)
    await club.start(BRUNO, "affames", 1)
    for _ in range(120):
        answer = await at_once(
            club, ALICE, Request("learn", (), "affames"), Venue(Channel(11, 100))
        )
        if answer.private.picture:
            pictures.append(answer.private.picture)

    assert len(pictures) == limits.CROWDED
    assert (await club.press(BRUNO, "pass")).table.revision == 1


async def test_a_preview_gives_the_painter_one_page_however_many_cards_differ(club, monkeypatch):
    header, *rows = cards("affames")
    renamed = text([header, *([f"Nom {n}", *row[1:]] for n, row in enumerate(rows))]).encode()
    drawn = Mock()
    monkeypatch.setattr(catalogue, "_draw_frame", drawn)

    answer = await club.ask(ALICE, Upload("affames", len(renamed), AsyncMock(return_value=renamed)))
    answer.private.picture.png()

    assert len(rows) > 40 and drawn.call_count == 8
