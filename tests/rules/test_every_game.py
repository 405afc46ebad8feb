"""What random play proves of every game, at every seat count and in every variant.

A game joins in with `tests/rules/<name>/invariants.py`, which provides:

    STEP_CAP                 moves within which random play ends
    variants(players)        the options to try, as dicts
    sensible(state, moves)   moves that take play further than pure chance would; may be empty
    is_optional(move)        whether a seat that is not due may have this move
    candidate_moves(state)   well-formed moves, legal or not
    scores(state)            each seat's running score
    points(event, seat)      what this event awards this seat
    score_bounds(state)      the lowest and highest final score
    Ledger(first_state)      whose record(move, events, state) asserts that nothing appears or goes

TABLEE_SEEDS=50 plays that many games of each kind instead of two.
"""

import os
import random
from importlib import import_module

import pytest

import rendering
from rules import GAMES, IllegalMove
from rules.saving import pack

SEEDS = range(int(os.environ.get("TABLEE_SEEDS", "2")))
MOVES_TRIED = 12  # Of each kind, legal and not, at each step.
REDEALS = 8  # Positions a game.
NAMES = ["Ana", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]


def invariants(game):
    return import_module(f"tests.rules.{game.name}.invariants")


def tables():
    for game in GAMES.values():
        for players in game.seat_counts:
            for options in invariants(game).variants(players):
                words = [game.name, str(players), *(f"{k}={v}" for k, v in options.items())]
                yield pytest.param(game, players, options, id="-".join(words))


@pytest.mark.parametrize("number", SEEDS)
@pytest.mark.parametrize(("game", "players", "options"), list(tables()))
def test_random_play_keeps_every_promise(game, players, options, number):
    seed = random.Random(f"{players}{options}{number}").getrandbits(64)
    history = []
    try:
        states = play_out(game, players, options, seed, history, sensibly=number % 2 == 0)
        check_end(game, players, states[-1])
        check_replay(game, game.start(players, seed, **options), history, states)
        check_redeals(game, players, states, random.Random(seed))
        if number % 2 == 0:
            check_views(players, states, random.Random(seed))
    except Exception as error:
        error.add_note(f"{game.name}: start({players}, seed={seed}, **{options}), then {history}")
        raise


def play_out(game, players, options, seed, history, *, sensibly):
    """Every state of one game. Moves go into `history` before they are played."""
    own, chooser = invariants(game), random.Random(seed)
    state = game.start(players, seed, **options)
    states, ledger, awarded = [state], own.Ledger(state), list(own.scores(state))
    while game.outcome(state) is None:
        assert len(history) < own.STEP_CAP, "the game does not end"
        saved, moves = game.dump(state), game.legal_moves(state)
        copy = game.load(saved)
        assert copy == state, "saving changes the state"
        assert game.legal_moves(copy) == moves, "the order of moves is not stable"
        check_moves(game, state, moves)
        check_legality(game, state, moves, chooser)

        move = chooser.choice((sensibly and own.sensible(state, moves)) or moves)
        history.append(move)
        after, events = game.apply(state, move)
        assert game.apply(copy, move) == (after, events), "equal states part ways"
        assert game.dump(state) == saved, "a move alters the state it was given"
        assert tuple(game.codec.load_events(pack(events))) == events

        for seat in range(players):
            awarded[seat] += sum(own.points(event, seat) for event in events)
        assert list(own.scores(after)) == awarded, "scores differ from the points awarded"
        ledger.record(move, events, after)
        states.append(state := after)
    return states


def check_moves(game, state, moves):
    due = set(game.due(state))
    assert due, "nobody is due in a running game"
    assert due <= {move.seat for move in moves}, "a seat is due but has no move"
    assert all(move.seat in due or invariants(game).is_optional(move) for move in moves)
    assert len(set(map(pack, moves))) == len(moves), "two moves look the same"
    assert list(game.codec.load_moves(pack(moves))) == moves


def check_legality(game, state, moves, chooser):
    listed = set(moves)
    unlisted = [move for move in invariants(game).candidate_moves(state) if move not in listed]
    for move in chooser.sample(moves, min(MOVES_TRIED, len(moves))):
        assert accepts(game, state, move), f"{move} is listed but refused"
    for move in chooser.sample(unlisted, min(MOVES_TRIED, len(unlisted))):
        assert not accepts(game, state, move), f"{move} is accepted but not listed"


def accepts(game, state, move):
    try:
        game.apply(state, move)
    except IllegalMove as refusal:
        assert refusal.reason
        return False
    return True


def check_end(game, players, state):
    own, outcome = invariants(game), game.outcome(state)
    assert not game.due(state)
    assert not game.legal_moves(state)
    assert not any(accepts(game, state, move) for move in own.candidate_moves(state))
    assert game.load(game.dump(state)) == state

    lowest, highest = own.score_bounds(state)
    assert list(outcome.scores) == list(own.scores(state))
    assert len(outcome.scores) == players
    assert all(lowest <= score <= highest for score in outcome.scores)
    assert set(outcome.winners) <= set(range(players))
    if game.cooperative:
        assert len(set(outcome.scores)) == 1
        assert len(outcome.winners) in (0, players)


def check_replay(game, state, history, states):
    """The seed and the saved moves rebuild every state."""
    assert state == states[0]
    for move, expected in zip(game.codec.load_moves(pack(history)), states[1:], strict=True):
        state, _ = game.apply(state, move)
        assert state == expected


def check_redeals(game, players, states, chooser):
    """A redeal keeps all that the seat sees, and nothing of what it cannot."""

    def view(state, seat):
        own = [move for move in game.legal_moves(state) if move.seat == seat]
        return rendering.illustrate(state, NAMES).alt, own, game.due(state)

    for state in chooser.choices(states[:-1], k=REDEALS):
        seat, first, second = chooser.randrange(players), *chooser.sample(range(2**32), 2)
        dealt = game.redeal(state, seat, first)
        assert view(dealt, seat) == view(state, seat), "a redeal changes what the seat sees"
        again = game.redeal(dealt, seat, second)
        assert again == game.redeal(state, seat, second), "something hidden survives a redeal"


def check_views(players, states, chooser):
    locales = chooser.sample(["en", "fr"], 2)
    for state, locale in zip((chooser.choice(states[:-1]), states[-1]), locales, strict=True):
        picture = rendering.draw(state, names=NAMES[:players], locale=locale)
        assert picture.png.startswith(b"\x89PNG")
        assert picture.alt
