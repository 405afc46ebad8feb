"""The final scores, in words. The picture splits them by kind of card."""

from rendering.scene import Scene
from rendering.screen import lines
from rendering.tavernes.score_sheet import score_sheet
from rules.tavernes.state import State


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
