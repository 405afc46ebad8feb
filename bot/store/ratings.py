"""Which results count for the leaderboard, and what a game does to its players' ratings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.store.results import Result
from rules import GAMES

MODEL = PlackettLuce()
FIRST_POINTS, POINTS_A_UNIT = 1000, 40  # Only for showing: a first win is worth about 130.


class Rating(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    games: int = 0

    @property
    def points(self) -> int:
        """What the player is almost surely worth, so that a few lucky games do not top a list."""
        return round(FIRST_POINTS + POINTS_A_UNIT * MODEL.rating(self.mu, self.sigma).ordinal())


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


def rate(seats: Sequence[Result], before: Mapping[int | None, Rating]) -> list[Rating]:
    """Each seat's new rating. Whoever conceded comes last."""
    old = [before.get(seat.person, Rating()) for seat in seats]
    merits = [(not seat.conceded, seat.won, 0 if seat.conceded else seat.score) for seat in seats]
    ranks = [float(sum(other > merit for other in merits)) for merit in merits]
    teams = MODEL.rate([[MODEL.rating(rating.mu, rating.sigma)] for rating in old], ranks=ranks)
    return [
        Rating(new.mu, new.sigma, rating.games + 1)
        for rating, [new] in zip(old, teams, strict=True)
    ]
