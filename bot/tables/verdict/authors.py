"""Who made each seat's decisions, according to a game's history."""

from collections import Counter
from collections.abc import Sequence

from bot.store import Revision, Seat, Snapshot
from bot.tables import undo
from bot.tables.verdict import entrants
from rules.computer import LEVELS, Level

# The first release kept no former holders: only a move's empty origin tells of this one.
UNKNOWN_COMPUTER = Seat(computer="steady")


class Authors:
    def __init__(self, snapshot: Snapshot, history: Sequence[Revision]) -> None:
        self._snapshot = snapshot
        table, game = snapshot.table, snapshot.game
        self._movers: list[list[Seat]] = [[] for _ in table.seats]
        for revision in undo.standing_moves(history):
            for move in filter(game.is_decision, game.codec.load_moves(revision.moves)):
                holder = table.holder(move.seat, revision.number)
                is_known = revision.origin or holder.computer
                self._movers[move.seat].append(holder if is_known else UNKNOWN_COMPUTER)

    @property
    def with_computers(self) -> bool:
        return any(mover.computer for movers in self._movers for mover in movers)

    @property
    def strongest_level(self) -> Level | None:
        known = (m for movers in self._movers for m in movers if m is not UNKNOWN_COMPUTER)
        return max((m.computer for m in known if m.computer), key=LEVELS.index, default=None)

    @property
    def both_sides(self) -> bool:
        seats = Counter(p for movers in self._movers for p in {m.person for m in movers} if p)
        return not self._snapshot.game.cooperative and any(count > 1 for count in seats.values())

    def had_a_stand_in(self, seat: int) -> bool:
        return any(mover.computer for mover in self._movers[seat])

    def owner(self, seat: int) -> tuple[Seat, int | None]:
        """Return whose result a seat's is, and their number among the entrants.

        Of those who played two rounds there, it is the first who was put out of it, or else the
        last to stay. Failing that, it is whoever made most of its decisions.
        """
        snapshot, table = self._snapshot, self._snapshot.table
        sitters = {n: e for n, e in enumerate(table.entrants or ()) if e.seat == seat}
        proven = {n: e for n, e in sitters.items() if entrants.has_played_enough(e, snapshot)}
        put_out = [n for n, e in proven.items() if e.displacement and not e.exit]
        claims = [(not e.exit, e.exit_version, n) for n, e in proven.items()]
        if not claims and table.seats[seat].conceded:
            claims = [(False, e.exit_version, n) for n, e in sitters.items() if e.exit]
        if claims:
            entrant = sitters[number := min(put_out, default=max(claims)[-1])]
            return Seat(entrant.person, entrant.name), number
        author = self._main_author(seat) or table.seats[seat]
        holder = Seat(author.person, author.name if author.person else "", computer=author.computer)
        return holder, entrants.number_of(table, author.person)

    def _main_author(self, seat: int) -> Seat | None:
        """Of two who made as many, it is the earlier. Computers of all levels count as one."""

        def identity(holder: Seat) -> tuple[int | None, bool]:
            return holder.person, bool(holder.computer)

        counts = Counter(map(identity, self._movers[seat]))
        return max(self._movers[seat], key=lambda holder: counts[identity(holder)], default=None)
