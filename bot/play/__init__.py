"""What people can do, in plain Python: from a person, a venue and a request to an answer."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import assert_never

from bot.limits import Limits
from bot.play import (
    boxes,
    daily,
    ending,
    failures,
    history,
    joining,
    leaderboard,
    moves,
    personal,
    seats,
    setup,
    starting,
    teaching,
)
from bot.play.daily import DailyRequest
from bot.play.hints import Hints
from bot.play.history import StatsRequest
from bot.play.joining import Invitation
from bot.play.requests import Answer, Request, Upload
from bot.play.review import Reviews
from bot.play.starting import StartRequest
from bot.tables import Person, Tables, Venue
from bot.tables.dailies import Dealer, own_venue
from bot.workers import Workers
from rendering import PRESENTERS
from rendering.presenter import UnknownControl, one_of
from rendering.screen import Screen
from rendering.verbs import Verb
from rendering.words import Words

__all__ = ["Answer", "AnyRequest", "Person", "Request", "UseCases", "Venue"]

AnyRequest = Request | StartRequest | DailyRequest | StatsRequest | Upload | Invitation


@dataclass
class UseCases:
    tables: Tables
    workers: Workers
    limits: Limits
    dealer: Dealer

    def __post_init__(self) -> None:
        self._hints = Hints(self.tables, self.workers)
        self._reviews = Reviews(self.tables, self.workers)

    async def answer(self, person: Person, venue: Venue, request: AnyRequest) -> Answer:
        """A refusal or a failure is an answer too."""
        try:
            self.limits.presses.spend(person.id)
            if _is_heavy(request):
                self.limits.heavy_commands.spend(person.id)
            # Fetched first, so that waiting for Discord takes nobody's place.
            content = await boxes.download(request) if isinstance(request, Upload) else b""
            with self._admit(person, venue, request):
                match request:
                    case StartRequest():
                        return await starting.start(self.tables, person, venue, request)
                    case DailyRequest(game):
                        return await daily.resume(self.tables, self.dealer, person, venue, game)
                    case StatsRequest(member):
                        return await history.statistics(self.tables.store, person, venue, member)
                    case Invitation():
                        return await joining.invite(self.tables, person, venue, request)
                    case Upload(game):
                        store = self.tables.store
                        return await boxes.upload(store, self.workers, person, venue, game, content)
                return await self._by_scope(person, venue, request)
        except Exception as error:
            return Answer(Screen(failures.explain(error, Words(person.locale), venue)), apart=True)

    def _admit(
        self, person: Person, venue: Venue, request: AnyRequest
    ) -> AbstractContextManager[None]:
        if _needs_a_worker(request):
            return self.limits.capacity.admit_slow(person.id)
        return self.limits.capacity.admit(person.id, venue.channel)

    async def _by_scope(self, person: Person, venue: Venue, request: Request) -> Answer:
        if daily.is_about_a_daily(request):
            if request.payload[0] != Verb.REVIEW:
                return await daily.press(self.tables, self.dealer, person, venue, request)
            venue = own_venue(venue, person)
        about_a_game = request.subject in PRESENTERS
        match request.scope:
            case "play":
                return await moves.play(self.tables, person, venue, request)
            case "table":
                return await self._by_verb(person, venue, request)
            case "me" if (request.subject, request.payload) == ("forget", ("sure",)):
                return await personal.forget(self.tables, person)
            case "setup":
                return await setup.panel(self.tables.store, person, venue, request)
            case "learn" if about_a_game:
                return await teaching.lesson(self.tables, person, venue, request)
            case "rules" if about_a_game:
                return teaching.rules(person, request)
            case "box" if about_a_game:
                return await boxes.manage(self.tables.store, self.workers, person, venue, request)
        raise UnknownControl

    async def _by_verb(self, person: Person, venue: Venue, request: Request) -> Answer:
        tables, workers = self.tables, self.workers
        verbs: Sequence[Verb] = list(Verb)
        match verb := one_of(verbs, request.payload[0]):
            case (
                Verb.JOIN
                | Verb.BORROW
                | Verb.SWITCH
                | Verb.OPEN
                | Verb.CLOSE
                | Verb.LEAVE
                | Verb.FREE
                | Verb.COMPUTER
                | Verb.HINTS
                | Verb.LANGUAGE
                | Verb.UNDO
                | Verb.ADMIT
            ):
                return await seats.change(tables, person, venue, request)
            case Verb.ASK_TO_END:
                return await ending.ask_to_end(tables, person, venue)
            case Verb.ASK_TO_CONCEDE:
                return await ending.ask_to_concede(tables, person, venue)
            case Verb.END | Verb.AGREE_TO_END | Verb.PLAY_ON | Verb.CONCEDE:
                return await ending.decide(tables, person, venue, request)
            case Verb.JOIN_FROM_CARD:
                return await joining.join_from_card(tables, person, venue, request)
            case Verb.MISSED:
                return await history.missed(tables, person, venue, request)
            case Verb.MINE:
                return await personal.list_tables(tables.store, person, venue)
            case Verb.MENU:
                return await seats.menu(tables, person, venue, request)
            case Verb.REMATCH | Verb.SAME_DEAL:
                return await starting.rematch(tables, person, venue, request)
            case Verb.REPLACE:
                return await starting.replace_idle(tables, person, venue, request)
            case Verb.BOARD:
                return await starting.bring_board_back(tables, person, venue)
            case Verb.HINT | Verb.PLAY_HINT:
                return await self._hints.answer(person, venue, request)
            case Verb.HELP:
                return teaching.help_page(person)
            case Verb.LOG:
                return await history.log(tables, person, venue, request)
            case Verb.REPLAY:
                return await history.replay(tables, workers, person, venue, request)
            case Verb.REVIEW:
                return await self._reviews.answer(person, venue, request)
            case Verb.LEADERBOARD:
                return await leaderboard.show(tables, person, venue, request)
            case Verb.SHARE | Verb.TODAYS_DEAL:  # Only a daily has them.
                raise UnknownControl
            case Verb.MUTE | Verb.UNMUTE:
                return await personal.set_reminders(tables.store, person, verb is Verb.UNMUTE)
            case Verb.ASK_TO_FORGET:
                return personal.ask_to_forget(person)
        assert_never(verb)


def _needs_a_worker(request: AnyRequest) -> bool:
    match request:
        case Request("table", [Verb.HINT | Verb.PLAY_HINT | Verb.REPLAY | Verb.TODAYS_DEAL, *_]):
            return True
        case Request("box", payload):
            return payload[:1] != ("apply",)
        case Request():
            return request.waits
    return isinstance(request, Upload | DailyRequest)


def _is_heavy(request: AnyRequest) -> bool:
    """Whether it costs much work, or posts a message that others will see."""
    match request:
        case Request("table", [Verb.REPLAY | Verb.LEADERBOARD | Verb.SHARE, *_]):
            return True
        case Request("box", []) | Request("me"):
            return True
        case Request():
            return request.waits
    return isinstance(request, Upload | Invitation)
