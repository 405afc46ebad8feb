"""Which results count for the leaderboard, and what a game does to its players' ratings."""

from collections.abc import Mapping, Sequence

from openskill.models import PlackettLuce

from bot.store import Result, Store
from bot.store.standings import Contribution, Rating
from rules import GAMES

MODEL = PlackettLuce()
FIRST_POINTS, POINTS_A_UNIT = 1000, 40  # Only for showing: a first win is worth about 130.


def _rating(mu: float, sigma: float, games: int) -> Rating:
    """Its points are what the player is almost surely worth, so that luck does not top a list."""
    points = round(FIRST_POINTS + POINTS_A_UNIT * MODEL.rating(mu, sigma).ordinal())
    return Rating(mu, sigma, games, points)


UNRATED = _rating(MODEL.mu, MODEL.sigma, games=0)


def judge(seats: Sequence[Result], before: Mapping[int | None, Rating]) -> Contribution:
    return Contribution(sets_a_record(seats), _rate(rated_seats(seats), before))


async def changes(store: Store, seats: Sequence[Result]) -> dict[int, tuple[int, int]]:
    """Give each rated seat's points before and after a game that is about to be saved."""
    before = await store.standings.ratings_of(seats)
    after = judge(seats, before).ratings
    return {
        seat.seat: (before.get(seat.person, UNRATED).points, after[seat.person].points)
        for seat in seats
        if seat.person in after
    }


def sets_a_record(seats: Sequence[Result]) -> bool:
    """A cooperative game with our box, and with no help."""
    game = seats[0]
    helped = game.hinted or game.with_computers or game.box_mark
    return GAMES[game.game].cooperative and not helped


def rated_seats(seats: Sequence[Result]) -> list[Result]:
    """Those of different people, who played against each other with our box and no hint."""
    game, people = seats[0], [seat for seat in seats if seat.person]
    if GAMES[game.game].cooperative or game.hinted or game.box_mark or game.both_sides:
        return []
    if any(seat.won and seat.stood_in for seat in people):
        return []
    # The first release kept no `deal`, nor whose moves a computer made: it may be the winner's.
    if game.with_computers and not game.deal:
        return []
    are_rivals = len({seat.person for seat in people}) == len(people) > 1
    return people if are_rivals else []


def _rate(seats: Sequence[Result], before: Mapping[int | None, Rating]) -> dict[int | None, Rating]:
    """Give each person's new rating. Whoever conceded comes last."""
    if not seats:
        return {}
    old = [before.get(seat.person, UNRATED) for seat in seats]
    merits = [(not seat.conceded, seat.won, 0 if seat.conceded else seat.score) for seat in seats]
    ranks = [float(sum(other > merit for other in merits)) for merit in merits]
    teams = MODEL.rate([[MODEL.rating(rating.mu, rating.sigma)] for rating in old], ranks=ranks)
    return {
        seat.person: _rating(new.mu, new.sigma, rating.games + 1)
        for seat, rating, [new] in zip(seats, old, teams, strict=True)
    }
