"""This form describes the box of Les Tavernes, and checks that it can be played."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args

import msgspec

from rules.boxes.cells import Cell, Decimal, Name, Whole, Word, Written, is_nothing, number
from rules.boxes.form import Card, Form, Values
from rules.boxes.problems import Problem, refuse
from rules.boxes.vocabulary import SIGN, Vocabulary, fold, spell
from rules.tavernes.box import (
    KINDS,
    MONASTERY_SPACES,
    PRINTED_TABLES,
    SLOTS,
    TILES,
    Bonus,
    Box,
    Guest,
    Pile,
    TavernCard,
    UpgradePrice,
)

MOST_GUESTS = 100
MOST_REGULARS = 20
DISCOUNTED = [tile for tile in TILES if tile in KINDS]
BUNDLES = ("price 2 nobles", "price 3 nobles")
SPACES = {space: f"monastery {space}" for space in range(1, MONASTERY_SPACES)}
COUNTED = ("coins", "monk")  # These bonuses come in an amount.
LARGEST_BONUS = 9


class BonusCell(Cell):
    """A bonus is typed as "coins:2" or "2 coins", as "card:waitress" or "waitress", and so on."""

    card = Vocabulary(["card"])

    def __init__(self, *kinds: str) -> None:
        self.kind = Word(kinds)

    def parse(self, text: str, locale: str) -> Bonus | None:
        if is_nothing(text) or number(text) == 0:
            return None
        amounts = re.findall(r"[0-9]+(?:[.,][0-9]*)?", fold(text))
        words = [word for word in re.findall(r"[^\W\d]+", fold(text)) if not self.card.find(word)]
        kind = self.kind.parse(" ".join(words or re.findall(SIGN, text)) or text, locale)
        amount = number(amounts[0]) if amounts else 1
        most = LARGEST_BONUS if kind in COUNTED else 1
        negative = re.search(r"-\s*[0-9]", text)
        if amount is None or len(amounts) > 1 or negative or amount not in range(1, most + 1):
            raise refuse("tavernes-box-amount", value=text)
        return Bonus(kind, int(amount))

    def write(self, value: Any, locale: str) -> Written:
        if value is None:
            return spell("none", locale)
        kind = spell(value.kind, locale)
        if value.kind in KINDS:
            return f"{spell('card', locale)}:{kind}"
        return f"{kind}:{value.amount}" if value.kind in COUNTED else kind


class TavernesForm(Form[Box]):
    game = "tavernes"
    columns = {  # noqa: RUF012
        "name": Name(),
        "pile": Word(get_args(Pile)),
        "cost": Whole(0, 30),
        "die": Whole(1, 6),
        "coins": Whole(0, 20),
        "points": Whole(0, 30),
        "bonus": BonusCell(*KINDS, "noble", "coins", "monk", "dismiss"),
        "count": Whole(1, 99),
    }
    typed_together = ("cost", "die", "coins", "points")
    settings = {  # noqa: RUF012
        **{f"price {kind}": Whole(1, 30) for kind in KINDS},
        **{f"points {kind}": Whole(0, 30) for kind in KINDS},
        **{f"upgrade {tile}": Whole(0, 50) for tile in TILES},
        **{f"discount {tile}": Whole(0, 30) for tile in DISCOUNTED},
        **dict.fromkeys(BUNDLES, Whole(2, 60)),
        "dice cashbox": Whole(1, 3),
        "dice barrel": Whole(1, 3),
        "worth step": Decimal(10),
        # A space gives no steps, since they could go round for ever.
        **dict.fromkeys(SPACES.values(), BonusCell(*KINDS, "noble", "coins", "dismiss")),
    }

    def check(self, cards: Sequence[Card], values: Values) -> Iterator[Problem]:
        nobles = [card for card in cards if card.get("pile") == "noble"]
        for extra in nobles[1:]:
            yield extra.problem("pile", "tavernes-box-one-noble")
        if nobles and nobles[0].get("cost") == 0:
            yield nobles[0].problem("cost", "tavernes-box-free-noble")
        if len(cards) > MOST_GUESTS:
            yield Problem("tavernes-box-too-many", {"most": MOST_GUESTS})
        if not all("pile" in card and "count" in card for card in cards):
            return  # The piles cannot be counted yet.
        size = {
            pile: sum(card["count"] for card in cards if card["pile"] == pile)
            for pile in get_args(Pile)
        }
        if not nobles:
            yield Problem("tavernes-box-one-noble")
        if not PRINTED_TABLES <= size["regular"] <= MOST_REGULARS:
            yield Problem("tavernes-box-regulars", {"least": PRINTED_TABLES, "most": MOST_REGULARS})
        if size["reserve"] < SLOTS:
            yield Problem("tavernes-box-small-reserve", {"least": SLOTS})

    def build(self, cards: Sequence[Card], values: Values) -> Box:
        two, three = (values[bundle] for bundle in BUNDLES)
        return Box(
            guests=tuple(Guest(**card) for card in cards),
            noble=[card["pile"] for card in cards].index("noble"),
            noble_bundles=(two, three),
            cards={k: TavernCard(values[f"price {k}"], values[f"points {k}"]) for k in KINDS},
            upgrades={
                tile: UpgradePrice(values[f"upgrade {tile}"], values.get(f"discount {tile}", 0))
                for tile in TILES
            },
            monastery={space: values[name] for space, name in SPACES.items() if values[name]},
            cashbox_dice=values["dice cashbox"],
            barrel_dice=values["dice barrel"],
            step_worth=values["worth step"],
        )

    def cards_of(self, box: Box) -> list[dict[str, Any]]:
        return [msgspec.structs.asdict(guest) for guest in box.guests]

    def values_of(self, box: Box) -> Values:
        return {
            **{f"price {kind}": card.price for kind, card in box.cards.items()},
            **{f"points {kind}": card.points for kind, card in box.cards.items()},
            **{f"upgrade {tile}": box.upgrades[tile].price for tile in TILES},
            **{f"discount {tile}": box.upgrades[tile].discount for tile in DISCOUNTED},
            **dict(zip(BUNDLES, box.noble_bundles, strict=True)),
            "dice cashbox": box.cashbox_dice,
            "dice barrel": box.barrel_dice,
            "worth step": box.step_worth,
            **{name: box.monastery.get(space) for space, name in SPACES.items()},
        }


FORM = TavernesForm()


def standard_box() -> Box:
    return FORM.standard
