"""Scores, by kind of card."""

from typing import NamedTuple

from rules.tavernes import Tavernes
from rules.tavernes.box import Box
from rules.tavernes.state import State, Tavern


class Points(NamedTuple):
    nobles: int
    guests: int
    cards: int


class ScoreLine(NamedTuple):
    seat: int
    nobles: int
    guests: int
    cards: int
    total: int
    stock: int  # Stored coins plus beer, which break a tie.
    won: bool


def points_of(box: Box, tavern: Tavern) -> Points:
    owned = tavern.owned(box)
    nobles = owned.count(box.noble) * box.points(box.noble)
    cards = sum(box.points(card) for card in owned if isinstance(card, str))
    return Points(nobles, tavern.score(box) - nobles - cards, cards)


def score_sheet(state: State) -> list[ScoreLine]:
    """A line for each seat, the best first."""
    box, outcome, lines = state.box, Tavernes().outcome(state), []
    assert outcome
    for seat, tavern in enumerate(state.taverns):
        nobles, guests, cards = points_of(box, tavern)
        line = ScoreLine(
            seat=seat,
            nobles=nobles,
            guests=guests,
            cards=cards,
            total=outcome.scores[seat],
            stock=tavern.coins + tavern.beer,
            won=seat in outcome.winners,
        )
        lines.append(line)
    return sorted(lines, key=lambda line: (-line.total, -line.stock))
