"""/GAME box: hand a server's components out as a workbook, and take an edited one back."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from bot.boxes.limits import MEGABYTE, MOST_BYTES, within_limits
from bot.boxes.reading import read_box
from bot.boxes.writing import as_workbook
from bot.play.answers import Private
from bot.play.context import Context
from bot.play.messages import Attachment
from bot.play.outlets import Undelivered
from bot.play.requests import Request, Upload
from bot.tables.opening import box_in_use
from bot.workers import Priority
from rendering import PRESENTERS
from rendering.boxes import reports, screens
from rendering.kit import catalogue
from rendering.presenter import number, one_of
from rendering.screen import Drawn, Screen
from rendering.words import Words
from rules import GAMES, Refusal
from rules.boxes import BadBox
from rules.boxes.problems import IgnoredRow
from rules.registry import form_of
from rules.saving import pack

T = TypeVar("T")

OURS = "ours"  # In a payload, where another box has its mark.


async def hand_out(context: Context, request: Request) -> Private:
    game, say = one_of(list(GAMES), request.subject), context.say
    box = await _in_use(context, game)
    screen = screens.handed_out(say, game, own=bool(form_of(game).mark(box)))
    workbook = await _in_worker(context, _write, game, box, say.locale)
    return Private(screen, document=Attachment(f"{game}.xlsx", workbook))


async def restore(context: Context, request: Request) -> Private:
    game = _managed_game(context, request)
    return await _propose(context, game, form_of(game).standard)


async def apply(context: Context, request: Request) -> Private:
    game = _managed_game(context, request)
    if not await context.store.boxes.adopt(context.place.community, game, request.argument):
        raise Refusal("box-superseded")
    return Private(screens.applied(context.say, game))


def _managed_game(context: Context, request: Request) -> str:
    if not context.person.manager:
        raise Refusal("box-needs-manager")
    return one_of(list(GAMES), request.subject)


async def upload(context: Context, file: Upload) -> Private:
    content, current = await _download(file), await _in_use(context, file.game)
    question = file.game, content, current, context.say.locale
    try:
        workers = context.services.workers
        read = await within_limits(workers, _read, *question, owner=context.person.id)
    except BadBox as bad:
        return _refusal(bad, context.say.locale)
    if isinstance(read, Private):
        return read
    return await _propose(context, file.game, *read)


async def _download(file: Upload) -> bytes:
    if file.size > MOST_BYTES:
        raise Refusal("box-too-big", megabytes=MOST_BYTES // MEGABYTE)
    try:
        return await file.download()
    except Undelivered:
        raise Refusal("box-download-failed") from None


async def _propose(
    context: Context, game: str, box: Any, ignored: Sequence[IgnoredRow] = ()
) -> Private:
    """Anyone may see what a file would change; only a manager is offered the button."""
    current = await _in_use(context, game)
    if box == current:
        return Private(screens.unchanged(context.say, ignored))
    mark = None
    if context.person.manager:
        mark = form_of(game).mark(box) or OURS
        saved = None if mark == OURS else pack(box)
        await context.store.boxes.propose(context.place.community, game, mark, saved)
    key = secrets.token_hex(8)
    draw = partial(
        _in_worker, context, _preview, game, current, box, ignored, mark, key, context.say.locale
    )
    return Private((await context.services.previews.get(key, draw))[0])


async def turn_page(context: Context, request: Request) -> Private:
    key, _, page = request.argument.partition(".")
    pages = await context.services.previews.get(key, _preview_has_gone)
    return Private(pages[number(page, below=len(pages))])


async def _preview_has_gone() -> list[Screen]:
    raise Refusal("box-preview-gone")


async def _in_use(context: Context, game: str) -> Any:
    return await box_in_use(context.store, context.place.community, game)


async def _in_worker(context: Context, work: Callable[..., T], *arguments: object) -> T:
    workers = context.services.workers
    return await workers.run(work, *arguments, priority=Priority.FILE, owner=context.person.id)


# In a worker


def _write(game: str, box: Any, locale: str) -> bytes:
    return as_workbook(form_of(game), box, locale)


def _read(
    game: str, content: bytes, current: Any, locale: str
) -> tuple[Any, list[IgnoredRow]] | Private:
    """Thousands of problems are slow to put into words, so the worker does that too."""
    try:
        return read_box(form_of(game), content, current, locale)
    except BadBox as bad:
        return _refusal(bad, locale)


def _refusal(bad: BadBox, locale: str) -> Private:
    screen, whole_list = screens.refused(Words(locale), bad.problems)
    document = Attachment("problems.txt", whole_list.encode("utf-8-sig"))
    return Private(screen, document=document if whole_list else None)


def _preview(
    game: str,
    current: Any,
    box: Any,
    ignored: Sequence[IgnoredRow],
    mark: str | None,
    key: str,
    locale: str,
) -> list[Screen]:
    say = Words(locale)
    comparison = reports.compare(form_of(game), current, box, say.locale)
    pages = catalogue.pages(comparison.cards)
    pictures = (PRESENTERS[game].illustrate_box(box, page, say) for page in pages)
    drawn = [Drawn(picture.png(), picture.alt) for picture in pictures]
    return screens.preview(say, game, comparison, ignored, drawn, mark, key)
