"""/GAME box: hand a server's components out as a workbook, and take an edited one back."""

from collections.abc import Sequence
from typing import Any

from bot.boxes.limits import MEGABYTE, MOST_BYTES, within_limits
from bot.boxes.reading import read_box
from bot.boxes.writing import as_workbook
from bot.play.messages import Attachment
from bot.play.outlets import Undelivered
from bot.play.requests import Answer, Request, Upload, told
from bot.store import Store
from bot.tables import Person, Venue
from bot.tables.opening import box_in_use
from bot.workers import Priority, Workers
from rendering import PRESENTERS, box_screens, boxes
from rendering.presenter import UnknownControl
from rendering.screen import Drawn, Screen
from rendering.words import Words
from rules import Refusal
from rules.boxes import BadBox
from rules.boxes.problems import IgnoredRow
from rules.registry import form_of
from rules.saving import pack

OURS = "ours"  # In a payload, where another box has its mark.


async def manage(
    store: Store, workers: Workers, person: Person, venue: Venue, request: Request
) -> Answer:
    game = request.subject
    if not request.payload:
        return await _hand_out(store, workers, person, venue, game)
    if not person.manager:
        raise Refusal("box-needs-manager")
    match request.payload:
        case ["restore"]:
            return await _propose(store, workers, person, venue, game, form_of(game).standard)
        case ["apply", mark]:
            if not await store.boxes.adopt(venue.community(person.id), game, mark):
                raise Refusal("box-superseded")
            return told(person.locale, "box-applied", title=Words(person.locale)(f"{game}-title"))
    raise UnknownControl


async def _hand_out(
    store: Store, workers: Workers, person: Person, venue: Venue, game: str
) -> Answer:
    box, say = await box_in_use(store, venue.community(person.id), game), Words(person.locale)
    workbook = await workers.run(
        _write, game, box, say.locale, priority=Priority.FILE, owner=person.id
    )
    screen = box_screens.handed_out(say, game, own=bool(form_of(game).mark(box)))
    return Answer(screen, document=Attachment(f"{game}.xlsx", workbook))


async def download(file: Upload) -> bytes:
    if file.size > MOST_BYTES:
        raise Refusal("box-too-big", megabytes=MOST_BYTES // MEGABYTE)
    try:
        return await file.download()
    except Undelivered:
        raise Refusal("box-download-failed") from None


async def upload(
    store: Store, workers: Workers, person: Person, venue: Venue, game: str, content: bytes
) -> Answer:
    locale = Words(person.locale).locale
    current = await box_in_use(store, venue.community(person.id), game)
    try:
        read = await within_limits(workers, _read, game, content, current, locale, owner=person.id)
    except BadBox as bad:
        return _refusal(bad, locale)
    if isinstance(read, Answer):
        return read
    return await _propose(store, workers, person, venue, game, *read)


async def _propose(
    store: Store,
    workers: Workers,
    person: Person,
    venue: Venue,
    game: str,
    box: Any,
    ignored: Sequence[IgnoredRow] = (),
) -> Answer:
    """Anyone may see what a file would change; only a manager is offered the button."""
    current = await box_in_use(store, venue.community(person.id), game)
    if box == current:
        return Answer(box_screens.unchanged(Words(person.locale), ignored))
    mark = None
    if person.manager:
        mark = form_of(game).mark(box) or OURS
        await store.boxes.propose(
            venue.community(person.id), game, mark, None if mark == OURS else pack(box)
        )
    change = game, current, box, ignored, mark, person.locale
    return Answer(await workers.run(_preview, *change, priority=Priority.FILE, owner=person.id))


# In a worker


def _write(game: str, box: Any, locale: str) -> bytes:
    return as_workbook(form_of(game), box, locale)


def _read(
    game: str, content: bytes, current: Any, locale: str
) -> tuple[Any, list[IgnoredRow]] | Answer:
    """Thousands of problems are slow to put into words, so the worker does that too."""
    try:
        return read_box(form_of(game), content, current, locale)
    except BadBox as bad:
        return _refusal(bad, locale)


def _refusal(bad: BadBox, locale: str) -> Answer:
    screen, whole_list = box_screens.refused(Words(locale), bad.problems)
    document = Attachment("problems.txt", whole_list.encode("utf-8-sig"))
    return Answer(screen, document=document if whole_list else None)


def _preview(
    game: str, current: Any, box: Any, ignored: Sequence[IgnoredRow], mark: str | None, locale: str
) -> Screen:
    say = Words(locale)
    comparison = boxes.compare(form_of(game), current, box, say.locale)
    picture = PRESENTERS[game].illustrate_box(box, comparison.cards, say)
    return box_screens.preview(
        say, game, comparison, ignored, Drawn(picture.png(), picture.alt), mark
    )
