"""Who is credited with a finished game."""

from collections import Counter
from collections.abc import Sequence

from bot.store import Result, Revision, Seat, Snapshot
from bot.tables import undo
from rules.computer import LEVELS
from rules.saving import fingerprint


def results_of(snapshot: Snapshot, history: Sequence[Revision], now: float) -> list[Result]:
    table, game = snapshot.table, snapshot.game
    outcome = game.outcome(snapshot.state)
    assert outcome
    movers = _movers(snapshot, history)
    with_computers = any(holder.computer for holders in movers for holder in holders)
    deal = fingerprint(snapshot.state_at(history[0]))
    results = []
    for seat, holders in enumerate(movers):
        author = _main_author(holders) or table.seats[seat]
        levels = [holder.computer for holder in holders if holder.computer]
        result = Result(
            table_id=table.id,
            seat=seat,
            guild=table.community,
            game=table.game,
            variant=game.variant(snapshot.state),
            box_mark=table.box_mark,
            hinted=int(table.hinted),
            with_computers=int(with_computers),
            at=now,
            person=author.person,
            name=author.name,
            computer=int(bool(author.computer)),
            score=outcome.scores[seat],
            won=int(seat in outcome.winners),
            deal=deal,
            level=max(levels, key=LEVELS.index) if levels else "",
        )
        results.append(result)
    return results


def _movers(snapshot: Snapshot, history: Sequence[Revision]) -> list[list[Seat]]:
    """For each seat, who held it at each of its moves."""
    table = snapshot.table
    movers: list[list[Seat]] = [[] for _ in table.seats]
    for revision in undo.standing_moves(history):
        for move in snapshot.game.codec.load_moves(revision.moves):
            movers[move.seat].append(table.holder(move.seat, revision.number))
    return movers


def _main_author(holders: Sequence[Seat]) -> Seat | None:
    """Of two who made as many moves, the earlier. Computers of all levels count as one."""

    def identity(holder: Seat) -> tuple[int | None, bool]:
        return holder.person, bool(holder.computer)

    moves = Counter(map(identity, holders))
    return max(holders, key=lambda holder: moves[identity(holder)], default=None)
