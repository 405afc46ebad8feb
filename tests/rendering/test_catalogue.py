"""The picture of a box's cards."""

import io
import random

import pytest
from msgspec.structs import replace
from PIL import Image

from rendering import PRESENTERS
from rendering.kit.catalogue import pages
from rendering.kit.lettering import name_lines
from rendering.words import LOCALES, Words
from rules.affames.box import FOODS
from rules.affames.form import FORM as AFFAMES
from rules.affames.form import MOST_CREATURES, MOST_FOODS, MOST_MEALS
from rules.tavernes.box import KINDS, Bonus
from rules.tavernes.form import FORM as TAVERNES
from rules.whouaaa.box import BLUE, EAST, NORTH, SOUTH, Tile
from rules.whouaaa.form import FORM as WHOUAAA
from rules.whouaaa.form import MOST_PATHS
from tests.rendering.pictures import fits_discord

FORMS = {form.game: form for form in (AFFAMES, TAVERNES, WHOUAAA)}
CHANGES = ("same", "changed", "new")
ALPHABETS = ("abcdéfghiœ WM", "ЖЩюдлф ", "さくら竜", "🐸🐙", "مرحبا", "a\u0301\u202e{}<&\n")
BONUSES = (None, Bonus("coins", 9), Bonus("monk", 9), *map(Bonus, (*KINDS, "noble", "dismiss")))


def picture(game, box, changes=None, locale="en"):
    changes = changes or ["same"] * len(FORMS[game].cards_of(box))
    return PRESENTERS[game].illustrate_box(box, changes, Words(locale))


def fullest(game, dice):
    """The grid is shared, so only Affamés, which has the heaviest cards, brings a hundred."""

    def name():
        return "".join(dice.choices(dice.choice(ALPHABETS), k=32))

    def meals():
        return tuple(tuple(dice.choices(FOODS, k=MOST_FOODS)) for _ in range(MOST_MEALS))

    box = FORMS[game].standard
    if game == "affames":
        worst = replace(box.creatures[0], start=8, strong=True, hard=True)
        cards = (replace(worst, name=name(), wants=meals()) for _ in range(MOST_CREATURES))
        return replace(box, creatures=tuple(cards))
    if game == "tavernes":
        worst = replace(box.guests[0], pile="three-beer", cost=30, coins=20, points=30, count=99)
        cards = (replace(worst, name=name(), bonus=bonus) for bonus in BONUSES)
        return replace(box, guests=tuple(cards))
    paths = (Tile("path", n % 15 + 1, dice.choice((None, 0, 1))) for n in range(MOST_PATHS))
    return replace(box, tiles=(*paths, *[Tile("lake"), Tile("mountain")] * 3))


def one_card(game, **cells):
    box = FORMS[game].standard
    if game == "whouaaa":
        count = cells.pop("count", 1)
        return replace(box, tiles=(replace(Tile("path", NORTH | SOUTH), **cells),) * count)
    field = {"affames": "creatures", "tavernes": "guests"}[game]
    return replace(box, **{field: (replace(getattr(box, field)[0], **cells),)})


@pytest.mark.parametrize("game", FORMS)
def test_the_fullest_box_fits_discord(game):
    dice = random.Random(1)
    box = fullest(game, dice)
    changes = dice.choices(CHANGES, k=len(FORMS[game].cards_of(box)))

    png = picture(game, box, changes, "fr").png()

    assert len(png) < 900_000
    assert Image.open(io.BytesIO(png)).width == 1000
    assert all(fits_discord(picture(game, box, changes, locale).alt) for locale in LOCALES)


EDITS = {
    "affames": {"name": "Bo", "start": 5, "wants": (("egg",),), "strong": True, "hard": True},
    "tavernes": {"name": "Bo", "pile": "reserve", "bonus": Bonus("dismiss")}
    | dict.fromkeys(("cost", "die", "coins", "points", "count"), 6),
    "whouaaa": {"kind": "lake", "exits": NORTH | EAST, "colour": BLUE, "count": 3},
}


@pytest.mark.parametrize("game", FORMS)
def test_every_cell_and_every_mark_shows(game):
    assert len(EDITS[game]) == len(FORMS[game].columns)
    pictures = [picture(game, one_card(game, **{k: v})) for k, v in EDITS[game].items()]
    pictures += [picture(game, one_card(game), [change]) for change in CHANGES]

    assert len({p.paint().tobytes() for p in pictures}) == len(pictures)
    assert len({p.alt for p in pictures}) == len(pictures)


@pytest.mark.parametrize(("locale", "fallback"), [("en", "Card 1"), ("fr", "Carte 1")])
def test_a_name_that_the_font_lacks_gives_way_to_the_number(locale, fallback):
    named, numbered, japanese = (
        picture("affames", one_card("affames", name=name), locale=locale)
        for name in ("Bo", fallback, "さくら")
    )

    assert named.paint() != numbered.paint() == japanese.paint()
    assert "さくら" in japanese.alt


@pytest.mark.parametrize("name", ["W" * 31, "Perrine la Houblonnière du Nord"])
def test_a_long_name_is_wrapped_and_loses_nothing(name):
    one, other = (name_lines(name + last, "", 400) for last in "12")

    assert one[:-1] == other[:-1] != []
    assert one[-1] != other[-1]
    assert max(line.width for line in one) <= 400


@pytest.mark.parametrize(
    ("locale", "changed", "new"),
    [("en", "Changed (1)", "New (1)"), ("fr", "Modifiées (1)", "Nouvelles (1)")],
)
def test_the_alt_text_names_what_differs_first(locale, changed, new):
    box = AFFAMES.standard
    first, *_, added, edited = (creature.name for creature in box.creatures)
    changes = ["same"] * (len(box.creatures) - 2) + ["new", "changed"]

    alt = picture("affames", box, changes, locale).alt

    places = [alt.index(text) for text in (changed, f"{edited} (", new, f"{added} (", first)]
    assert places == sorted(places)


def test_what_differs_is_drawn_first():
    box = replace(AFFAMES.standard, creatures=AFFAMES.standard.creatures[:4])
    edited = replace(box, creatures=(*box.creatures[:3], replace(box.creatures[3], start=7)))
    changes = ["same"] * 3 + ["changed"]

    before, after = (picture("affames", b, changes).paint() for b in (box, edited))

    corner = (0, 0, 500, 200)
    assert before.crop(corner) != after.crop(corner)


@pytest.mark.parametrize("game", FORMS)
def test_pages_fit_a_phone_and_show_each_card_once_changed_ones_first(game):
    box = FORMS[game].standard
    changes = ["same"] * (len(FORMS[game].cards_of(box)) - 1) + ["changed"]

    shown = list(pages(changes))

    assert shown[0][-1] == "changed"
    assert all(card.count("on-another-page") == len(shown) - 1 for card in zip(*shown, strict=True))
    assert picture(game, box, shown[0]).paint().height <= 1000
