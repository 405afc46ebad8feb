"""Who is in a tournament. Each function returns it changed, or refuses."""

from typing import Literal

from msgspec.structs import replace

from bot.store.tournaments import Player, Tournament
from bot.tables import Person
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
    """An organiser cannot win their own game by removing a rival."""
    both = {tournament.number_of(person), tournament.number_of(by)}
    if person != by and any(both <= set(fixture.players) for fixture in tournament.under_way):
        raise Refusal("tournament-own-rival")
    return leave(tournament, person, "removed")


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


def require_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Refusal("tournament-is-over")
