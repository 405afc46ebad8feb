import pytest
from msgspec.structs import asdict

from rendering.kit import ALT_LIMIT
from rendering.standings import picture, stats
from rendering.words import LOCALES, Words
from rules import GAMES
from rules.affames.difficulty import DIFFICULTIES


@pytest.mark.parametrize("name_length", [2, 22, 29])
def test_a_server_with_many_records_still_fits_a_message(name_length):
    say, names = Words("fr"), [letter + "_" * (name_length - 1) for letter in "abcd"]
    aid, boxes = stats.Aid(True, True, "beginner", both_sides=False), stats.Boxes((), {})
    kinds = [stats.Kind("affames", f"standard A {n} no_black_border", "") for n in range(40)]
    records = [stats.Record(kind, 20, names, aid) for kind in kinds]
    text = stats.screen(say, boxes, records, [stats.Tally(kind, 12, 3, 20) for kind in kinds]).text
    assert len(text) <= 4000 and text.count("de plus") == 2


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_record_names_the_difficulty_that_was_chosen(difficulty, locale):
    game, say = GAMES["affames"], Words(locale)
    words = game.variant(game.start(3, seed=0, **asdict(DIFFICULTIES[difficulty])))
    named = say(f"affames-picture-difficulty.{difficulty}")
    assert stats.variant(say, "affames", words) == f"{named}, {say('stats-players', count=3)}"


def test_the_leaderboards_alt_text_fits_even_if_names_are_full_of_emoji():
    entries = [picture.Entry(rank, "Zoé" + "🎲" * 29, "12") for rank in range(1, 6)]
    alt = picture.illustrate("All time", [picture.Section("Top", entries, "")] * 5, Words("en")).alt
    assert len(alt.encode("utf-16-le")) // 2 <= ALT_LIMIT
    assert alt.count("Top.") == 5
