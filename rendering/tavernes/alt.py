"""The two pictures in words: enough to choose a move without seeing them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rendering.kit import alt_name, fit_alt
from rendering.tavernes.score_sheet import score_sheet
from rendering.tavernes.symbols import LETTERS, bonus_name
from rendering.words import Words
from rules.tavernes import rounds, spaces
from rules.tavernes.box import KINDS, ROUNDS, TILES, Box
from rules.tavernes.earnings import spendable
from rules.tavernes.evening import GIFTS
from rules.tavernes.state import Die, State, Tavern
from rules.tavernes.steps import returnable

SHORT_NAME = 16


def describe(state: State, names: Sequence[str], say: Words) -> str:
    keepers = [alt_name(name, say.seat(seat)) for seat, name in enumerate(names)]
    if state.phase == "over":
        short = [keeper[:SHORT_NAME] for keeper in keepers]
        return fit_alt(_result(state, called, say) for called in (keepers, short))
    return fit_alt(_board_drafts(state, keepers, say))


def describe_tavern(state: State, seat: int, names: Sequence[str], say: Words) -> str:
    """The most useful comes first, and the end is dropped until the rest fits."""
    box, tavern = state.box, state.taverns[seat]
    name = alt_name(names[seat], say.seat(seat))[:SHORT_NAME]
    held = say("tavernes-alt-held", value=tavern.held) if tavern.held else ""
    coins, beer = spendable(box, tavern)
    purse = _purse(coins, beer, tavern.score(box), say)
    parts = [
        *_opening(state, say),
        say("tavernes-alt-seat", name=name, facts=purse),
        *_sentences(
            _list("dice", [_placed(box, tavern, die, say) for die in tavern.dice], say),
            _list("coaster", [*map(str, tavern.coaster), held], say),
            _seated(box, tavern, say),
            _cards(tavern, say),
            _list("lifts", [str(tavern.lifts_left)] if tavern.lifts else [], say),
            _counter(tavern, say),
        ),
        *_offer(state, say),
        *_sentences(
            _list("upgrades", _upgrade_prices(box, tavern, say), say),
            _next_bonus(box, tavern, say),
            _list("yields", _yields(box, tavern, say), say),
        ),
    ]
    return fit_alt(" ".join(parts[:count]) for count in range(len(parts), 0, -1))


def _board_drafts(state: State, keepers: Sequence[str], say: Words) -> Iterator[str]:
    """Ever shorter texts: every seat loses its last fact, then the next, down to its purse."""
    opening, offer, due = _opening(state, say), _offer(state, say), rounds.due(state)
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
        yield " ".join(opening + seats + offer)


def _facts(box: Box, tavern: Tavern, say: Words) -> list[str]:
    """What everyone can see of a tavern, the most useful first."""
    return [
        _purse(tavern.coins, tavern.beer, tavern.score(box), say),
        _list("coaster", map(str, tavern.coaster), say),
        _list("dice", [str(die.value) for die in tavern.dice], say),
        _seated(box, tavern, say),
        say("tavernes-alt-monastery", space=tavern.monastery),
        _cards(tavern, say),
        _counter(tavern, say),
        _list("upgraded", [_tile(tile, say) for tile in tavern.upgrades], say),
    ]


def _result(state: State, keepers: Sequence[str], say: Words) -> str:
    lines = score_sheet(state)
    winners = [keepers[line.seat] for line in lines if line.won]
    title = say("tavernes-alt-winners", names=say.series(winners), count=len(winners))
    scores = [say("tavernes-alt-line", name=keepers[line.seat], **line._asdict()) for line in lines]
    return " ".join([title, *scores])


def _opening(state: State, say: Words) -> list[str]:
    phase = say(f"tavernes-picture-phase.{state.phase}").lower()
    opening = [say("tavernes-alt-round", round=state.round, rounds=ROUNDS, phase=phase)]
    if state.phase == "evening":
        gifts = GIFTS.get(state.round) or ["upgrade" if state.round == ROUNDS else "counter"]
        choices = [say(f"tavernes-alt-bonus.{gift}") for gift in gifts]
        opening.append(say("tavernes-alt-gift", gift=f" {say('tavernes-alt-or')} ".join(choices)))
    return opening


def _offer(state: State, say: Words) -> list[str]:
    box, offer = state.box, state.offer
    guests = []
    for letter, card in zip(LETTERS, offer.guests, strict=False):
        guest = box.guests[card]
        notes = [say("tavernes-beer", count=guest.cost), say("tavernes-alt-die", value=guest.die)]
        if guest.coins != guest.die:
            notes.append(say("tavernes-alt-pays", coins=guest.coins))
        notes.append(say("tavernes-alt-points", count=guest.points))
        if guest.bonus:
            notes.append(bonus_name(guest.bonus, say))
        guests.append(f"{letter} ({', '.join(notes)})")
    cards = [f"{_tile(kind, say)} {box.cards[kind].price}" for kind in KINDS if offer.piles[kind]]
    nobles = say("tavernes-alt-nobles", prices="/".join(map(str, box.noble_prices)))
    return _sentences(_list("guests", guests, say), nobles, _list("shop", cards, say))


def _purse(coins: int, beer: int, score: int, say: Words) -> str:
    amounts = {"tavernes-alt-points": score, "tavernes-coins": coins, "tavernes-beer": beer}
    return ", ".join(say(key, count=count) for key, count in amounts.items())


def _placed(box: Box, tavern: Tavern, die: Die, say: Words) -> str:
    value = f"{die.value}+{die.lift}" if die.lift else str(die.value)
    if die.space is None:
        return value
    if isinstance(die.space, str):
        space = _tile(die.space, say)
    elif tavern.seated[die.space] == box.noble:
        space = say("tavernes-alt-mark.noble")
    else:
        space = say("tavernes-alt-mark.guest")
    return f"{value} {space}" + (f" ({say('tavernes-alt-mark.cashed')})" if die.cashed else "")


def _seated(box: Box, tavern: Tavern, say: Words) -> str:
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
    return _list("seated", wishes, say)


def _cards(tavern: Tavern, say: Words) -> str:
    cards = []
    for kind, count in Counter(tavern.cards).items():
        cards.append(f"{_tile(kind, say)} ×{count}" if count > 1 else _tile(kind, say))
    return _list("cards", cards, say)


def _counter(tavern: Tavern, say: Words) -> str:
    return _list("counter", [str(tavern.counter_guests)] if tavern.counter_guests else [], say)


def _upgrade_prices(box: Box, tavern: Tavern, say: Words) -> Iterator[str]:
    for tile in TILES:
        if tile not in tavern.upgrades:
            price = f"{_tile(tile, say)} {box.upgrades[tile].price}"
            if returnable(box, tavern, tile):
                price += f" ({say('tavernes-alt-discount', coins=box.upgrades[tile].discount)})"
            yield price


def _next_bonus(box: Box, tavern: Tavern, say: Words) -> str:
    if not (ahead := box.next_bonus(tavern.monastery)):
        return ""
    away, space = ahead
    return say("tavernes-alt-next", bonus=bonus_name(box.monastery[space], say), steps=away)


def _yields(box: Box, tavern: Tavern, say: Words) -> list[str]:
    return [f"{_tile(s, say)} {sum(spaces.gain(box, tavern, s))}" for s in spaces.STATIONS]


def _tile(name: str, say: Words) -> str:
    """A tavern card or a tile, in the middle of a sentence."""
    return say(f"tavernes-{'card' if name in KINDS else 'tile'}.{name}").lower()


def _list(title: str, items: Iterable[str], say: Words) -> str:
    """The items under their title, or "" if there are none."""
    listed = ", ".join(filter(None, items))
    return say(f"tavernes-alt-list.{title}", items=listed) if listed else ""


def _sentences(*phrases: str) -> list[str]:
    return [f"{phrase[0].upper()}{phrase[1:]}." for phrase in phrases if phrase]
