"""What an organiser does."""

from functools import partial

from bot.play.answers import AcrossTables, Private
from bot.play.context import Context
from bot.play.requests import LARGEST_ID, Request, TournamentRequest
from bot.play.tournaments.finding import find
from bot.store import Table
from bot.store.records import ClockSetting
from bot.store.tournaments import Tournament
from bot.tables import opening, rulings
from bot.tables.timing import DAY, HOUR, MINUTE
from bot.tables.tournaments import delays, entries, keeping, pairing
from rendering.presenter import number, one_of
from rendering.scene import plain
from rendering.tournaments import screens
from rules import GAMES, Refusal

# A game of Les Tavernes waits for someone up to about 64 times in a row.
ROUND_LENGTHS: dict[ClockSetting, float] = {"5m": 5 * HOUR, "1d": 45 * DAY, "3d": 90 * DAY}
SHORTEST_ROUND, LONGEST_WAIT = 10 * MINUTE, 90 * DAY


def sizes_by_game() -> dict[str, list[int]]:
    """Give the games that can have a tournament, each with its table sizes."""
    rivals = (game for game in GAMES.values() if not game.cooperative)
    sizes = {game.name: [n for n in pairing.SIZES if n in game.seat_counts] for game in rivals}
    return {game: possible for game, possible in sizes.items() if possible}


async def create(context: Context, request: TournamentRequest) -> Private:
    guild, venue, now = _require_organiser(context), context.venue, context.tables.clock()
    if venue.threads == "no":
        raise Refusal("tournament-needs-threads")
    require_threads(context)
    say, games = await context.public_words(), sizes_by_game()
    game = one_of(list(games), request.game or next(iter(games), ""))
    if (size := request.table_size or games[game][-1]) not in games[game]:
        raise Refusal("tournament-bad-size", size=size)
    clock = one_of(list(ROUND_LENGTHS), request.clock)
    name = " ".join(request.name.split())
    tournament = Tournament(
        id=opening.new_id(),
        guild=guild,
        channel=venue.channel,
        organiser=context.person.id,
        name=name if plain(name) else screens.default_name(say, game),
        game=game,
        locale=say.locale,
        round_count=request.rounds,
        table_size=size,
        clock=clock,
        round_length=_round_length(request.deadline) if request.deadline else ROUND_LENGTHS[clock],
        begins_at=_beginning(request.begins or ("30m" if clock == "5m" else "1d"), now),
    )
    await keeping.create(context.tables, tournament)
    date, when = (f"<t:{tournament.begins_at:.0f}:{style}>" for style in "FR")
    return context.tell("tournament-done.create", date=date, when=when)


def _beginning(typed: str, now: float) -> float:
    if delays.looks_like_a_time_of_day(typed):
        raise Refusal("tournament-time-of-day", typed=plain(typed))
    if (time := delays.read_time(typed, now)) is None:
        raise Refusal("tournament-bad-time", typed=plain(typed))
    if not now < time <= now + LONGEST_WAIT:
        raise Refusal("tournament-time-out-of-range", days=LONGEST_WAIT // DAY)
    return time


def _round_length(typed: str) -> float:
    length = delays.read_delay(typed)
    if length is None or not SHORTEST_ROUND <= length <= LONGEST_WAIT:
        limits = {"minutes": SHORTEST_ROUND // MINUTE, "days": LONGEST_WAIT // DAY}
        raise Refusal("tournament-bad-deadline", typed=plain(typed), **limits)
    return length


def require_threads(context: Context) -> None:
    context.require_permissions()
    if context.venue.threads not in ("yes", "no"):
        raise Refusal(f"tournament-lacks.{context.venue.threads}")


async def begin(context: Context, request: Request) -> Private:
    tournament = await _organised(context, request)
    if tournament.channel == context.venue.channel:
        require_threads(context)
    now = context.tables.clock()
    begun = await keeping.amend(context.tables, tournament.id, partial(entries.begin, now=now))
    return context.tell("tournament-done.begin", count=len(begun.players), rounds=begun.round_count)


async def remove(context: Context, request: Request) -> Private:
    tournament, person = await _organised(context, request), number(request.argument, LARGEST_ID)
    without = partial(entries.remove, person=person, by=context.person.id)
    await keeping.amend(context.tables, tournament.id, without)
    return context.tell("tournament-done.remove")


async def ask_to_correct(context: Context, request: Request) -> Private | AcrossTables:
    """A correction can be corrected, but a game that it has ended cannot be resumed."""
    tournament = await _organised(context, request)
    table, first = await _correction(context, tournament, request)
    if table.status != "running":
        return await correct(context, request)
    async with context.tables.visit(table.id, table.place.key, context.person) as visit:
        _, [winner, *_] = await rulings.ruling_for(context.store, visit, first)
    details = request.payload[1:]
    return Private(screens.question(context.say, tournament.id, winner.name, "correct", *details))


async def correct(context: Context, request: Request) -> AcrossTables:
    """This is a table's own ruling, made from anywhere: its thread may be gone."""
    table, first = await _correction(context, await _organised(context, request), request)
    async with context.tables.visit(table.id, table.place.key, context.person) as visit:
        await rulings.rule(context.store, visit, first)
    return AcrossTables([table.id], context.tell("tournament-done.correct"))


async def _correction(
    context: Context, tournament: Tournament, request: Request
) -> tuple[Table, list[int]]:
    """The request names a winner, a round, and perhaps those who come next."""
    winner, _, rest = request.argument.partition(".")
    wanted, *runners_up = rest.split(".")
    round_number = number(wanted, LARGEST_ID)
    first = [number(person, LARGEST_ID) for person in (winner, *runners_up)]
    rounds = tournament.rounds[round_number - 1 : round_number]
    players = [tournament.number_of(person) for person in first]
    if not (theirs := [f for round_ in rounds for f in round_.fixtures if players[0] in f.players]):
        raise Refusal("tournament-no-table", round=round_number)
    if len(set(players) & set(theirs[0].players)) < len(players):
        raise Refusal("tournament-bad-places")
    if not (snapshot := await context.store.load(theirs[0].table_id)):
        raise Refusal("tournament-table-gone")
    return snapshot.table, first


async def ask_to_end(context: Context, request: Request) -> Private:
    entries.require_not_over(tournament := await _organised(context, request))
    question = screens.question(context.say, tournament.id, tournament.name, "end")
    if tournament.is_at_a_table(context.person.id):
        question = screens.with_concession(question, context.say)
    return Private(question)


async def end(context: Context, request: Request) -> Private:
    stopped = partial(entries.stop_by, organiser=context.person.id)
    await keeping.amend(context.tables, (await _organised(context, request)).id, stopped)
    return context.tell("tournament-done.end")


async def _organised(context: Context, request: Request) -> Tournament:
    _require_organiser(context)
    return await find(context, request)


def _require_organiser(context: Context) -> int:
    guild = context.require_server()
    if not (context.person.moderator or context.person.runs_events):
        raise Refusal("tournament-organisers-only")
    return guild
