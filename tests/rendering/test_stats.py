import pytest

from rendering import stats
from rendering.words import Words


@pytest.mark.parametrize("name_length", [2, 22, 29])
def test_a_server_with_many_records_still_fits_a_message(name_length):
    say, names = Words("fr"), [letter + "_" * (name_length - 1) for letter in "abcd"]
    told = stats.record(say, 20, names, stats.Aid(True, True, "beginner", both_sides=False))
    records = [stats.Line("affames", "standard A 4 no_black_border repair_2", "", told)] * 40
    own = [line._replace(text=stats.tally(say, 12, 3, 20)) for line in records]
    text = stats.screen(say, records, own).text
    assert len(text) <= 4000 and text.count("de plus") == 2
