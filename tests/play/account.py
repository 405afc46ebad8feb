"""What each person did in one game, and what the five rules of fairness make of it.

This is told only what a watcher could see. It reads nothing that the bot keeps for its verdict.
"""

from dataclasses import dataclass, field
from math import inf


@dataclass(eq=False)
class Player:
    name: str
    seat: int
    rounds: set = field(default_factory=set)  # They made a decision in each of these.
    aided_at: float = inf  # At this step they took a hint, moved for a rival or freed one early.
    went_at: float = inf
    last_round: int | None = None  # They went in the course of it.
    is_out: bool = False  # They cannot come back.
    is_forgotten: bool = False
    put_out_by: "Player | None" = None
    is_usurper: bool = False  # They have put someone out of their seat.
    was_replaced: bool = False  # Someone moved for them after they were put out.

    @property
    def has_gone(self):
        return self.went_at < inf

    @property
    def is_clean(self):
        return self.aided_at == inf


class Account:
    def __init__(self, seats, limit):
        self.limit = limit
        self.players = {}  # By id.
        self.waited = [0] * seats  # The game has waited so long for each seat, with the bot on.
        self.step = 0
        self.round = 1

    # What happens

    def sit(self, person, seat):
        is_new = person.id not in self.players
        player = self.players.setdefault(person.id, Player(person.name, seat))
        if is_new or player.seat != seat or (player.put_out_by and not player.has_gone):
            self.waited[seat] = 0
        if player.seat == seat or not player.rounds:
            player.seat, player.went_at, player.last_round = seat, inf, None
            player.put_out_by = player.put_out_by if player.was_replaced else None

    def decide(self, person, seat):
        for someone, player in self.players.items():
            if someone == person and player.seat == seat:
                player.rounds.add(self.round)
            elif someone == person or (player.seat == seat and self.has_left(player)):
                self.aid(player)
            elif player.seat == seat and player.put_out_by:
                player.was_replaced = True

    def aid(self, player):
        player.aided_at = min(player.aided_at, self.step)

    def go(self, player, *, for_good=False):
        if not player.has_gone:
            player.went_at, player.last_round = self.step, self.round
        player.is_out |= for_good

    # What follows

    def has_left(self, player):
        return player.has_gone and not player.is_out

    def awaited(self, seat, holder):
        """Return who keeps a seat waiting: its holder, or else the last to have left it."""
        if not holder.is_open:
            return self.players.get(holder.person)
        left = [p for p in self.players.values() if p.seat == seat and self.has_left(p)]
        return next((player for player in reversed(left) if not player.is_forgotten), None)

    def is_overdue(self, seat):
        has_rivals = sum(not player.is_out for player in self.players.values()) > 1
        return has_rivals and self.waited[seat] >= self.limit

    def rated(self, *, played_out):
        def whole_rounds(player):
            if player.has_gone:
                return player.rounds - {player.last_round}
            return player.rounds if played_out else player.rounds - {self.round}

        return [player for player in self.players.values() if len(whole_rounds(player)) >= 2]

    def check(self, moved, winners, merits, *, counts):
        """`moved` has the change in each rating, by name. An unfinished game has no `merits`."""
        rated = self.rated(played_out=bool(merits))
        for player in self.players.values():
            if player.is_out or (player.has_gone and player in rated):
                assert player.name not in winners, f"Rule 2: {player} went, and has won."
            if player not in rated and any(p.seat == player.seat for p in rated):
                assert player.name not in winners, f"Rule 3: {player} has another's result."
            if player.is_forgotten:
                continue
            if player in rated and counts:
                rivals = [rival for rival in rated if rival.seat != player.seat]
                check = self._check_goer if player.has_gone else self._check_stayer
                check(player, rivals, moved[player.name], merits)
            else:
                assert not moved[player.name], f"Rule 3: {player} is rated."
        for seat in self._undisputed_winners(rated, merits):
            owners = {p.name for p in rated if p.seat == seat and not p.has_gone}
            assert owners & winners, f"Rule 1: the win has been taken from {owners}."

    def _check_goer(self, player, rivals, moved, _):
        clean = [rival for rival in rivals if rival.aided_at > player.went_at]
        if any(rival.went_at > player.went_at for rival in clean):
            assert moved < 0, f"Rules 2 and 4: {player} went, and has lost nothing."
        assert moved <= 0, f"Rule 2: {player} went, and has gained."
        assert clean or not moved, f"Rule 1: {player} has lost to someone who was helped."

    def _check_stayer(self, player, rivals, moved, merits):
        def lead_over(rival):
            ours, theirs = (merits[player.seat], merits[rival.seat]) if merits else (0, 0)
            return 1 if rival.has_gone else (ours > theirs) - (ours < theirs)

        def is_own_work(winner, loser):
            is_replaced = winner.was_replaced and winner.put_out_by is not loser
            return min(winner.rounds) <= 2 and not is_replaced

        stayers = [rival for rival in rivals if not rival.has_gone] if merits else []
        # Whoever has put a rival out of their seat may be placed after them.
        threats = [
            rival
            for rival in stayers
            if rival.is_clean and (lead_over(rival) <= 0 or player.is_usurper)
        ]
        beaten = [r for r in rivals if lead_over(r) > 0 and (r.has_gone or is_own_work(player, r))]
        if not player.is_clean:
            assert moved <= 0, f"Rule 1: {player} was helped, and has gained."
        if player.was_replaced or not threats:
            assert moved >= 0, f"Rule 1: {player} has lost, to nobody who played fair."
            assert moved or not (player.is_clean and beaten), f"Rule 1: {player} lost their gain."
        elif not player.is_clean and any(
            lead_over(r) < 0 and is_own_work(r, player) for r in threats
        ):
            assert moved < 0, f"Rule 1: {player} has got rid of their loss."

    def _undisputed_winners(self, rated, merits):
        """Give the seats that have won, however the rest are placed."""
        stayers = [player for player in rated if not player.has_gone]
        if not merits:
            is_last = len(stayers) == 1 and len(rated) == len(self.players) == len(self.waited)
            return (
                [stayers[0].seat] if is_last and len({p.seat for p in rated}) == len(rated) else []
            )
        best = {player.seat for player in stayers if merits[player.seat] == max(merits)}
        return best - {player.seat for player in stayers if player.is_usurper}
