"""What a tournament's table tells its tournament."""

from bot.store import Snapshot
from bot.store.places import PendingThread
from bot.store.records import Placing
from bot.store.tournaments import Finish, Report


def report_of(snapshot: Snapshot) -> Report:
    table, verdict = snapshot.table, snapshot.table.verdict
    thread = 0 if isinstance(table.place, PendingThread) else table.channel
    if table.status == "running":
        out = tuple(entrant.seat for entrant in table.entrants or () if entrant.is_out)
        return Report(thread, table.round_deadline, out)
    if not verdict:
        return Report(thread, finishes=(Finish(1),) * len(table.seats), is_undecided=True)
    is_played_out = table.status == "finished" and verdict.ending != "void"
    outcome = snapshot.game.outcome(snapshot.state) if is_played_out else None

    def finish(placing: Placing) -> Finish:
        if not placing.exit:
            return Finish(placing.place, outcome.scores[placing.seat] if outcome else None)
        if placing.seat in verdict.ruled:  # A ruling has cleared them. The score is a robot's.
            return Finish(placing.place)
        return Finish(placing.place, score=0, forfeited=placing.exit == "forfeited")

    finishes = tuple(map(finish, verdict.placings[: len(table.seats)]))
    is_undecided = not verdict.winners and not all(p.exit for p in verdict.placings)
    return Report(thread, finishes=finishes, is_undecided=is_undecided)
