"""What moves are worth: steady plays on for a while, and the network judges what is left.

Where there is no network, steady finishes the game.
"""

from math import inf

from rules.affames import moves as m
from rules.affames import rounds, turn
from rules.affames.computer import outlook, playout, steady
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.playout import Memo, Playout
from rules.affames.computer.safety import Moves
from rules.affames.state import State

EXTRA_ROUNDS = 2
# As the last move, these are played on the FastState, where they meet the luck of their rivals.
_LEFT_OUT = m.Act, m.BonusAct, m.Kiss, m.EndRound


class Lookahead:
    """Plays moves out from one position, in the futures that seeds stand for.

    The network is quick, but wrong about some positions in ways that more futures never mend.
    `extra_rounds` are played before it is asked, so that its errors average out.
    """

    def __init__(self, view: State, extra_rounds: float = EXTRA_ROUNDS) -> None:
        self._view = view
        self.network = outlook.network_for(view)
        self._extra_rounds = extra_rounds if self.network else inf
        # These two hold only within one round, where the order of a pile plays no part.
        self._openings: dict[Moves, FastState] = {}
        self._memo: Memo | None = None if self._extra_rounds else {}

    def worth(self, moves: Moves, seed: int) -> float:
        """Returns the chance of winning or, in survival, the score."""
        if not self._extra_rounds:
            return self._play(moves, seed).cached(self._chance, _ends_round(moves))
        game = self.play_on(moves, seed)
        position = game.position
        if position.tiles and not position.won:
            game.gather()
            return self._chance(position, is_fed=False)
        return position.score if position.options.mode == "survival" else float(position.won)

    def play_on(self, moves: Moves, seed: int) -> Playout:
        """Plays to the start of the last extra round, or to the end of the game."""
        game = self._play(moves, seed)
        if _ends_round(moves):
            game.position.end_round()
            game.position.admit()
        game.finish(until=self._view.round + self._extra_rounds)
        return game

    def _chance(self, position: FastState, is_fed: bool) -> float:
        assert self.network
        if position.tiles and not position.won:
            if not is_fed:
                playout.feed(position)
            position.end_round()
        if position.won or not position.tiles:
            return float(position.won)
        return self.network.chance(outlook.facts(position))

    def _play(self, moves: Moves, seed: int) -> Playout:
        """Plays the moves, then goes on to the feeding unless they go further."""
        position = self._opening(moves, seed)
        game = Playout(position, seed, self._memo)
        match moves[-1] if moves else None:
            case m.EndRound():
                return game
            case m.Act(seat, action):
                position.waiting.remove(seat)
                game.act(seat, action)
            case m.BonusAct(seat, action):
                del position.powers["bonus"]
                game.act(seat, action)
            case m.Kiss(creature=card):
                game.kiss(position.profile.creatures[card])
        if position.tiles and not position.won:
            game.gather()
        return game

    def _opening(self, moves: Moves, seed: int) -> FastState:
        """The real rules play the moves, then any reroll or answer that they leave open."""
        if moves in self._openings:
            return self._openings[moves].copy()
        is_left_out = bool(moves) and isinstance(moves[-1], _LEFT_OUT)
        state, is_by_luck = rounds.redeal(self._view, seed), False
        to_play = list(moves[:-1] if is_left_out else moves)
        while to_play or (not is_left_out and (to_play := list(steady.pending_moves(state)))):
            state, events = turn.apply(state, to_play.pop(0))
            is_by_luck |= any(event.reveals for event in events)
        if is_left_out:
            turn.check(state, moves[-1])
        position = FastState(state)
        if not (self._extra_rounds or is_by_luck):
            self._openings[moves] = position.copy()
        return position


def _ends_round(moves: Moves) -> bool:
    return bool(moves) and isinstance(moves[-1], m.EndRound)
