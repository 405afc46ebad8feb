"""The questions that every game's tests ask of its rules."""

import pytest

from rules import IllegalMove


class Referee:
    def __init__(self, game):
        self.game = game

    def play(self, state, *moves):
        for move in moves:
            state, _ = self.game.apply(state, move)
        return state

    def refusal(self, state, move):
        """Why this move is illegal, without the game's prefix."""
        assert move not in self.game.legal_moves(state)
        with pytest.raises(IllegalMove) as refused:
            self.game.apply(state, move)
        return refused.value.reason.removeprefix(f"{self.game.name}-")

    def legal(self, state, *kinds):
        return [move for move in self.game.legal_moves(state) if isinstance(move, kinds)]
