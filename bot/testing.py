"""What random play proves of any game. It ships with Tablée, for the authors of other games."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Any

from msgspec.structs import replace

import rendering
from rendering import PRESENTERS, notices
from rendering.completeness import leave_out_incomplete_games
from rendering.scene import Chair, Scene
from rendering.screen import fits
from rendering.words import LOCALES, Words
from rules import GAMES, IllegalMove
from rules.game import AnyGame
from rules.saving import pack

MOVES_TRIED = 12  # At each step, this many legal moves are tried, and as many illegal ones.
REDEALS = 8  # This many positions of a game are dealt afresh.
STEPS_OF_A_KIND = 3  # This many steps with the same kinds of move and events are looked into.
CHANCES = 40  # A roll or a draw must come out otherwise in one of this many redeals.
NAMES = ["Ana", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Invariants:
    """What a game can tell the test about itself. Each answer makes the test stricter."""

    # Random play ends within this many moves.
    step_cap: int = 10_000
    # Lists the options to try with this many players.
    variants: Callable[[int], Iterable[Options]] = lambda players: [{}]
    # Keeps those of a state's moves that take play further than pure chance would.
    sensible: Callable[[Any, list[Any]], Sequence[Any]] = lambda state, moves: moves
    # Says whether a seat that is not due may have this move.
    is_optional: Callable[[Any], bool] = lambda move: False
    # Lists well-formed moves for a state, legal or not. By default, earlier ones are tried again.
    candidate_moves: Callable[[Any], Iterable[Any]] | None = None
    # Gives the lowest and the highest final score.
    score_bounds: Callable[[Any], tuple[float, float]] = lambda state: (-inf, inf)
    # Gives each seat's running score, which must equal the sum of its `points`.
    scores: Callable[[Any], Sequence[int]] | None = None
    # Says what an event awards to a seat.
    points: Callable[[Any, int], int] = lambda event, seat: 0
    # Takes the first state. Its `record(move, events, state)` asserts that no piece comes or goes.
    ledger: Callable[[Any], Any] | None = None


def check_game(name: str, invariants: Invariants | None = None, games: int = 4) -> None:
    """Checks that an installed game is complete, then plays it in each variant and seat count."""
    faults, own = leave_out_incomplete_games(), invariants or Invariants()
    assert name in GAMES, f"{name} is not installed, or is left out: {faults}"
    game = GAMES[name]
    for players in game.seat_counts:
        for options in own.variants(players):
            for number in range(games):
                RandomGame(game, own, players, options, number).check()


class RandomGame:
    """One seeded game. A failure says how to play it again."""

    def __init__(
        self, game: AnyGame, own: Invariants, players: int, options: Options, number: int
    ) -> None:
        self.game, self.own, self.players, self.options = game, own, players, options
        self.seed = Random(f"{players}{options}{number}").getrandbits(64)
        self.is_sensible = number % 2 == 0
        self.chooser = Random(self.seed)
        self.states: list[Any] = []
        self.moves: list[Any] = []
        self.events: list[Sequence[Any]] = []

    def check(self) -> None:
        try:
            self._play()
            self._check_end()
            self._check_scores()
            self._check_replay()
            self._check_redeals()
            self._check_revelations()
            self._check_chance_is_redealt()
            if self.is_sensible:
                self._check_screens()
        except Exception as error:
            start = f"start({self.players}, seed={self.seed}, **{self.options})"
            error.add_note(f"{self.game.name}: {start}, then {self.moves}")
            raise

    def _start(self) -> Any:
        return self.game.start(self.players, self.seed, **self.options)

    def _play(self) -> None:
        game, own, state = self.game, self.own, self._start()
        self.states.append(state)
        ledger = own.ledger(state) if own.ledger else None
        while game.outcome(state) is None:
            assert len(self.moves) < own.step_cap, "the game does not end"
            saved, moves = game.dump(state), game.legal_moves(state)
            copy = game.load(saved)
            assert copy == state, "saving changes the state"
            assert game.legal_moves(copy) == moves, "the order of moves is not stable"
            self._check_moves(state, moves)
            self._check_legality(state, moves)

            move = self.chooser.choice((self.is_sensible and own.sensible(state, moves)) or moves)
            self.moves.append(move)
            after, events = game.apply(state, move)
            assert game.apply(copy, move) == (after, events), "equal states part ways"
            assert game.dump(state) == saved, "a move alters the state it was given"
            assert tuple(game.codec.load_events(pack(events))) == events, "saving changes events"
            if ledger:
                ledger.record(move, events, after)
            self.events.append(events)
            self.states.append(state := after)

    def _check_moves(self, state: Any, moves: list[Any]) -> None:
        due = set(self.game.due(state))
        assert due, "nobody is due in a running game"
        assert due <= {move.seat for move in moves}, "a seat is due but has no move"
        for move in moves:
            assert move.seat in due or self.own.is_optional(move), f"{move} is out of turn"
        assert len(set(map(pack, moves))) == len(moves), "two moves look the same"
        assert list(self.game.codec.load_moves(pack(moves))) == moves, "saving changes moves"

    def _check_legality(self, state: Any, moves: list[Any]) -> None:
        listed = set(moves)
        unlisted = [move for move in self._candidates(state) if move not in listed]
        for move in self.chooser.sample(moves, min(MOVES_TRIED, len(moves))):
            assert self._accepts(state, move), f"{move} is listed but refused"
        for move in self.chooser.sample(unlisted, min(MOVES_TRIED, len(unlisted))):
            assert not self._accepts(state, move), f"{move} is accepted but not listed"

    def _candidates(self, state: Any) -> Iterable[Any]:
        if self.own.candidate_moves:
            return self.own.candidate_moves(state)
        seats = range(self.players)
        return dict.fromkeys(replace(move, seat=seat) for move in self.moves for seat in seats)

    def _accepts(self, state: Any, move: Any) -> bool:
        try:
            self.game.apply(state, move)
        except IllegalMove as refusal:
            for say in map(Words, LOCALES):
                assert say.knows(refusal.reason), f"texts/{say.locale} lacks {refusal.reason}"
                notices.refusal(say, refusal)
            return False
        return True

    def _check_end(self) -> None:
        game, own, state = self.game, self.own, self.states[-1]
        assert not game.due(state), "a seat is due after the end"
        assert not game.legal_moves(state), "a move is listed after the end"
        for move in self._candidates(state):
            assert not self._accepts(state, move), f"{move} is accepted after the end"
        assert game.load(game.dump(state)) == state, "saving changes the state"

        outcome, (lowest, highest) = game.outcome(state), own.score_bounds(state)
        assert outcome and len(outcome.scores) == self.players, "each seat needs one score"
        assert all(lowest <= score <= highest for score in outcome.scores), "a score is off bounds"
        assert set(outcome.winners) <= set(range(self.players)), "a winner has no seat"
        if own.scores:
            assert list(outcome.scores) == list(own.scores(state)), "the end changes the scores"
        if game.cooperative:
            assert len(set(outcome.scores)) == 1, "a team has several scores"
            assert len(outcome.winners) in (0, self.players), "only part of a team wins"

    def _check_scores(self) -> None:
        if not (scores := self.own.scores):
            return
        awarded = list(scores(self.states[0]))
        for events, state in zip(self.events, self.states[1:], strict=True):
            for seat in range(self.players):
                awarded[seat] += sum(self.own.points(event, seat) for event in events)
            assert list(scores(state)) == awarded, "scores differ from the points awarded"

    def _check_replay(self) -> None:
        """The seed and the saved moves rebuild every state."""
        state, moves = self._start(), self.game.codec.load_moves(pack(self.moves))
        assert state == self.states[0], "the same seed gives another deal"
        for move, expected in zip(moves, self.states[1:], strict=True):
            state, _ = self.game.apply(state, move)
            assert state == expected, "the same moves give another game"

    def _check_redeals(self) -> None:
        """A redeal keeps all that the seat sees, and nothing of what it cannot."""
        game, chooser = self.game, Random(self.seed)

        def view(state: Any, seat: int) -> object:
            own = [move for move in game.legal_moves(state) if move.seat == seat]
            return rendering.illustrate(state, NAMES).alt, own, game.due(state)

        for state in chooser.choices(self.states[:-1], k=REDEALS):
            seat, (first, second) = chooser.randrange(self.players), chooser.sample(range(2**32), 2)
            dealt = game.redeal(state, seat, first)
            assert view(dealt, seat) == view(state, seat), "a redeal changes what the seat sees"
            again = game.redeal(dealt, seat, second)
            assert again == game.redeal(state, seat, second), "something hidden survives a redeal"
            assert str(self.seed).encode() not in game.dump(dealt), "a redeal keeps the seed"

    def _steps_of_each_kind(self) -> list[int]:
        kinds: dict[object, list[int]] = {}
        for step, (move, events) in enumerate(zip(self.moves, self.events, strict=True)):
            kinds.setdefault((type(move), frozenset(map(type, events))), []).append(step)
        return [step for steps in kinds.values() for step in steps[:STEPS_OF_A_KIND]]

    def _after_a_redeal(self, step: int, seed: int) -> tuple[Any, Sequence[Any]]:
        """Plays a step again in a redeal, and gives what its author then sees."""
        game, move = self.game, self.moves[step]
        after, events = game.apply(game.redeal(self.states[step], move.seat, seed), move)
        return game.redeal(after, move.seat, 0), events

    def _check_revelations(self) -> None:
        """A move that can be undone teaches its author nothing."""
        for step in self._steps_of_each_kind():
            tries = [self._after_a_redeal(step, 2 * step + number) for number in (1, 2)]
            if not any(event.reveals for _, events in tries for event in events):
                fault = f"{self.moves[step]} shows something hidden, but no event has `reveals`"
                assert tries[0] == tries[1], fault

    def _check_chance_is_redealt(self) -> None:
        """Otherwise robots know the rolls and the draws in advance."""
        for kind in ("roll", "draw"):
            steps = [
                n for n, told in enumerate(self.events) if any(e.reveals == kind for e in told)
            ]
            assert not steps or any(
                self._after_a_redeal(step, 0) != self._after_a_redeal(step, seed)
                for seed, step in enumerate(Random(self.seed).choices(steps, k=CHANCES), start=1)
            ), f"no redeal changes a {kind}"

    def _check_screens(self) -> None:
        """Each kind of event, one position and the end are worded in each language."""
        presenter, chooser = PRESENTERS[self.game.name], Random(self.seed)
        step, names = chooser.randrange(len(self.moves)), NAMES[: self.players]
        chairs = [Chair(person, name) for person, name in enumerate(names, start=1)]
        for say in map(Words, LOCALES):
            scenes = [Scene(state, say, chairs, presenter.marks) for state in self.states]
            assert fits(presenter.board(scenes[step]).rows), "the board has too many controls"
            for told in self._steps_of_each_kind():
                presenter.tell(scenes[told + 1], self.events[told])
            assert presenter.ending(scenes[-1]), "the ending says nothing"
        for index, locale in zip((step, -1), chooser.sample(LOCALES, 2), strict=True):
            picture = rendering.draw(self.states[index], names, locale)
            assert picture.png.startswith(b"\x89PNG") and picture.alt, "a picture lacks alt text"
