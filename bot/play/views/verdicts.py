"""What a table that is over has to tell. Every screen gets its winners from here."""

from bot.play.views import history
from bot.play.views.scenes import chairs_of, scene_of
from bot.store import Snapshot
from bot.store.records import Verdict
from bot.tables import timing
from bot.tables.verdict import entrants, fairness
from rendering import PRESENTERS
from rendering.kit import Illustration
from rendering.screen import lines
from rendering.standings.stats import Aid
from rendering.table import result
from rendering.table.history import tell_note
from rendering.words import Words
from rules.game import Ranking

ENDING_NOTES = (
    "ended",
    "conceded",
    "claimed",
    "awarded",
    "voided",
    "removed",
    "expired",
    "called-off",
)


def overruling(snapshot: Snapshot) -> Ranking | None:
    """Return a finished game's ranking, if the verdict's is not simply that of its rules."""
    verdict, seats = snapshot.table.verdict, len(snapshot.table.seats)
    if not verdict or snapshot.table.status != "finished" or snapshot.table.carried_on:
        return None
    placings, outcome = verdict.placings[:seats], snapshot.game.outcome(snapshot.state)
    has_exits = any(placing.exit for placing in verdict.placings)
    if outcome and outcome.winners == verdict.winners and not (has_exits or verdict.ruled[1:]):
        return None
    return Ranking(tuple(placing.place for placing in placings), verdict.winners)


def heading(snapshot: Snapshot, say: Words) -> str:
    """Say how the game ended, and who has won."""
    table = snapshot.table
    if table.status == "finished" and not overruling(snapshot):
        return PRESENTERS[table.game].ending(scene_of(snapshot, say))
    told = [_cause(snapshot, say)]
    if table.verdict:
        facts = _facts(snapshot, table.verdict, say)
        told += [result.headline(say, facts), result.ranking(say, facts)]
    return lines(told)


def winners(snapshot: Snapshot, say: Words) -> str:
    """A team is not named again."""
    verdict = snapshot.table.verdict
    if not verdict or snapshot.game.cooperative:
        return ""
    return result.headline(say, _facts(snapshot, verdict, say))


def consequences(snapshot: Snapshot, say: Words) -> list[str]:
    verdict = snapshot.table.verdict
    return result.consequences(say, _facts(snapshot, verdict, say)) if verdict else []


def picture(snapshot: Snapshot) -> Illustration:
    presenter = PRESENTERS[snapshot.table.game]
    scene = scene_of(snapshot, Words(snapshot.table.locale))
    if snapshot.table.status != "finished":
        return presenter.illustrate_stopped(scene.state, scene.names, scene.say)
    if ranking := overruling(snapshot):
        assert snapshot.table.verdict
        placings = zip(scene.names, snapshot.table.verdict.placings, strict=False)
        names = [result.with_exit(scene.say, name, placing.exit) for name, placing in placings]
        return presenter.illustrate_ranked(scene.state, names, scene.say, ranking)
    return presenter.illustrate(scene.state, scene.names, scene.say)


def _cause(snapshot: Snapshot, say: Words) -> str:
    table = snapshot.table
    last = table.notes[-1] if table.notes else None
    if last and last.kind in ENDING_NOTES and last.at >= (table.over_at or 0) - timing.MINUTE:
        is_the_cause = table.status != "finished" or last.kind in ("awarded", "voided")
        return tell_note(say, history.noted(last)) if is_the_cause else ""
    idle = (table.over_at or 0) - snapshot.last_played_at
    has_lapsed = idle >= timing.ABANDONED - timing.MINUTE
    return result.abandoned(say, round(idle / timing.DAY)) if has_lapsed else ""


def _facts(snapshot: Snapshot, verdict: Verdict, say: Words) -> result.Result:
    table, marks = snapshot.table, PRESENTERS[snapshot.table.game].marks
    has_scores = table.status == "finished" and verdict.ending != "void"
    outcome = snapshot.game.outcome(snapshot.state) if has_scores else None
    chairs = chairs_of(table, [placing.holder for placing in verdict.placings], say)
    told = [
        result.Line(
            mark=marks[placing.seat],
            name=chair.name or say.seat(placing.seat),
            place=placing.place,
            score=outcome.scores[placing.seat] if outcome else None,
            exit=placing.exit or "",
            no_gain=placing.unrated,
            points=placing.points,
        )
        for placing, chair in zip(verdict.placings, chairs, strict=True)
    ]
    has_rivals = entrants.are_kept(snapshot) and len(table.entrants or ()) > 1
    return result.Result(
        ending=verdict.ending,
        winners=[told[seat] for seat in verdict.winners],
        lines=told,
        unrated=fairness.why_unrated(table) if has_rivals and not table.known_deal else "",
        aid=Aid(
            hints=table.hinted and verdict.ending != "void",
            computers=verdict.with_computers,
            level=snapshot.game.computer.level_for(verdict.level) if verdict.level else "",
            both_sides=verdict.both_sides,
            robots=sum(bool(seat.computer) for seat in table.seats),
        ),
        known_deal=table.known_deal,
        carried_on=bool(table.carried_on),
        beaten_record=verdict.beaten_record,
    )
