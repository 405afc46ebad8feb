import asyncio
import io
import logging
import os
import signal
import time
from functools import partial

import pytest
from PIL import Image

from bot import painting, warming
from bot.painting import PainterPool
from rendering import illustrate
from rendering.kit import Illustration, build_palette
from rules import GAMES
from tests.loopback.waiting import PATIENCE, until


def palette():
    return build_palette([Image.new("RGB", (1, 1))])


def paint(home):
    """One pixel wide if it is painted in this process, and two if in another."""
    return Image.new("RGB", (1 if os.getpid() == home else 2, 1))


def paint_once_there_is(file, home):
    while os.getpid() != home and not file.exists():
        time.sleep(0.005)
    return paint(home)


def fail():
    raise FileNotFoundError("gate.svg")


def picture(painter=paint, *arguments):
    return Illustration(partial(painter, *arguments, os.getpid()), palette, alt="")


def place(png):
    return {1: "here", 2: "there"}[Image.open(io.BytesIO(png)).width]


async def test_the_process_paints_while_it_is_open():
    painters = PainterPool()
    async with painters.own_process():
        assert place(await painters.png(picture())) == "there"
        board = illustrate(GAMES["whouaaa"].start(2, 1), ["Zoé", "Léo"], "fr")
        assert await painters.png(board) == board.png()

        by_a_lambda = Illustration(lambda: paint(os.getpid()), palette, alt="")
        assert place(await painters.png(by_a_lambda)) == "here"
        with pytest.raises(FileNotFoundError, match=r"gate\.svg"):
            await painters.png(Illustration(fail, palette, alt=""))
        assert place(await painters.png(picture())) == "there"

    assert place(await painters.png(picture())) == "here"


async def process_of(painters):
    return await painters._worker.run(os.getpid, seconds=PATIENCE)


async def test_a_picture_that_is_given_up_costs_no_other_its_process(tmp_path):
    painters, file = PainterPool(), tmp_path / "go"
    async with painters.own_process():
        first = await process_of(painters)
        slow = asyncio.create_task(painters.png(picture(paint_once_there_is, file)))
        await asyncio.sleep(0.05)
        slow.cancel()
        await asyncio.sleep(0.2)
        file.touch()
        others = await asyncio.gather(*(painters.png(picture()) for _ in range(20)))
        assert set(map(place, others)) == {"there"} and await process_of(painters) == first


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_lost_process_loses_no_picture_and_is_replaced(fate, monkeypatch, caplog):
    painters = PainterPool()
    async with painters.own_process():
        os.kill(first := await process_of(painters), fate)
        monkeypatch.setattr(painting, "DEADLINE", 0.3)
        under_way = [asyncio.create_task(painters.png(picture()))]
        await asyncio.sleep(0)
        monkeypatch.setattr(painting, "DEADLINE", PATIENCE * 2)
        under_way += [asyncio.create_task(painters.png(picture())) for _ in range(3)]

        pictures = await asyncio.wait_for(asyncio.gather(*under_way), PATIENCE)
        assert set(map(place, pictures)) == {"there"}
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


async def test_a_painter_is_renewed_once_after_play_has_stopped(monkeypatch):
    painters, warmed = PainterPool(), []

    async def warm_up(_):
        await painters.png(picture())
        warmed.append(await process_of(painters))

    monkeypatch.setattr(warming, "warm_up", warm_up)
    monkeypatch.setattr(warming, "LEAVE_AFTER", 0.01)
    async with painters.own_process():
        renewing = asyncio.create_task(warming.renew_when_idle(painters))
        first = await process_of(painters)
        assert not warmed
        await painters.png(picture())
        await until(lambda: warmed)
        await asyncio.sleep(0.3)
        renewing.cancel()
        assert warmed == [await process_of(painters)] != [first]
