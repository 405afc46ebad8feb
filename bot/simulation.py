"""Games are played with nobody at the table, to measure how hard and how long they are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Any, Literal, NamedTuple, get_args

from msgspec.structs import replace

from rules import GAMES
from rules.chance import below
from rules.computer import Level
from rules.game import Move, Outcome
from rules.saving import Value
from rules.search import SEEDS

Strength = Literal["random", Level]
STRENGTHS: tuple[Strength, ...] = get_args(Strength)
Z = 1.96  # A 95% confidence interval has this many standard errors on each side.


class PlayedGame(NamedTuple):
    outcome: Outcome
    steps: int
    levels: tuple[Strength, ...]  # There is one for each seat.


@dataclass(frozen=True)
class Simulation:
    """The same seed gives the same games, in any order and any process; two seeds share none."""

    game: str
    players: int
    seed: int
    levels: Sequence[Strength]  # They go round the seats, one seat further each game.
    options: Mapping[str, Any]
    carries_on: bool = False  # A team plays on after its first defeat.

    def start(self, number: int) -> Any:
        seed = below(SEEDS, self.seed, "deal", number)
        return GAMES[self.game].start(self.players, seed, **self.options)

    def play(self, number: int) -> PlayedGame:
        game, state, steps = GAMES[self.game], self.start(number), 0
        levels = tuple(
            self.levels[(seat + number) % len(self.levels)] for seat in range(self.players)
        )
        has_a_second_chance = self.carries_on
        while (outcome := game.outcome(state)) is None:
            seed = below(SEEDS, self.seed, f"choice:{number}", steps)
            for move in self._decide(state, levels, seed):
                state, _ = game.apply(state, move)
                steps += 1
            for move in game.carry_on(state, 0) if has_a_second_chance else ():
                state, _ = game.apply(state, move)
                has_a_second_chance = False
        return PlayedGame(outcome, steps, levels)

    def _decide(self, state: Any, levels: Sequence[Strength], seed: int) -> Sequence[Move]:
        game = GAMES[self.game]
        if set(levels) == {"random"}:
            moves = game.legal_moves(state)
        else:
            cue = game.computer.cue(state, range(self.players), ())
            assert cue, "with no person at the table, some computer must move"
            if (level := levels[cue.seat]) != "random":
                return game.think(state, cue.seat, level, seed)
            moves = [move for move in game.legal_moves(state) if move.seat == cue.seat]
        return [moves[seed % len(moves)]]


Interval = tuple[float, float]


class Difference(Value, frozen=True, kw_only=True):
    """Some levels gain this over others on the same deals, in the seats where they differ."""

    win_rate: float
    win_rate_interval: Interval
    mean_score: float
    mean_score_interval: Interval


class Summary(Value, frozen=True, omit_defaults=True, kw_only=True):
    games: int
    win_rate: float | None = None  # Only a co-operative game can be lost by everyone.
    win_rate_interval: Interval | None = None
    mean_score: float
    mean_score_interval: Interval
    steps: int  # This counts the moves of all the games.
    wins_by_level: dict[str, float] | None = None  # Rivals who share a win split it.
    win_rate_intervals: dict[str, Interval] | None = None
    versus: "Summary | None" = None  # Other levels played the same deals.
    difference: Difference | None = None


def summarise(game: str, played: Sequence[PlayedGame]) -> Summary:
    count, team = len(played), GAMES[game].cooperative
    won = sum(result.outcome.won for result in played)
    scores = [fmean(result.outcome.scores) for result in played]
    levels = dict.fromkeys(level for result in played for level in result.levels)
    wins = {
        str(level): sum(_share(result, level, team=team) for result in played) for level in levels
    }
    rivals = len(levels) > 1
    return Summary(
        games=count,
        win_rate=won / count if team else None,
        win_rate_interval=wilson(won, count) if team else None,
        mean_score=fmean(scores),
        mean_score_interval=_mean_interval(scores),
        steps=sum(result.steps for result in played),
        wins_by_level=wins if rivals else None,
        win_rate_intervals={name: wilson(n, count) for name, n in wins.items()} if rivals else None,
    )


def compare(game: str, played: Sequence[PlayedGame], versus: Sequence[PlayedGame]) -> Summary:
    """Compare deal by deal, so that the luck that both had does not widen the intervals."""
    team, wins, scores = GAMES[game].cooperative, [], []
    for one, other in zip(played, versus, strict=True):
        every = range(len(one.levels))
        seats = [seat for seat in every if one.levels[seat] != other.levels[seat]] or every
        wins.append(_won(one.outcome, seats, team=team) - _won(other.outcome, seats, team=team))
        scores.append(fmean(one.outcome.scores[s] - other.outcome.scores[s] for s in seats))
    difference = Difference(
        win_rate=fmean(wins),
        win_rate_interval=agresti_min(wins),
        mean_score=fmean(scores),
        mean_score_interval=_mean_interval(scores),
    )
    return replace(summarise(game, played), versus=summarise(game, versus), difference=difference)


def _share(result: PlayedGame, level: Strength, *, team: bool) -> float:
    seats = [seat for seat, playing in enumerate(result.levels) if playing == level]
    return _won(result.outcome, seats, team=team)


def _won(outcome: Outcome, seats: Sequence[int], *, team: bool) -> float:
    """Return these seats' share of the win."""
    winners = sum(seat in seats for seat in outcome.winners)
    return bool(winners) if team else winners / len(outcome.winners)


def _mean_interval(values: Sequence[float]) -> Interval:
    margin = Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return fmean(values) - margin, fmean(values) + margin


def agresti_min(gains: Sequence[float]) -> Interval:
    """Return Agresti and Min's interval for a difference of win rates. A gain is -1 to 1.

    Half a deal is added to each of the four results, so that a few equal games prove nothing.
    """
    deals, total = len(gains) + 2, sum(gains)
    margin = Z * sqrt(sum(gain**2 for gain in gains) + 1 - total**2 / deals) / deals
    return max(total / deals - margin, -1), min(total / deals + margin, 1)


def wilson(wins: float, games: int) -> Interval:
    """Wilson's confidence interval for a win rate stays right near 0% and 100%."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return max(centre - margin, 0), min(centre + margin, 1)
