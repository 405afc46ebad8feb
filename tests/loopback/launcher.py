"""`tablee serve` with every address the mock's, and the waits to connect cut short.

python -m tests.loopback.launcher API GATEWAY CONSTANTS [serve's options]
"""

import asyncio
import contextlib
import json
import os
import sys
from importlib import import_module


def main(warm_up=True):
    # Imported here, since each worker imports this module too.
    import discord
    import yarl

    import bot.cli
    import bot.painting
    import bot.serve

    api, gateway, constants, *options = sys.argv[1:]
    discord.http.Route.BASE = api
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
    discord.backoff.ExponentialBackoff.delay = lambda self: 0.1
    discord.Client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
    discord.state.ConnectionState.guild_ready_timeout = property(lambda _: 0.01, lambda *_: None)
    if not warm_up:
        bot.serve.warm_up = lambda _: asyncio.sleep(0)
        bot.painting.PainterPool.own_process = lambda _: contextlib.nullcontext()
    if "EMOJIS" not in os.environ:  # Their uploads would weigh on every test and benchmark.
        bot.serve._keep_emojis = lambda _: asyncio.sleep(0)
    for path, value in json.loads(constants).items():
        module, _, name = path.rpartition(".")
        assert hasattr(import_module(module), name), f"There is no {path}."
        setattr(import_module(module), name, tuple(value) if type(value) is list else value)
    bot.cli.main(["serve", *options])


if __name__ == "__main__":
    main(warm_up="WARM_UP" in os.environ)  # It would cost each test two seconds.
