"""No token, the bot's or an interaction's, reaches the log."""

import asyncio
import base64
import subprocess
import sys
import traceback

import aiohttp
import pytest

from bot.play.outlets import Token, Undelivered
from cogs.requests import Requests
from tests.loopback.process import ROOT

BOT_TOKEN = f"{'M' * 24}.{'a' * 6}.{'z' * 38}"
INTERACTION_TOKEN = base64.b64encode(b"interaction:12345:" + b"x" * 99).decode()
EVERY_WAY_TO_LOG = """
import asyncio, logging, sys, warnings
from bot.logs import log_to_stderr

async def fail():
    raise OSError(text)

async def forget_a_task():
    asyncio.create_task(fail())
    await asyncio.sleep(0)

text = sys.argv[1]
log_to_stderr(logging.INFO)
logging.getLogger("discord.http").warning("%s", text)
logging.error("failed", exc_info=OSError(text))
warnings.warn(text)
asyncio.run(forget_a_task())
raise KeyError from OSError(text)
"""


def test_lines_tracebacks_warnings_and_crashes_hide_every_token():
    quoted = {
        f"got {BOT_TOKEN}": "got [token]",
        f"row (7, {INTERACTION_TOKEN})": "row (7, [token])",
        "'Authorization': 'Bot odd.one'": "'Authorization': 'Bot [token]'",
        "/webhooks/42/odd-one/messages/7": "/webhooks/42/[token]/messages/7",
        "/interactions/7/odd_one/callback": "/interactions/7/[token]/callback",
    }
    command = [sys.executable, "-c", EVERY_WAY_TO_LOG, " ".join(quoted)]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert ended.returncode == 1
    assert ended.stderr.count(" ".join(quoted.values())) >= 5
    assert not [
        secret for secret in (BOT_TOKEN, INTERACTION_TOKEN, "odd") if secret in ended.stderr
    ]


async def test_a_reply_that_is_not_http_is_reported_without_its_request():
    async def babble(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"Hello there\r\n\r\n")
        writer.close()

    server = await asyncio.start_server(babble, "127.0.0.1", 0)
    url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/webhooks/42/{INTERACTION_TOKEN}"
    async with server, aiohttp.ClientSession(headers={"Authorization": BOT_TOKEN}) as session:
        with pytest.raises(Undelivered, match="ClientResponseError") as failure:
            await Requests().send(session.get(url))

    told = "".join(traceback.format_exception(failure.value))
    assert BOT_TOKEN not in told and INTERACTION_TOKEN not in told


def test_a_stored_token_prints_without_its_secret():
    assert INTERACTION_TOKEN not in repr(Token(INTERACTION_TOKEN, 7, is_answer=True, until=0))
