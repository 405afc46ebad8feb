"""What a last board says beside the game's own ending."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rendering.scene import Chair, bold
from rendering.standings import stats
from rendering.words import Words


class Result(NamedTuple):
    chairs: Sequence[Chair]  # Each has the name of whoever is credited with the seat.
    winners_by_concession: Sequence[int]
    aid: stats.Aid
    known_deal: bool
    beaten_record: int | None
    ratings: Mapping[int, tuple[int, int]]  # By seat, the points before and after.


def tell(say: Words, result: Result) -> list[str]:
    told = []
    if seats := result.winners_by_concession:
        names = say.series([bold(result.chairs[seat].name or say.seat(seat)) for seat in seats])
        told.append(say("won-by-concession", names=names))
    if aids := stats.aids(say, result.aid):
        told.append(say("played-with", aids=aids))
    if result.known_deal:
        told.append(say("known-deal"))
    if result.beaten_record is not None:
        told.append(say("record-fell", score=result.beaten_record))
    moved = [
        say(
            "rating-moved",
            name=bold(result.chairs[seat].name),
            points=str(new),
            change=f"{new - old:+}",
        )
        for seat, (old, new) in result.ratings.items()
    ]
    if moved:
        told.append(say("ratings-moved", ratings=" · ".join(moved)))
    return told


def abandoned(say: Words, days: int) -> str:
    return say("abandoned", days=days)
