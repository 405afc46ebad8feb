"""Every request, with its handler and its cost. A new verb is one row."""

from collections.abc import Awaitable, Callable
from enum import Flag, auto
from typing import Any, NamedTuple

from bot.play import album, box_drafts, boxes, daily, new_game, personal, setup, status, teaching
from bot.play.answers import Answer
from bot.play.context import Context
from bot.play.requests import (
    AnyRequest,
    DailyRequest,
    Invitation,
    Request,
    StartRequest,
    StatsRequest,
    TournamentRequest,
    Upload,
)
from bot.play.review import replays, reviews
from bot.play.standings import export, leaderboard, statistics
from bot.play.table import clock, ending, hints, joining, log, moves, seats, starting
from bot.play.tournaments import organising, playing
from rendering import notices
from rendering.presenter import UnknownControl
from rendering.screen import Screen
from rendering.verbs import Verb
from rendering.words import Words

Handler = Callable[[Context, Any], Awaitable[Answer]]


class Cost(Flag):
    LIGHT = 0
    HEAVY = auto()  # It takes much work, or posts for all to see, so each person gets few.
    SLOW = auto()  # It waits for a worker, and takes no place from the presses meanwhile.


async def _unknown(context: Context, request: AnyRequest) -> Answer:
    raise UnknownControl


class Route(NamedTuple):
    handler: Handler = _unknown
    cost: Cost = Cost.LIGHT
    in_daily: Handler = _unknown  # It takes the presses at a daily's table.
    opens_form: bool = False  # A form cannot follow a deferral, so its answer is waited for.

    def meanwhile(self, locale: str) -> Screen | None:
        """A costly request shows this while its answer is awaited."""
        return notices.sentence(Words(locale), "working") if self.cost else None


# A key is a table's verb; another scope, with or without its first word; or a request's type.
ROUTES: dict[object, Route] = {
    # Starting
    StartRequest: Route(starting.start),
    Verb.NEW_GAME: Route(new_game.choose_game),
    ("new", "open"): Route(new_game.open_form, opens_form=True),
    ("new", "send"): Route(new_game.start),
    Verb.REPLACE: Route(starting.replace_idle),
    Verb.CARRY_ON: Route(starting.carry_on),
    Verb.REMATCH: Route(starting.rematch),
    Verb.SAME_DEAL: Route(starting.rematch, in_daily=daily.practise),
    Verb.BOARD: Route(starting.bring_board_back, in_daily=daily.board),
    # Playing
    ("play",): Route(moves.play, in_daily=daily.play),
    Verb.UNDO: Route(seats.undo, in_daily=daily.undo),
    Verb.HINT: Route(hints.hint, Cost.SLOW),
    Verb.PLAY_HINT: Route(hints.hint, Cost.SLOW),
    # Seats and settings
    Verb.MENU: Route(seats.menu),
    Verb.JOIN: Route(joining.join),
    Verb.JOIN_FROM_CARD: Route(joining.join_from_card),
    Verb.ADMIT: Route(joining.admit),
    Invitation: Route(joining.invite, Cost.HEAVY),
    Verb.BORROW: Route(seats.borrow),
    Verb.COMPUTER: Route(seats.add_computer),
    Verb.SWITCH: Route(seats.switch),
    Verb.OPEN: Route(seats.open_or_close),
    Verb.CLOSE: Route(seats.open_or_close),
    Verb.LEAVE: Route(seats.leave),
    Verb.FREE: Route(seats.free),
    Verb.HINTS: Route(seats.switch_hints),
    Verb.LANGUAGE: Route(seats.set_language),
    # Ending
    Verb.ASK_TO_END: Route(ending.ask_to_end),
    Verb.END: Route(ending.end),
    Verb.AGREE_TO_END: Route(ending.end),
    Verb.PLAY_ON: Route(ending.play_on),
    Verb.ASK_TO_CONCEDE: Route(ending.ask_to_concede),
    Verb.CONCEDE: Route(ending.concede),
    Verb.ASK_TO_RULE: Route(ending.ask_to_rule),
    Verb.RULE: Route(ending.rule, Cost.HEAVY),
    # The clock
    Verb.CLAIM: Route(clock.claim),
    Verb.PAUSE: Route(clock.pause),
    Verb.UNPAUSE: Route(clock.unpause),
    # Looking back
    Verb.LOG: Route(log.page, in_daily=daily.log_page),
    Verb.MISSED: Route(log.missed),
    Verb.REPLAY: Route(replays.replay, Cost.HEAVY | Cost.SLOW),
    Verb.REVIEW: Route(reviews.show, in_daily=reviews.show),
    StatsRequest: Route(statistics.show),
    Verb.LEADERBOARD: Route(leaderboard.show, Cost.HEAVY),
    ("ranks",): Route(leaderboard.page),
    Verb.EXPORT: Route(export.download, Cost.HEAVY | Cost.SLOW),
    # The daily
    DailyRequest: Route(daily.resume, Cost.SLOW),
    Verb.TODAYS_DEAL: Route(cost=Cost.SLOW, in_daily=daily.todays_deal),
    Verb.OWN_RESULT: Route(in_daily=daily.own_result),
    Verb.SHARE: Route(cost=Cost.HEAVY, in_daily=daily.share),
    # Tournaments
    TournamentRequest: Route(organising.create, Cost.HEAVY),
    ("tournament", "begin"): Route(organising.begin),
    ("tournament", "remove"): Route(organising.remove),
    ("tournament", "correcting"): Route(organising.ask_to_correct, Cost.HEAVY),
    ("tournament", "correct"): Route(organising.correct, Cost.HEAVY),
    ("tournament", "ending"): Route(organising.ask_to_end),
    ("tournament", "end"): Route(organising.end),
    ("tournament", "join"): Route(playing.join),
    ("tournament", "leave"): Route(playing.leave),
    ("tournament", "withdraw"): Route(playing.withdraw),
    ("tournament", "standings"): Route(playing.standings),
    ("tournament", "list"): Route(playing.list_all),
    ("tournament", "pick"): Route(playing.pick),
    ("tournament", "export"): Route(playing.export, Cost.HEAVY),
    # Learning
    Verb.HELP: Route(teaching.help_page),
    Verb.PRIVACY: Route(teaching.privacy_page),
    ("rules",): Route(teaching.rules),
    ("learn",): Route(teaching.lesson),
    # A person's own
    Verb.MINE: Route(personal.list_tables),
    Verb.MUTE: Route(personal.set_reminders),
    Verb.UNMUTE: Route(personal.set_reminders),
    Verb.ASK_TO_FORGET: Route(personal.ask_to_forget),
    ("me", "album"): Route(album.show),
    ("me", "sure"): Route(personal.forget, Cost.HEAVY),
    ("status",): Route(status.show),
    # A server's own
    ("setup",): Route(setup.panel),
    ("box", ""): Route(boxes.hand_out, Cost.HEAVY | Cost.SLOW),
    ("box", "restore"): Route(boxes.restore),
    ("box", "page"): Route(boxes.turn_page),
    ("box", "apply"): Route(boxes.apply),
    ("box", "propose"): Route(boxes.propose, Cost.HEAVY),
    ("box", "decline"): Route(boxes.decline),
    ("box", "keep"): Route(boxes.keep_for_oneself),
    ("box", "draft"): Route(box_drafts.overview),
    ("box", "card"): Route(box_drafts.show_card),
    ("box", "form"): Route(box_drafts.open_form, opens_form=True),
    ("box", "replace"): Route(box_drafts.open_form, opens_form=True),
    ("box", "send"): Route(box_drafts.send_form),
    ("box", "remove"): Route(box_drafts.remove_card),
    ("box", "preview"): Route(box_drafts.preview),
    ("box", "discard"): Route(box_drafts.discard),
    Upload: Route(boxes.upload, Cost.HEAVY | Cost.SLOW),
}


def route_of(request: AnyRequest) -> Route:
    if not isinstance(request, Request):
        return ROUTES[type(request)]
    word = request.payload[0] if request.payload else ""
    if request.scope == "table":
        return ROUTES.get(word, Route())
    return ROUTES.get((request.scope, word)) or ROUTES.get((request.scope,), Route())
