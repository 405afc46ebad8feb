"""What a tournament has to tell, and to whom."""

from collections.abc import Iterable, Iterator

from bot.store.tournaments import Fixture, Tournament
from bot.tables.tournaments import points
from rendering.screen import Screen
from rendering.table.stakes import match_title
from rendering.tournaments import screens
from rendering.tournaments.facts import Line, Overview, TableLine
from rendering.words import Words


def overview(tournament: Tournament) -> Overview:
    byes = tournament.rounds[-1].byes if tournament.rounds else ()
    return Overview(
        id=tournament.id,
        name=tournament.name,
        game=tournament.game,
        status=tournament.status,
        begins_at=tournament.begins_at,
        round=len(tournament.rounds),
        round_count=tournament.round_count,
        round_length=tournament.round_length,
        table_size=tournament.table_size,
        clock=tournament.clock,
        lines=list(lines_of(tournament).values()),
        under_way=[_table_line(tournament, fixture) for fixture in tournament.under_way],
        byes=[tournament.players[number].name for number in byes],
    )


def lines_of(tournament: Tournament) -> dict[int, Line]:
    """Each player's number has their line, the best first."""
    lines = {}
    for number, rank, *figures in points.standings(tournament):
        player, (total, opponents, score) = tournament.players[number], figures
        lines[number] = Line(rank, player.name, total, opponents, score, player.exit or "")
    return lines


def _table_line(tournament: Tournament, fixture: Fixture) -> TableLine:
    number = tournament.rounds[-1].fixtures.index(fixture) + 1
    names = [tournament.players[player].name for player in fixture.players]
    return TableLine(number, names, fixture.report.thread, fixture.report.ends_at)


def message_screen(tournament: Tournament) -> Screen:
    return screens.message(Words(tournament.locale), overview(tournament))


def standings_screen(tournament: Tournament, say: Words, reader: int, page: int) -> Screen:
    number = tournament.number_of(reader)
    own = None if number is None else lines_of(tournament)[number]
    tables = (_table_line(tournament, f) for f in tournament.under_way if number in f.players)
    return screens.standings(say, overview(tournament), page, own, next(tables, None))


def notifications(tournament: Tournament) -> dict[str, Screen]:
    """Give those that have yet to be sent, by the key under which they are then noted."""
    say, screen_of = Words(tournament.locale), {}
    link = f"https://discord.com/channels/{tournament.guild}/{tournament.channel}"
    link += f"/{tournament.message}"
    names = {
        fixture.table_id: match_title(say, tournament.name, round_number, table_number)
        for round_number, round_ in enumerate(tournament.rounds, 1)
        for table_number, fixture in enumerate(round_.fixtures, 1)
        if fixture.report.is_undecided
    }
    for kind, subject, people in _news(tournament):
        key, called = f"{kind} {subject}", [person for person in dict.fromkeys(people) if person]
        if called and key not in tournament.announced:
            name = names.get(str(subject), tournament.name)
            screen_of[key] = screens.notification(say, kind, name, called, link)
    return screen_of


def _news(tournament: Tournament) -> Iterator[tuple[str, object, list[int | None]]]:
    players, organiser = tournament.players, tournament.organiser

    def still_in(numbers: Iterable[int]) -> list[int | None]:
        return [players[number].person for number in numbers if not players[number].exit]

    everyone = [*still_in(range(len(players))), organiser]
    if tournament.status == "late":
        yield "late", "", [organiser]
    if tournament.status == "stopped":
        yield "stopped", "", everyone
        return
    for number, player in enumerate(players):
        if player.exit == "removed":
            yield "removed", number, [player.person]
    for number, round_ in enumerate(tournament.rounds):
        yield "bye", number, still_in(round_.byes)
        for fixture in (fixture for fixture in round_.fixtures if fixture.report.is_undecided):
            yield "undecided", fixture.table_id, [*still_in(fixture.players), organiser]
    if tournament.status == "finished":
        yield "finished", "", everyone
