from magpie.game import Hop, Magpie, State, Took

from bot.testing import Invariants, check_game


def test_a_hop_takes_the_nest_where_it_lands_and_loses_those_before():
    state = State(nests=(1, 5, 2, 4), pearls=(0, 0))
    after, events = Magpie().apply(state, Hop(seat=0, length=2))
    assert (after.pearls, after.ahead, events) == ((5, 0), (2, 4), (Took(0, 5),))


def test_random_play_keeps_every_promise():
    invariants = Invariants(
        variants=lambda players: [{"branch": "short"}, {"branch": "long"}],
        candidate_moves=lambda state: [Hop(seat, n) for seat in range(4) for n in range(5)],
    )
    check_game("magpie", invariants)
