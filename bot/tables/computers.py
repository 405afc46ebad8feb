"""Computer players at a table. They think in another process, and hold no lock meanwhile."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.store import Snapshot
from bot.tables import seating, timing
from bot.workers import Priority, Workers
from rules import GAMES, chance, daily
from rules.computer import Advice, Level
from rules.game import Move
from rules.search import SEEDS


class ComputerTurn(NamedTuple):
    seat: int
    level: Level
    at: float


def next_turn(snapshot: Snapshot) -> ComputerTurn | None:
    """Computers do not play on at a table that everyone left."""
    seats = snapshot.table.seats
    levels = {number: seat.computer for number, seat in enumerate(seats) if seat.computer}
    people = [number for number, seat in enumerate(seats) if seat.person]
    if not (levels and people and snapshot.table.status == "running"):
        return None
    if not (cue := snapshot.game.computer.cue(snapshot.state, levels, people)):
        return None
    return ComputerTurn(cue.seat, levels[cue.seat], snapshot.recent[0].at + cue.delay)


def due_turn(snapshot: Snapshot, now: float) -> ComputerTurn | None:
    turn = next_turn(snapshot)
    if turn and snapshot.recent[0].at > now + timing.EARLY:  # The clock has been set back.
        return turn._replace(at=now)
    return turn if turn and turn.at <= now + timing.EARLY else None


async def think(workers: Workers, snapshot: Snapshot, turn: ComputerTurn) -> Sequence[Move]:
    seed = _seed(snapshot, snapshot.revision)
    question = snapshot.table.game, snapshot.state, turn.seat, turn.level, seed
    # However many tables the same people open, their computers take one turn between them.
    people = frozenset(seating.players(snapshot.table))
    return await workers.run(_think, *question, priority=Priority.MOVE, owner=people)


async def advise(workers: Workers, snapshot: Snapshot, seat: int) -> Advice[Any] | None:
    seed = _seed(snapshot, snapshot.last_public)  # So that nobody's private step changes a hint.
    question = snapshot.table.game, snapshot.state, seat, seed
    asker = snapshot.table.seats[seat].person
    return await workers.run(_advise, *question, priority=Priority.HINT, owner=asker)


def _seed(snapshot: Snapshot, revision: int) -> int:
    """It owes nothing to the game's own seed, and is the same if the question is asked again."""
    if snapshot.table.daily:
        return daily.rival_seed(snapshot.table.daily.day)
    return chance.below(SEEDS, 0, snapshot.table.id, revision)


def _think(game: str, state: Any, seat: int, level: Level, seed: int) -> Sequence[Move]:
    return GAMES[game].think(state, seat, level, seed, led=True)


def _advise(game: str, state: Any, seat: int, seed: int) -> Advice[Any] | None:
    return GAMES[game].hint(state, seat, seed)
