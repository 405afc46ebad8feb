"""The final score sheet."""

from rendering.scene import Scene
from rendering.screen import lines
from rules import GAMES
from rules.tavernes.state import State


def sheet(scene: Scene[State]) -> str:
    state, say, box = scene.state, scene.say, scene.state.box
    outcome = GAMES["tavernes"].outcome(state)
    assert outcome
    winners = say.series([scene.name(seat) for seat in outcome.winners])
    told = [say("tavernes-winners", names=winners, count=len(outcome.winners))]
    stored = [tavern.coins + tavern.beer for tavern in state.taverns]
    for seat in sorted(state.order, key=lambda seat: (-outcome.scores[seat], -stored[seat])):
        owned = state.taverns[seat].owned(box)
        nobles = owned.count(box.noble) * box.points(box.noble)
        cards = sum(box.points(card) for card in owned if isinstance(card, str))
        told.append(
            say(
                "tavernes-score",
                name=scene.name(seat),
                total=outcome.scores[seat],
                nobles=nobles,
                guests=outcome.scores[seat] - nobles - cards,
                cards=cards,
            )
        )
    tied = [seat for seat in state.order if outcome.scores[seat] == max(outcome.scores)]
    if len(tied) > 1:
        purses = ", ".join(f"{scene.name(seat)} {stored[seat]}" for seat in tied)
        told.append(say("tavernes-tie-break", stored=purses, count=len(outcome.winners)))
    return lines(told)
