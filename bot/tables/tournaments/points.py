"""From places to points, and from points to the standings."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from bot.store.tournaments import Finish, Tournament

WIN = 6
BYE = WIN / 2  # It is the average at a table of any size.


class Standing(NamedTuple):
    player: int
    rank: int  # Equals share it.
    points: float
    # Both are averages, so that neither a small table nor a bye counts against anyone.
    opponents: float
    score: float


def points_at(finishes: Sequence[Finish]) -> list[float]:
    """Each rival beaten is a share of a win, and a tie half of one. An absentee gets nothing."""

    def points(own: Finish) -> float:
        beaten = sum(other.place > own.place for other in finishes)
        tied = sum(other.place == own.place for other in finishes) - 1
        return 0 if own.forfeited else WIN * (beaten + tied / 2) / (len(finishes) - 1)

    return [points(finish) for finish in finishes]


def points_by_round(tournament: Tournament) -> list[dict[int, float]]:
    """A player is left out of a round until their game is over."""
    rounds = []
    for round_ in tournament.rounds:
        earned = dict.fromkeys(round_.byes, BYE)
        for fixture in round_.fixtures:
            earned.update(zip(fixture.players, points_at(fixture.report.finishes), strict=False))
        rounds.append(earned)
    return rounds


def standings(tournament: Tournament) -> list[Standing]:
    """Someone who withdrew keeps their rank, but someone who was removed comes last."""
    numbers, rounds = range(len(tournament.players)), points_by_round(tournament)
    points = [sum(earned.get(number, 0) for earned in rounds) for number in numbers]
    opponents: list[list[float]] = [[] for _ in numbers]
    scores: list[list[int]] = [[] for _ in numbers]
    for fixture in (fixture for round_ in tournament.rounds for fixture in round_.fixtures):
        for number, finish in zip(fixture.players, fixture.report.finishes, strict=False):
            opponents[number] += [points[other] for other in fixture.players if other != number]
            scores[number] += [] if finish.score is None else [finish.score]

    def figures_of(number: int) -> tuple[float, float, float]:
        """A round that they left before counts as 0, or leaving could protect a tie-break."""
        attended = sum(round_.includes(number) for round_ in tournament.rounds)
        share = attended / (len(rounds) or 1)
        averages = (fmean(values or [0]) for values in (opponents[number], scores[number]))
        opposition, score = (round(share * average, 2) for average in averages)
        return points[number], opposition, score

    figures = [figures_of(number) for number in numbers]
    merits = [(tournament.players[n].exit != "removed", figures[n]) for n in numbers]
    ranked = (Standing(n, 1 + sum(m > merits[n] for m in merits), *figures[n]) for n in numbers)
    return sorted(ranked, key=lambda standing: standing.rank)
