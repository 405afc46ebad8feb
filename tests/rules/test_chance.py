from collections import Counter

from rules.chance import below, shuffled


def test_numbers_never_change_since_saved_games_depend_on_them():
    assert [below(1000, 7, "die", n) for n in range(5)] == [445, 309, 281, 805, 57]


def test_shuffles_never_change_either():
    assert shuffled(range(8), 7, "creatures") == (4, 7, 2, 5, 0, 1, 6, 3)


def test_each_seed_and_stream_shuffles_differently():
    assert len({shuffled(range(20), seed, stream) for seed in (1, 2) for stream in "ab"}) == 4


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled("abc", seed, "test") for seed in range(3000))

    assert len(orders) == 6
    assert all(430 < count < 570 for count in orders.values())


def test_piles_of_none_or_one_can_be_shuffled():
    assert (shuffled([], 0, "test"), shuffled([1], 0, "test")) == ((), (1,))
