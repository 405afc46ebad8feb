"""The private pictures in words: enough to choose a move without seeing them."""

from collections.abc import Callable, Iterable, Iterator

from rendering.kit import alt_name, fit_alt
from rendering.tavernes import alt, wares
from rendering.tavernes.score_sheet import points_of
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import sorted_cards, sorted_sources
from rules.tavernes import spaces
from rules.tavernes.box import KINDS
from rules.tavernes.earnings import spendable
from rules.tavernes.state import Die, Tavern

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
    return [*_piles(view, view.piles_to_draw), *_house(view)]


def draw(view: SeatView) -> list[str]:
    return [*_room(view), *_piles(view, view.piles_to_draw)]


def draft(view: SeatView) -> list[str]:
    say, tavern = view.say, view.tavern
    held = say("tavernes-alt-held", value=tavern.held) if tavern.held else ""
    own = [] if view.has_picked else [*map(str, tavern.coaster), held]
    return [
        _rivals(view),
        _dice(view, view.placed),
        alt.listed("coaster", own, say),
        alt.listed("next", map(str, view.state.taverns[view.neighbour].coaster), say),
        *_room(view),
        _yields(view),
    ]


def plan(view: SeatView) -> list[str]:
    return [_rivals(view), *dice(view)]


def dice(view: SeatView) -> list[str]:
    return [
        _dice(view, view.tavern),
        *_income(view),
        *_room(view),
        _next_bonus(view),
        _yields(view),
    ]


def shop(view: SeatView) -> list[str]:
    box, say = view.box, view.say
    upgrades, hires, company = wares.upgrades(view), wares.hires(view), wares.company(view)
    can_invite = any(ware.name == "noble" and ware.is_affordable for ware in company)
    too_dear = [w for w in (*upgrades, *hires, *company) if not (w.is_affordable or w.is_bought)]
    return [
        _rivals(view),
        alt.listed("upgrades", [_priced(view, w) for w in upgrades if w.is_affordable], say),
        alt.listed("shop", [_priced(view, w) for w in hires if w.is_affordable], say),
        alt.guests(box, wares.guests(view), say),
        alt.nobles(box, say) if can_invite else "",
        alt.listed("too-dear", [_priced(view, ware) for ware in too_dear], say),
        *_house(view),
        _next_bonus(view),
    ]


def home(view: SeatView) -> list[str]:
    return [_rivals(view), _points(view), *_house(view), _next_bonus(view)]


def cards(view: SeatView) -> list[str]:
    return [_points(view), *_piles(view, view.piles)]


def visit(view: SeatView) -> list[str]:
    return [
        _dice(view, view.tavern),
        alt.listed("coaster", map(str, view.tavern.coaster), view.say),
        *_room(view),
        _points(view),
        *_house(view),
        _next_bonus(view),
    ]


def _rivals(view: SeatView) -> str:
    say, names = view.say, view.scene.names
    scores = [
        f"{alt_name(names[seat], say.seat(seat))[: alt.SHORT_NAME]} {score}"
        for seat, score in view.rival_scores.items()
    ]
    return say("tavernes-alt-seat", name=view.rivals_title, facts=", ".join(scores)).rstrip(".")


def _house(view: SeatView) -> list[str]:
    say, owned = view.say, view.tavern.owned(view.box)
    people = [f"{alt.tile(kind, say)} ×{owned.count(kind)}" for kind in KINDS if kind in owned]
    if nobles := owned.count(view.box.noble):
        people.append(say("tavernes-nobles", count=nobles))
    return [alt.upgraded(view.tavern, say), alt.listed("house", people, say)]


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


def _priced(view: SeatView, ware: wares.Ware) -> str:
    say, priced = view.say, f"{ware.title.lower()} {ware.price}"
    if ware.full_price:
        return f"{priced} ({say('tavernes-alt-full-price', price=ware.full_price)})"
    return (
        priced if ware.left is None else f"{priced} ({say('tavernes-alt-left', count=ware.left)})"
    )


def _next_bonus(view: SeatView) -> str:
    if not view.next_bonus:
        return ""
    away, name = view.next_bonus
    return view.say("tavernes-alt-next", bonus=name, steps=away)


def _yields(view: SeatView) -> str:
    gains = {station: spaces.gain(view.box, view.tavern, station) for station in spaces.STATIONS}
    items = [f"{alt.tile(station, view.say)} {sum(gain)}" for station, gain in gains.items()]
    return alt.listed("yields", items, view.say)
