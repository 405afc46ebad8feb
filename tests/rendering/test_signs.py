import pytest

from rendering import emojis
from rendering.scene import plain
from rendering.signs import with_art

MILK, COOK, ONE = (f"<:{name}_abcdef:{10**18}>" for name in ("milk", "cook", "one"))
ART = {"🥛": MILK, "🧑": COOK, "1️⃣": ONE}


def test_signs_become_art():
    assert with_art(["🥛🥛", r"\` 1️⃣ \`"], ART, 4000) == [MILK * 2, rf"\` {ONE} \`"]


@pytest.mark.parametrize(
    "text", [plain("🥛 1️⃣"), "`🥛`", "```\n🥛\n```", "[🥛](https://example.org)", "🧑‍🍳", "🧑🏽"]
)
def test_names_code_links_and_longer_emojis_stay_as_they_are(text):
    assert with_art([text], ART, 4000) == [text]


def test_a_full_message_gives_up_its_commonest_sign():
    assert with_art(["🧑", "🥛" * 200], ART, 4000) == [COOK, "🥛" * 200]


def test_art_never_takes_a_message_past_its_limit():
    for length in range(3800, 3990):
        assert sum(map(len, with_art(["x" * length, "🥛🥛🧑"], ART, 4000))) <= 4000


def test_changed_art_changes_the_source(tmp_path, monkeypatch):
    monkeypatch.setattr(emojis, "data_of", lambda game: tmp_path)
    (art := tmp_path / "art/affames").mkdir(parents=True)
    (art / "milk.svg").write_text("white")
    before = emojis.source_of("affames")
    assert emojis.source_of("affames") == before
    (art / "milk.svg").write_text("green")
    assert emojis.source_of("affames") != before
