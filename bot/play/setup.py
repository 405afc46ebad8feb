"""/table setup: a server's settings, for those who manage it."""

from bot.play.requests import Answer, Request
from bot.store import Store
from bot.tables import Person, Venue
from rendering import notices
from rendering.presenter import UnknownControl
from rendering.words import Words
from rules import Refusal


async def public_words(store: Store, person: Person, venue: Venue) -> Words:
    """For what the whole channel reads: the server's language if it has one, or else theirs."""
    return Words((await store.settings.of(venue.guild)).locale or person.locale)


async def panel(store: Store, person: Person, venue: Venue, request: Request) -> Answer:
    if venue.guild is None:
        raise Refusal("servers-only")
    if not person.manager:
        raise Refusal("setup-needs-manager")
    before = setup = await store.settings.of(venue.guild)
    match request.payload:
        case []:
            pass
        case ["language", "en" | "fr" | "auto" as locale]:
            setup = setup._replace(locale="" if locale == "auto" else locale)
        case ["threads", "always" | "busy" as when]:
            setup = setup._replace(always_threads=when == "always")
        case _:
            raise UnknownControl
    if setup != before:
        await store.settings.save(venue.guild, setup)
    say = Words(person.locale)
    screen = notices.setup(say, setup.locale or "auto", always_threads=setup.always_threads)
    if venue.threads not in ("yes", "no"):
        screen = screen.under(say(f"cannot-open-thread.{venue.threads}"))
    return Answer(screen)
