"""/GAME box: hand a server's components out as a workbook, and take an edited one back."""

import asyncio
from typing import Any

from bot.play.messages import Attachment
from bot.play.outlets import Undelivered
from bot.play.requests import Answer, Request, Upload, told
from bot.store import Store
from bot.tables import Person, Venue
from bot.tables.opening import box_in_use
from bot.workers import Workers
from rendering import PRESENTERS, box_screens, boxes
from rendering.presenter import UnknownControl
from rendering.words import Words
from rules import GAMES, Refusal
from rules.saving import pack
from rules.sheets import BadBox
from rules.sheets.limits import MOST_BYTES

OURS = "ours"  # In a payload, where another box has its mark.


async def manage(store: Store, person: Person, venue: Venue, request: Request) -> Answer:
    game = request.subject
    if not request.payload:
        return await _hand_out(store, person, venue, game)
    if not person.manager:
        raise Refusal("box-needs-manager")
    match request.payload:
        case ["restore"]:
            return await _propose(store, person, venue, game, GAMES[game].form.standard)
        case ["apply", mark]:
            if not await store.boxes.adopt(venue.community, game, mark):
                raise Refusal("box-superseded")
            return told(person.locale, "box-applied", title=Words(person.locale)(f"{game}-title"))
    raise UnknownControl


async def _hand_out(store: Store, person: Person, venue: Venue, game: str) -> Answer:
    form, say = GAMES[game].form, Words(person.locale)
    box = await box_in_use(store, venue, game)
    workbook = await asyncio.to_thread(boxes.workbook, form, box, say.locale)
    screen = box_screens.handed_out(say, game, own=bool(form.mark(box)))
    return Answer(screen, document=Attachment(f"{game}.xlsx", workbook))


async def download(file: Upload) -> bytes:
    if file.size > MOST_BYTES:
        raise Refusal("box-too-big", megabytes=MOST_BYTES // 10**6)
    try:
        return await file.download()
    except Undelivered:
        raise Refusal("box-download-failed") from None


async def upload(
    store: Store, workers: Workers, person: Person, venue: Venue, game: str, content: bytes
) -> Answer:
    say = Words(person.locale)
    try:
        box = await workers.run(_read, game, content, say.locale)
    except BadBox as bad:
        screen, whole_list = await asyncio.to_thread(box_screens.refused, say, bad.problems)
        document = Attachment("problems.txt", whole_list.encode("utf-8-sig"))
        return Answer(screen, document=document if whole_list else None)
    return await _propose(store, person, venue, game, box)


def _read(game: str, content: bytes, locale: str) -> Any:
    return GAMES[game].form.read(content, locale)


async def _propose(store: Store, person: Person, venue: Venue, game: str, box: Any) -> Answer:
    """Anyone may see what a file would change; only a manager is offered the button."""
    form, say = GAMES[game].form, Words(person.locale)
    current = await box_in_use(store, venue, game)
    if box == current:
        raise Refusal("box-unchanged")
    mark = None
    if person.manager:
        mark = form.mark(box) or OURS
        await store.boxes.propose(venue.community, game, mark, None if mark == OURS else pack(box))
    comparison = boxes.compare(form, current, box, say.locale)
    picture = PRESENTERS[game].illustrate_box(box, comparison.cards, say)
    return Answer(box_screens.preview(say, game, comparison, picture, mark))
