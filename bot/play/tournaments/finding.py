"""Which tournament a request is about."""

from bot.play.context import Context
from bot.play.requests import Request
from bot.store.tournaments import Tournament
from rules import Refusal

MOST_READ = 50


async def find(context: Context, request: Request) -> Tournament:
    """A command means the tournament of this channel or thread, or else the server's only one."""
    guild, here, store = context.require_server(), context.venue.channel, context.store.tournaments
    if request.subject:
        if not (named := await store.load(request.subject)) or named.guild != guild:
            raise Refusal("tournament-none")
        return named
    known = [t for t in await store.latest_on(guild, MOST_READ) if may_see(context, t)]
    for tournament in known:
        threads = (f.report.thread for round_ in tournament.rounds for f in round_.fixtures)
        if here == tournament.channel or here in threads:
            return tournament
    if not known:
        raise Refusal("tournament-none")
    if sum(not tournament.is_over for tournament in known) > 1:
        raise Refusal("tournament-which")
    return known[0]


def may_see(context: Context, tournament: Tournament) -> bool:
    """A private channel's tournament stays private. Its own people can always see it."""
    person, venue = context.person.id, context.venue
    is_theirs = person == tournament.organiser or tournament.number_of(person) is not None
    return is_theirs or venue.channel == tournament.channel or venue.can_see(tournament.channel)
