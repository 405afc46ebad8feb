"""A person's draft of a box, changed one card or value at a time. It is always playable."""

from typing import Any, NamedTuple

from bot.play import boxes
from bot.play.answers import OpenForm, Private
from bot.play.context import Context
from bot.play.requests import Request
from bot.store.boxes import RefusedForm, SavedDraft
from rendering.boxes import drafts as screens
from rendering.boxes import fields, reports
from rules import GAMES, Refusal
from rules.boxes import BadBox, Draft, Problem
from rules.boxes.problems import Spot
from rules.registry import form_of
from rules.saving import pack


class Work(NamedTuple):
    game: str
    in_use: Any
    box: Any  # Until its first change, a draft is the box in use.
    saved: SavedDraft

    def number_of(self, card_id: str) -> int | None:
        """A card is found by its digest if a removal has moved it."""
        ids = screens.card_ids(self.game, self.box)
        alike = (n for n, other in enumerate(ids) if other.endswith(f"-{card_id.split('-')[-1]}"))
        return ids.index(card_id) if card_id in ids else next(alike, None)

    def name_of(self, number: int, locale: str) -> str:
        form = form_of(self.game)
        return reports.name_of(form, form.card_table(self.box, locale)[1 + number])

    def require_card(self, card_id: str) -> int:
        if (number := self.number_of(card_id)) is None:
            raise Refusal("box-card-gone")
        return number


async def overview(context: Context, request: Request, note: str = "") -> Private:
    game, in_use, box, saved = await _work(context, request)
    refused = saved.refused.target if saved.refused else ""
    return Private(screens.overview(context.say, game, in_use, box, refused, note))


async def show_card(context: Context, request: Request) -> Private:
    work = await _work(context, request)
    number = work.require_card(request.argument)
    return Private(screens.card(context.say, work.game, work.in_use, work.box, number))


async def preview(context: Context, request: Request) -> Private:
    work = await _work(context, request)
    return await boxes.preview(context, work.game, work.box)


async def open_form(context: Context, request: Request) -> OpenForm:
    """A replacement starts blank, so that nothing of the old card is left in it by mistake."""
    work, target, say = await _work(context, request), request.argument, context.say
    form, refused = form_of(work.game), work.saved.refused
    typed: fields.Typed = {}
    if refused and refused.target == target:
        typed = refused.typed
    elif cell := form.settings.get(target):
        typed = {"value": str(cell.write(form.values_of(work.box)[target], say.locale))}
    elif target != screens.NEW_CARD:
        card = form.cards_of(work.box)[work.require_card(target)]
        typed = {} if request.payload[0] == "replace" else fields.written(form, card, say)
    name = "" if (number := work.number_of(target)) is None else work.name_of(number, say.locale)
    return OpenForm(screens.form(say, work.game, target, name, typed))


async def send_form(context: Context, request: Request) -> Private:
    work, target, say = await _work(context, request), request.argument, context.say
    form, number = form_of(work.game), work.number_of(target)
    typed = {name: " ".join(texts) for name, texts in request.filled.items()}
    draft = Draft(form, work.box, say.locale)
    if target in form.settings:
        typed = {"value": typed.get("value", "")}
        draft.set_value(target, typed["value"], Spot(field=fields.label(target, say)))
    elif number is not None or target == screens.NEW_CARD:
        draft.add_card(fields.read(form, typed, say), instead_of=number)
    else:
        target = screens.NEW_CARD
        draft.problems.append(Problem("box-card-gone-while-typing"))
    try:
        box = draft.finish()
    except BadBox as bad:
        await _save(context, work.game, work.saved._replace(refused=RefusedForm(target, typed)))
        blames_the_rest = not draft.problems
        return Private(
            screens.refused(say, work.game, bad.problems, target, blames_the_rest=blames_the_rest)
        )

    refused = work.saved.refused
    is_mended = refused and refused.target == target
    await _save(context, work.game, SavedDraft(pack(box), None if is_mended else refused))
    # A game may merge cards that are alike, or drop one that has no copy.
    if target in form.settings or len(form.cards_of(box)) != len(draft.cards):
        return await overview(context, request, screens.saved(say))
    number = len(draft.cards) - 1 if number is None else number
    return Private(screens.card(say, work.game, work.in_use, box, number, screens.saved(say)))


async def remove_card(context: Context, request: Request) -> Private:
    work, say = await _work(context, request), context.say
    form, card_id = form_of(work.game), request.argument.removesuffix(".sure")
    number, draft = work.require_card(card_id), Draft(form, work.box, say.locale)
    name = work.name_of(number, say.locale)
    del draft.cards[number]
    try:
        box = draft.finish()
    except BadBox as bad:
        return Private(screens.refused(say, work.game, bad.problems))
    if request.payload[-1] != "sure":
        return Private(screens.question(say, work.game, "remove", card_id, name=name))
    await _save(context, work.game, work.saved._replace(box=pack(box)))
    return await overview(context, request, screens.removed(say, name))


async def discard(context: Context, request: Request) -> Private:
    game = boxes.game_of(request)
    if request.argument != "sure":
        return Private(screens.question(context.say, game, "discard"))
    await context.store.boxes.discard_draft(context.person.id, game)
    return await overview(context, request)


async def _work(context: Context, request: Request) -> Work:
    game = boxes.game_of(request)
    saved = await context.store.boxes.draft(context.person.id, game)
    in_use = await boxes.in_use(context, game)
    return Work(game, in_use, GAMES[game].codec.load_box(saved.box) if saved.box else in_use, saved)


async def _save(context: Context, game: str, draft: SavedDraft) -> None:
    await context.store.boxes.save_draft(context.person.id, game, draft)
