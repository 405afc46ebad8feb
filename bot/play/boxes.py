"""/GAME box: hand a server's components out, and preview, propose or apply other ones."""

from collections.abc import Sequence
from typing import Any

from bot.boxes.limits import MEGABYTE, MOST_BYTES, within_limits
from bot.boxes.reading import read_box
from bot.boxes.writing import as_workbook
from bot.play.answers import Private, Public
from bot.play.context import Context
from bot.play.messages import Attachment
from bot.play.outlets import Undelivered
from bot.play.requests import Request, Upload
from bot.store.boxes import Proposal
from bot.store.places import own_community
from bot.store.records import Named
from bot.tables.opening import box_in_use
from bot.workers import Priority
from rendering.boxes import screens
from rendering.presenter import UnknownControl, number, one_of
from rendering.screen import MENU_LENGTH
from rendering.words import Words
from rules import GAMES, Refusal
from rules.boxes import BadBox
from rules.boxes.problems import IgnoredRow
from rules.registry import form_of
from rules.saving import pack

OURS = "ours"  # In a payload, where another box has its mark.
MOST_PAGES = 100


def game_of(request: Request) -> str:
    return one_of([name for name, game in GAMES.items() if game.form], request.subject)


async def in_use(context: Context, game: str) -> Any:
    return await box_in_use(context.store, context.place.community, game)


async def hand_out(context: Context, request: Request) -> Private:
    game, say, person, store = game_of(request), context.say, context.person, context.store
    box, draft = await in_use(context, game), await store.boxes.draft(person.id, game)
    awaiting = await store.boxes.awaiting(context.place.community, game, MENU_LENGTH)
    is_own = bool(form_of(game).mark(box))
    screen = screens.handed_out(say, game, awaiting, own=is_own, has_draft=any(draft))
    workbook = await context.services.workers.run(
        _write, game, box, say.locale, priority=Priority.FILE, owner=person.id
    )
    return Private(screen, document=Attachment(f"{game}.xlsx", workbook))


async def restore(context: Context, request: Request) -> Private:
    _require_manager(context)
    game = game_of(request)
    return await preview(context, game, form_of(game).standard)


async def apply(context: Context, request: Request) -> Private:
    _require_manager(context)
    game, proposal = await _proposal(context, request)
    await context.store.boxes.adopt(context.place.community, game, proposal)
    return Private(screens.applied(context.say, game))


async def decline(context: Context, request: Request) -> Private:
    _require_manager(context)
    await context.store.boxes.decline(context.place.community, game_of(request), request.argument)
    return context.tell("box-declined")


async def keep_for_oneself(context: Context, request: Request) -> Private:
    game, proposal = await _proposal(context, request)
    await context.store.boxes.adopt(own_community(context.person.id), game, proposal)
    return Private(screens.applied(context.say, game, "box-kept"), keeps_panel=True)


async def propose(context: Context, request: Request) -> Public | Private:
    """Where the channel cannot be told, managers still find it under /GAME box."""
    context.require_company()
    game, proposal = await _proposal(context, request)
    await _store(context, game, proposal, is_sent=True)
    if context.venue.lacking or not context.venue.can_write:
        return Private(screens.applied(context.say, game, "box-proposed-quietly"))
    say = await context.public_words()
    return Public(screens.proposed(say, game, context.person.name, proposal.mark))


def _require_manager(context: Context) -> None:
    if not context.person.manager:
        raise Refusal("box-needs-manager")


async def upload(context: Context, file: Upload) -> Private:
    content, current = await _download(file), await in_use(context, file.game)
    question = file.game, content, current, context.say.locale
    try:
        workers = context.services.workers
        read = await within_limits(workers, _read, *question, owner=context.person.id)
    except BadBox as bad:
        return _refusal(bad, context.say.locale)
    if isinstance(read, Private):
        return read
    return await preview(context, file.game, *read)


async def _download(file: Upload) -> bytes:
    if file.size > MOST_BYTES:
        raise Refusal("box-too-big", megabytes=MOST_BYTES // MEGABYTE)
    try:
        return await file.download()
    except Undelivered:
        raise Refusal("box-download-failed") from None


async def preview(
    context: Context, game: str, box: Any, ignored: Sequence[IgnoredRow] = ()
) -> Private:
    """The box is stored as shown, so that its buttons apply nothing else."""
    if box == await in_use(context, game):
        return Private(screens.unchanged(context.say, ignored))
    mark = form_of(game).mark(box)
    proposal = Proposal(mark, pack(box)) if mark else Proposal(OURS, None)
    await _store(context, game, proposal, is_sent=False)
    return await _page(context, game, proposal, 0, ignored)


async def turn_page(context: Context, request: Request) -> Private:
    if len(request.payload) != 3:
        raise UnknownControl
    game, proposal = await _proposal(context, request)
    return await _page(context, game, proposal, number(request.payload[1], MOST_PAGES))


async def _page(
    context: Context, game: str, proposal: Proposal, page: int, ignored: Sequence[IgnoredRow] = ()
) -> Private:
    box = GAMES[game].codec.load_box(proposal.box) if proposal.box else form_of(game).standard
    if box == (current := await in_use(context, game)):
        return Private(screens.unchanged(context.say, ignored))
    shown = screens.Preview(game, current, box, proposal.mark, proposal.author, ignored)
    manages, is_shared = context.person.manager, not context.place.is_personal
    screen = screens.preview(context.say, shown, page, is_manager=manages, is_shared=is_shared)
    return Private(screen)


async def _proposal(context: Context, request: Request) -> tuple[str, Proposal]:
    game, mark = game_of(request), request.payload[-1]
    if not (proposal := await context.store.boxes.proposal(context.place.community, game, mark)):
        raise Refusal("box-superseded", game=context.say.command(game))
    return game, proposal


async def _store(context: Context, game: str, proposal: Proposal, *, is_sent: bool) -> None:
    author = Named(context.person.id, context.person.name)
    await context.store.boxes.propose(
        context.place.community, game, author, proposal, is_sent=is_sent
    )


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
