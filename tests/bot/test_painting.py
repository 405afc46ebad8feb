import asyncio
import io
import logging
import multiprocessing
import os
import time
from functools import partial

import pytest
from PIL import Image

from bot import painting
from bot.painting import Studio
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


def painters():
    return [child for child in multiprocessing.active_children() if child.name == "painter"]


async def test_the_process_paints_while_it_is_open():
    studio = Studio()
    async with studio.own_process():
        assert place(await studio.png(picture())) == "there"
        board = illustrate(GAMES["whouaaa"].start(2, 1), ["Zoé", "Léo"], "fr")
        assert await studio.png(board) == board.png()

        by_a_lambda = Illustration(lambda: paint(os.getpid()), palette, alt="")
        assert place(await studio.png(by_a_lambda)) == "here"
        with pytest.raises(FileNotFoundError, match=r"gate\.svg"):
            await studio.png(Illustration(fail, palette, alt=""))
        assert place(await studio.png(picture())) == "there"

    assert not painters() and place(await studio.png(picture())) == "here"


async def test_a_slow_picture_holds_up_no_other_even_if_nobody_waits_for_it(tmp_path):
    studio, file = Studio(), tmp_path / "go"
    async with studio.own_process():
        slow = asyncio.create_task(studio.png(picture(paint_once_there_is, file)))
        await asyncio.sleep(0)
        assert place(await studio.png(picture())) == "there" and not slow.done()

        slow.cancel()
        file.touch()
        others = await asyncio.gather(*(studio.png(picture()) for _ in range(20)))
        assert set(map(place, others)) == {"there"}


@pytest.mark.parametrize("fate", ["dies", "hangs"])
async def test_a_lost_process_loses_no_picture_and_is_replaced(fate, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(painting, "RESTART_AFTER", 0)
    monkeypatch.setattr(painting, "PATIENCE", 0.05 if fate == "hangs" else PATIENCE * 2)
    studio = Studio()
    async with studio.own_process():
        never = picture(paint_once_there_is, tmp_path / "never")
        under_way = asyncio.create_task(studio.png(never))
        await asyncio.sleep(0)
        [first] = painters()
        if fate == "dies":
            first.kill()
        monkeypatch.setattr(painting, "PATIENCE", PATIENCE)

        assert place(await asyncio.wait_for(under_way, PATIENCE)) == "here"
        await until(lambda: studio._writer and first not in painters())
        assert place(await studio.png(picture())) == "there"
    assert [record.levelno for record in caplog.records] == [logging.WARNING]
