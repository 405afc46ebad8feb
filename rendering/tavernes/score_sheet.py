"""Scores, by kind of card, and the result in words."""

from typing import NamedTuple

from rendering.scene import Scene
from rendering.screen import lines
from rules.game import Ranking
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
    stock: int  # Its coins and beer together, which break a tie.
    won: bool


def points_of(box: Box, tavern: Tavern) -> Points:
    owned = tavern.owned(box)
    nobles = owned.count(box.noble) * box.points(box.noble)
    cards = sum(box.points(card) for card in owned if isinstance(card, str))
    return Points(nobles, tavern.score(box) - nobles - cards, cards)


def score_sheet(state: State, ranking: Ranking | None = None) -> list[ScoreLine]:
    """Returns a line for each seat, the best first. A ranking overrules the scores."""
    box, outcome, sheet = state.box, Tavernes().outcome(state), []
    assert outcome
    for seat, tavern in enumerate(state.taverns):
        nobles, guests, cards = points_of(box, tavern)
        line = ScoreLine(
            seat=seat,
            nobles=nobles,
            guests=guests,
            cards=cards,
            total=outcome.scores[seat],
            stock=tavern.savings,
            won=seat in (ranking or outcome).winners,
        )
        sheet.append(line)
    sheet.sort(key=lambda line: (-line.total, -line.stock))
    return sorted(sheet, key=lambda line: ranking.places[line.seat]) if ranking else sheet


def ending(scene: Scene[State]) -> str:
    say, ranked = scene.say, score_sheet(scene.state)
    winners = [scene.name(line.seat) for line in ranked if line.won]
    told = [say("tavernes-winners", names=say.series(winners), count=len(winners))]
    totals = [
        say("tavernes-score", name=scene.name(line.seat), total=line.total) for line in ranked
    ]
    told.append(" · ".join(totals))
    if len(tied := [line for line in ranked if line.total == ranked[0].total]) > 1:
        stocks = ", ".join(f"{scene.name(line.seat)} {line.stock}" for line in tied)
        told.append(say("tavernes-tie-break", stored=stocks, count=len(winners)))
    return lines(told)
