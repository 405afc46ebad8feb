"""Puts a frozen release back as it was when its bot stopped: the database, and Discord's side."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
from simcord.backend.models import Interaction, Message

from bot.store import schema
from bot.store.postgres import dialect


async def restore_database(folder, database, scratch):
    """With the schema that it had then. `database` is a file, or an empty PostgreSQL database."""
    file = database if isinstance(database, Path) else scratch / "frozen.db"
    file.write_bytes(gzip.decompress((folder / "tablee.sqlite.gz").read_bytes()))
    if file != database:
        with closing(sqlite3.connect(file)) as source:
            await _copy(source, database)


async def _copy(source, url):
    [[version]] = source.execute("PRAGMA user_version")
    present = {name for [name] in source.execute("SELECT name FROM sqlite_master")}
    target = await asyncpg.connect(url)
    await target.execute("CREATE TABLE tablee_migrations (number BIGINT PRIMARY KEY)")
    for number, migration in enumerate(schema.MIGRATIONS[:version], 1):
        await target.execute(";".join(map(dialect.definition, migration)))
        await target.execute("INSERT INTO tablee_migrations VALUES ($1)", number)
    for table in filter(present.__contains__, schema.TABLES):
        rows = source.execute(f"SELECT * FROM {table}")
        columns = [name for name, *_ in rows.description]
        await target.copy_records_to_table(table, records=rows, columns=columns)
    await target.close()


def restore_discord(folder, world):
    """Returns the messages that were given a name. The first release kept only its buttons."""
    if not (file := folder / "discord.json.gz").exists():
        return {}
    frozen, backend = json.loads(gzip.decompress(file.read_bytes())), world.env.backend
    bot, seen = backend.bot_user.id, {}
    # A second later, since simcord would give the ids of that very millisecond again.
    backend.advance_clock(frozen["now"] + 1 - world.env.now().timestamp())
    for thread, parent in frozen["threads"]:
        backend.create_thread(parent, "thread", bot, message_id=thread, broadcast=False)
    for fields in frozen["messages"]:
        message = Message(author_id=bot, **fields)
        backend.messages[message.channel_id][message.id] = message
        seen[message.id] = world.seen(message)
    for fields in frozen["interactions"]:
        interaction = backend.interactions[fields["id"]] = Interaction(**fields)
        backend.interaction_tokens[interaction.token] = interaction.id
    return {name: seen[message] for name, message in frozen["names"].items()}
