"""Games of earlier releases that the leaderboard has yet to count, as those releases would have."""

from collections.abc import Mapping, Sequence

from bot.store import Result
from bot.store.standings import Contribution, Rating
from bot.tables.verdict.ratings import MODEL, UNRATED, rating
from rules import GAMES


def judge(seats: Sequence[Result], before: Mapping[int | None, Rating]) -> Contribution:
    if seats[0].game not in GAMES or seats[0].box_mark:
        return Contribution(may_set_a_record=False, ratings={})
    return Contribution(sets_a_record(seats), _rate(_rated_seats(seats), before))


def sets_a_record(seats: Sequence[Result]) -> bool:
    """The leaderboard's records are those of teams, with no help."""
    game = seats[0]
    helped = game.hinted or game.with_computers
    return GAMES[game.game].cooperative and bool(game.may_be_a_record) and not helped


def _rated_seats(seats: Sequence[Result]) -> list[Result]:
    """They are those of different people, who met with no hint."""
    game, people = seats[0], [seat for seat in seats if seat.person]
    if GAMES[game.game].cooperative or game.hinted or game.both_sides:
        return []
    # The first release kept no `deal`, nor whose moves a computer made: they may be the winner's.
    if any(seat.won and seat.stood_in for seat in people) or (
        game.with_computers and not game.deal
    ):
        return []
    are_rivals = len({seat.person for seat in people}) == len(people) > 1
    return people if are_rivals else []


def _rate(seats: Sequence[Result], before: Mapping[int | None, Rating]) -> dict[int | None, Rating]:
    if not seats:
        return {}
    old = [before.get(seat.person, UNRATED) for seat in seats]
    merits = [(seat.won, seat.score) for seat in seats]
    ranks = [float(sum(other > merit for other in merits)) for merit in merits]
    teams = MODEL.rate([[MODEL.rating(was.mu, was.sigma)] for was in old], ranks=ranks)
    return {
        seat.person: rating(new.mu, new.sigma, was.games + 1)
        for seat, was, [new] in zip(seats, old, teams, strict=True)
    }
