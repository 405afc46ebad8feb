"""A mock of Discord on loopback, in real time, for `tablee serve` as a process of its own.

simcord replaces discord.py's HTTP code. Here that code runs, with its retries and its sleeps.
Start from `server.MockDiscord` and `process.serving`. This file imports nothing, because the
bot's own process runs `launcher`, and its memory is measured.
"""
