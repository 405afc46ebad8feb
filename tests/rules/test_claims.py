"""A hint shows only what the rules uphold. This is a sample of the `claims` benchmark."""

import pytest

from rules import GAMES
from rules.claims import Claim
from rules.computer import Advice
from tests.bench import claims

AFFAMES = GAMES["affames"]


class Said(Claim, frozen=True):
    is_true: bool

    def holds(self, state, moves):
        return self.is_true


class NextToCome(Claim, frozen=True):
    """It speaks of the hidden pile, so it holds only on the redeal that it was made from."""

    pile: tuple[int, ...]

    def holds(self, state, moves):
        return state.pile == self.pile


def plant(monkeypatch, claim_for):
    def advise(view, seat, seed):
        return Advice(AFFAMES.legal_moves(view)[:1], claims=[Said(True), claim_for(view)])

    monkeypatch.setattr(AFFAMES.computer, "advise", advise)
    monkeypatch.setattr(claims, "words", lambda *_: "A hint.")


@pytest.mark.parametrize("name", GAMES)
def test_no_claim_fails_in_a_sample_of_games(name):
    tally = claims.measure(GAMES[name], games=4, hints=2)
    assert tally.explained > tally.hints / 2 and not tally.failed and not tally.dropped


def test_a_false_claim_is_dropped_from_a_hint_and_from_its_next_best():
    said = [Said(False), Said(True)]
    checked = Advice([], claims=said, next_best=Advice([], claims=said)).checked(None)
    assert checked.claims == checked.next_best.claims == (Said(True),)


def test_the_benchmark_fails_on_a_false_claim_though_no_hint_shows_it(monkeypatch):
    plant(monkeypatch, lambda view: Said(False))
    tally = claims.measure(AFFAMES, games=1, hints=3)
    assert (tally.dropped, tally.failed) == (3, [])
    assert tally.misses() == ["the computer proposes too many false claims"]


def test_the_benchmark_fails_on_a_claim_that_is_true_only_of_the_redeal(monkeypatch):
    plant(monkeypatch, lambda view: NextToCome(view.pile))
    tally = claims.measure(AFFAMES, games=1, hints=20)
    assert not tally.dropped and tally.misses()[0].startswith("false: NextToCome")
