"""Who is in a tournament. Each function returns it changed, or refuses."""

from typing import Literal

from msgspec.structs import replace

from bot.store.tournaments import Player, Tournament
from bot.tables import Person
from bot.tables.tournaments import points
from rules import Refusal
from rules.bags import put

FEWEST_PLAYERS, MOST_PLAYERS = 4, 64


def join(tournament: Tournament, person: Person) -> Tournament:
    require_not_over(tournament)
    if tournament.number_of(person.id) is not None:
        raise Refusal("tournament-already-in")
    if not tournament.is_signing_up:
        raise Refusal("tournament-has-begun")
    if len(tournament.players) >= MOST_PLAYERS:
        raise Refusal("tournament-full", most=MOST_PLAYERS)
    return replace(tournament, players=(*tournament.players, Player(person.id, person.name)))


def leave(tournament: Tournament, person: int, how: Literal["withdrew", "removed"]) -> Tournament:
    """Once it has begun, they stay in the standings, and its job concedes their game."""
    require_not_over(tournament)
    players, number = tournament.players, tournament.number_of(person)
    if number is None or players[number].exit in (how, "removed"):
        raise Refusal(f"tournament-not-in.{how}")
    if tournament.is_signing_up:
        return replace(tournament, players=players[:number] + players[number + 1 :])
    return replace(tournament, players=put(players, number, replace(players[number], exit=how)))


def remove(tournament: Tournament, person: int, by: int) -> Tournament:
    """An organiser can neither win their own game nor climb the standings by removing a rival."""
    without = leave(tournament, person, "removed")
    target, own = tournament.number_of(person), tournament.number_of(by)
    if target is None or own is None or own == target:
        return without
    if any({target, own} <= set(fixture.players) for fixture in tournament.under_way):
        raise Refusal("tournament-own-rival")
    lines = {standing.player: standing for standing in points.standings(tournament)}
    # An absentee with no points may lead them by a tie-break, and must still be removable.
    is_ahead = lines[target].points > 0 and lines[target].rank < lines[own].rank
    if is_ahead and tournament.players[own].exit != "removed":
        raise Refusal("tournament-ahead-of-you")
    return without


def begin(tournament: Tournament, now: float) -> Tournament:
    require_not_over(tournament)
    if not tournament.is_signing_up:
        raise Refusal("tournament-has-begun")
    if (count := len(tournament.players)) < FEWEST_PLAYERS:
        raise Refusal("tournament-too-few", count=count, fewest=FEWEST_PLAYERS)
    round_count = min(tournament.round_count, count - 1)
    return replace(tournament, status="running", begins_at=now, round_count=round_count)


def stop(tournament: Tournament) -> Tournament:
    return tournament if tournament.is_over else replace(tournament, status="stopped")


def stop_by(tournament: Tournament, organiser: int) -> Tournament:
    """Nobody can call their own game off, so an organiser who is playing withdraws first."""
    require_not_over(tournament)
    number = tournament.number_of(organiser)
    is_in = number is not None and not tournament.players[number].exit
    if is_in and tournament.is_at_a_table(organiser):
        tournament = leave(tournament, organiser, "withdrew")
    return stop(tournament)


def require_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Refusal("tournament-is-over")
