"""/table export: a server's results, as a file for its managers."""

import asyncio
from datetime import UTC, datetime

from bot.play.answers import Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.play.spreadsheet import Spreadsheet
from bot.store import Result
from rendering import notices
from rendering.standings import export, stats
from rules import Refusal


async def download(context: Context, request: Request) -> Private:
    if not context.person.manager:
        raise Refusal("export-needs-manager")
    say, numbers = context.say, dict[str, int]()
    sheet = Spreadsheet(say.locale, export.header(say))
    async for results in context.store.results.in_order(context.venue.place.community):
        rows = [_row(numbers.setdefault(r.table_id, len(numbers) + 1), r) for r in results]
        sheet.add(export.cells(say, row) for row in rows)
    if not numbers:
        raise Refusal("export-empty")
    stem = f"tablee-{datetime.fromtimestamp(context.tables.clock(), UTC):%Y-%m-%d}"
    file = await asyncio.to_thread(sheet.attachment, stem, context.venue.upload_limit)
    return Private(notices.sentence(say, "export-ready", count=len(numbers)), document=file)


def _row(number: int, result: Result) -> export.Row:
    return export.Row(
        number=number,
        at=result.at,
        kind=stats.Kind(result.game, result.variant, result.box_mark),
        name=result.name,
        person=result.person,
        is_robot=bool(result.computer),
        place=result.place or None,
        score=result.score if result.played_out else None,
        outcome="won" if result.won else "conceded" if result.conceded else "lost",
        hinted=bool(result.hinted),
        with_robots=bool(result.with_computers),
        awarded=bool(result.awarded),
    )
