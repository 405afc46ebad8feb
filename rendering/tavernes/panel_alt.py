"""The private pictures in words: enough to choose a move without seeing them."""

from collections.abc import Callable, Iterable, Iterator

from rendering.kit import alt_name, fit_alt
from rendering.tavernes import alt
from rendering.tavernes.score_sheet import points_of
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import sorted_cards, sorted_sources
from rules.tavernes import spaces
from rules.tavernes.box import TILES
from rules.tavernes.earnings import spendable
from rules.tavernes.state import Die, Tavern
from rules.tavernes.steps import returnable

Describer = Callable[[SeatView], list[str]]  # Phrases, the most useful first.


def describe(view: SeatView, tell: Describer) -> str:
    """The last phrases are dropped until the description fits."""
    say, tavern = view.say, view.tavern
    name = alt_name(view.scene.names[view.seat], say.seat(view.seat))[: alt.SHORT_NAME]
    purse = alt.purse(*spendable(view.box, tavern), tavern.score(view.box), say)
    parts = [
        *alt.opening(view.state, say),
        say("tavernes-alt-seat", name=name, facts=purse),
        *alt.sentences(*tell(view)),
    ]
    return fit_alt(" ".join(parts[:count]) for count in range(len(parts), 0, -1))


def bonus(view: SeatView) -> list[str]:
    return [*_piles(view, view.piles_to_draw), alt.upgraded(view.tavern, view.say)]


def draw(view: SeatView) -> list[str]:
    return [*_room(view), *_piles(view, view.piles_to_draw)]


def draft(view: SeatView) -> list[str]:
    say, tavern = view.say, view.tavern
    held = say("tavernes-alt-held", value=tavern.held) if tavern.held else ""
    own = [] if view.has_picked else [*map(str, tavern.coaster), held]
    return [
        _dice(view, view.placed),
        alt.listed("coaster", own, say),
        alt.listed("next", map(str, view.state.taverns[view.neighbour].coaster), say),
        *_room(view),
        _yields(view),
    ]


def plan(view: SeatView) -> list[str]:
    return [
        _dice(view, view.tavern),
        *_income(view),
        *_room(view),
        _next_bonus(view),
        _yields(view),
    ]


def shop(view: SeatView) -> list[str]:
    assert view.turn
    offer = alt.on_offer(view.box, view.turn.offer, view.say)
    return [*_income(view), *offer, _upgrade_prices(view), _next_bonus(view)]


def cards(view: SeatView) -> list[str]:
    return [_points(view), *_piles(view, view.piles)]


def visit(view: SeatView) -> list[str]:
    return [
        _dice(view, view.tavern),
        alt.listed("coaster", map(str, view.tavern.coaster), view.say),
        *_room(view),
        _points(view),
        alt.upgraded(view.tavern, view.say),
        _next_bonus(view),
    ]


def _room(view: SeatView) -> list[str]:
    say, tavern = view.say, view.tavern
    return [
        alt.seated(view.box, tavern, say),
        alt.cards(tavern, say),
        alt.listed("lifts", [str(tavern.lifts_left)] if tavern.lifts else [], say),
        alt.counter(tavern, say),
    ]


def _piles(view: SeatView, titles: Iterable[str]) -> list[str]:
    return [_pile(view, title) for title in titles]


def _pile(view: SeatView, title: str) -> str:
    say, box, pile, items = view.say, view.box, view.piles[title], []
    for card, count in sorted_cards(box, pile).items():
        if isinstance(card, str):
            name = alt.tile(card, say)
        elif card == box.noble:
            name = say("tavernes-alt-mark.noble")
        else:
            name = say("tavernes-alt-guest", die=box.guests[card].die)
        items.append(f"{name} ×{count}")
    heading = say(f"tavernes-pile.{title}", count=len(pile))
    return f"{heading} ({', '.join(items)})" if items else heading


def _points(view: SeatView) -> str:
    return view.say("tavernes-alt-sum", **points_of(view.box, view.tavern)._asdict())


def _income(view: SeatView) -> Iterator[str]:
    for title, sources in view.accounts._asdict().items():
        items = [
            f"{view.say(f'tavernes-source.{s}').lower()} {n:+}" for s, n in sorted_sources(sources)
        ]
        yield alt.listed(title, items, view.say)


def _dice(view: SeatView, tavern: Tavern) -> str:
    return alt.listed("dice", [_placed(view, die) for die in tavern.dice], view.say)


def _placed(view: SeatView, die: Die) -> str:
    say, value = view.say, f"{die.value}+{die.lift}" if die.lift else str(die.value)
    if die.space is None:
        return value
    if isinstance(die.space, str):
        space = alt.tile(die.space, say)
    elif view.tavern.seated[die.space] == view.box.noble:
        space = say("tavernes-alt-mark.noble")
    else:
        space = say("tavernes-alt-mark.guest")
    return f"{value} {space}" + (f" ({say('tavernes-alt-mark.cashed')})" if die.cashed else "")


def _upgrade_prices(view: SeatView) -> str:
    say, box, prices = view.say, view.box, []
    for tile in TILES:
        if tile not in view.tavern.upgrades:
            price = f"{alt.tile(tile, say)} {box.upgrades[tile].price}"
            if returnable(box, view.tavern, tile):
                price += f" ({say('tavernes-alt-discount', coins=box.upgrades[tile].discount)})"
            prices.append(price)
    return alt.listed("upgrades", prices, say)


def _next_bonus(view: SeatView) -> str:
    if not view.next_bonus:
        return ""
    away, name = view.next_bonus
    return view.say("tavernes-alt-next", bonus=name, steps=away)


def _yields(view: SeatView) -> str:
    gains = {station: spaces.gain(view.box, view.tavern, station) for station in spaces.STATIONS}
    items = [f"{alt.tile(station, view.say)} {sum(gain)}" for station, gain in gains.items()]
    return alt.listed("yields", items, view.say)
