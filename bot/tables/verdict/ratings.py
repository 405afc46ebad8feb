"""What a game's duels do to its players' ratings."""

from collections.abc import Sequence
from math import prod

from openskill.models import PlackettLuce

from bot.store.records import RatingMove
from bot.store.standings import Rating

MODEL = PlackettLuce()
FIRST_POINTS, POINTS_A_UNIT = 1000, 40  # These are for showing: a first win is worth about 130.


def rating(mu: float, sigma: float, games: int) -> Rating:
    """Its points are what the player is almost surely worth, so that luck does not top a list."""
    points = round(FIRST_POINTS + POINTS_A_UNIT * MODEL.rating(mu, sigma).ordinal())
    return Rating(mu, sigma, games, points)


UNRATED = rating(MODEL.mu, MODEL.sigma, games=0)


def move_for(own: Rating, duels: Sequence[tuple[Rating, float]]) -> RatingMove:
    """Each duel has a rival's rating and an outcome, from 0 to 1.

    Their effects add up, so one that is dropped or turned round changes no other.
    """
    after = []
    for rival, outcome in duels:
        sides = [[MODEL.rating(side.mu, side.sigma)] for side in (own, rival)]
        [[rated], _] = MODEL.rate(sides, scores=[outcome, 1 - outcome], limit_sigma=True)
        after.append(rated)
    return RatingMove(
        mu=sum(rated.mu - own.mu for rated in after),
        sigma=prod(rated.sigma / own.sigma for rated in after),
    )


def moved(
    before: Rating | None, *, undoing: RatingMove | None = None, by: RatingMove | None = None
) -> Rating:
    mu, sigma, games, _ = before or UNRATED
    if undoing and before:
        mu, sigma, games = mu - undoing.mu, min(sigma / undoing.sigma, UNRATED.sigma), games - 1
    if by:
        mu, sigma, games = mu + by.mu, sigma * by.sigma, games + 1
    return rating(mu, sigma, games)
