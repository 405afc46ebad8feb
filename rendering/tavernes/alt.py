"""The board in words, and the phrases that the private pictures share with it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rendering.kit import alt_name, fit_alt
from rendering.tavernes.score_sheet import ScoreLine
from rendering.tavernes.symbols import LETTERS, bonus_name
from rendering.words import Words
from rules.tavernes.box import KINDS, ROUNDS, Box
from rules.tavernes.evening import GIFTS
from rules.tavernes.state import Offer, State, Tavern

SHORT_NAME = 16


def describe(state: State, due: Sequence[int], names: Sequence[str], say: Words) -> str:
    keepers = [alt_name(name, say.seat(seat)) for seat, name in enumerate(names)]
    return fit_alt(_board_drafts(state, due, keepers, say))


def describe_ending(
    state: State, sheet: Sequence[ScoreLine], names: Sequence[str], say: Words
) -> str:
    keepers = [alt_name(name, say.seat(seat)) for seat, name in enumerate(names)]
    short = [keeper[:SHORT_NAME] for keeper in keepers]
    built = [
        say("tavernes-alt-seat", name=short[line.seat], facts=tiles)
        for line in sheet
        if (tiles := upgraded(state.taverns[line.seat], say))
    ]
    result = _result(sheet, keepers, say)
    return fit_alt([" ".join([result, *built]), result, _result(sheet, short, say)])


def _board_drafts(
    state: State, due: Sequence[int], keepers: Sequence[str], say: Words
) -> Iterator[str]:
    """Yields ever shorter texts: each seat loses its last fact, and so on down to its purse."""
    start = opening(state, say)
    offer = sentences(*on_offer(state.box, state.offer, say))
    facts = [_facts(state.box, tavern, say) for tavern in state.taverns]
    longest = len(facts[0])
    for kept in range(longest, 0, -1):
        seats = []
        for seat in state.order:
            name = keepers[seat] if kept == longest else keepers[seat][:SHORT_NAME]
            marks = {"first": seat == state.first, "due": seat in due}
            if notes := [say(f"tavernes-alt-mark.{mark}") for mark, on in marks.items() if on]:
                name += f" ({', '.join(notes)})"
            told = "; ".join(filter(None, facts[seat][:kept]))
            seats.append(say("tavernes-alt-seat", name=name, facts=told))
        yield " ".join(start + seats + offer)


def _facts(box: Box, tavern: Tavern, say: Words) -> list[str]:
    """Lists what everyone can see of a tavern, the most useful first."""
    return [
        purse(tavern.coins, tavern.beer, tavern.score(box), say),
        listed("coaster", map(str, tavern.coaster), say),
        listed("dice", [str(die.value) for die in tavern.dice], say),
        seated(box, tavern, say),
        say("tavernes-alt-monastery", space=tavern.monastery),
        cards(tavern, say),
        counter(tavern, say),
        upgraded(tavern, say),
    ]


def _result(lines: Sequence[ScoreLine], keepers: Sequence[str], say: Words) -> str:
    winners = [keepers[line.seat] for line in lines if line.won]
    crowned = say("tavernes-alt-winners", names=say.series(winners), count=len(winners))
    scores = [say("tavernes-alt-line", name=keepers[line.seat], **line._asdict()) for line in lines]
    return " ".join([crowned, *scores] if winners else scores)


def opening(state: State, say: Words) -> list[str]:
    phase = say(f"tavernes-picture-phase.{state.phase}").lower()
    told = [say("tavernes-alt-round", round=state.round, rounds=ROUNDS, phase=phase)]
    if state.phase == "evening":
        gifts = GIFTS.get(state.round) or ["upgrade" if state.round == ROUNDS else "counter"]
        choices = [say(f"tavernes-alt-bonus.{gift}") for gift in gifts]
        told.append(say("tavernes-alt-gift", gift=f" {say('tavernes-alt-or')} ".join(choices)))
    return told


def on_offer(box: Box, offer: Offer, say: Words) -> list[str]:
    piles = [f"{tile(kind, say)} {box.cards[kind].price}" for kind in KINDS if offer.piles[kind]]
    recruits = guests(box, dict(enumerate(offer.guests)), say)
    return [recruits, nobles(box, say), listed("shop", piles, say)]


def guests(box: Box, places: Mapping[int, int], say: Words) -> str:
    """`places` maps places in the offer to cards."""
    told = []
    for place, card in places.items():
        guest = box.guests[card]
        notes = [say("tavernes-beer", count=guest.cost), say("tavernes-alt-die", value=guest.die)]
        if guest.coins != guest.die:
            notes.append(say("tavernes-alt-pays", coins=guest.coins))
        notes.append(say("tavernes-alt-points", count=guest.points))
        if guest.bonus:
            notes.append(bonus_name(guest.bonus, say))
        told.append(f"{LETTERS[place]} ({', '.join(notes)})")
    return listed("guests", told, say)


def nobles(box: Box, say: Words) -> str:
    return say("tavernes-alt-nobles", prices="/".join(map(str, box.noble_prices)))


def purse(coins: int, beer: int, score: int, say: Words) -> str:
    amounts = {"tavernes-alt-points": score, "tavernes-coins": coins, "tavernes-beer": beer}
    return ", ".join(say(key, count=count) for key, count in amounts.items())


def seated(box: Box, tavern: Tavern, say: Words) -> str:
    wishes = []
    for card in tavern.seated:
        if card is not None:
            guest = box.guests[card]
            notes = []
            if card == box.noble:
                notes.append(f"{say('tavernes-alt-mark.noble')} ×{tavern.nobles}")
            if guest.coins != guest.die:
                notes.append(say("tavernes-alt-pays", coins=guest.coins))
            wishes.append(f"{guest.die} ({', '.join(notes)})" if notes else str(guest.die))
    return listed("seated", wishes, say)


def cards(tavern: Tavern, say: Words) -> str:
    items = []
    for kind, count in Counter(tavern.cards).items():
        items.append(f"{tile(kind, say)} ×{count}" if count > 1 else tile(kind, say))
    return listed("cards", items, say)


def counter(tavern: Tavern, say: Words) -> str:
    return listed("counter", [str(tavern.counter_guests)] if tavern.counter_guests else [], say)


def upgraded(tavern: Tavern, say: Words) -> str:
    return listed("upgraded", [tile(name, say) for name in tavern.upgrades], say)


def tile(name: str, say: Words) -> str:
    """Names a tavern card or a tile, for the middle of a sentence."""
    return say(f"tavernes-{'card' if name in KINDS else 'tile'}.{name}").lower()


def listed(title: str, items: Iterable[str], say: Words) -> str:
    """Lists the items under their title, or returns "" if there are none."""
    joined = ", ".join(filter(None, items))
    return say(f"tavernes-alt-list.{title}", items=joined) if joined else ""


def sentences(*phrases: str) -> list[str]:
    return [f"{phrase[0].upper()}{phrase[1:]}." for phrase in phrases if phrase]
