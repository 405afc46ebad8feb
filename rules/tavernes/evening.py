"""Phases 1 and 2, which everyone plays at once: the round's bonus, then the draw."""

from msgspec.structs import replace

from rules import chance
from rules.tavernes.box import DIE_FACES, KINDS, ROUNDS, TILES, Box, Card
from rules.tavernes.events import (
    Drew,
    Gifted,
    Kept,
    RolledGift,
    RoundBegan,
    TavernesEvent,
    UpgradedFree,
)
from rules.tavernes.moves import EveningMove, FreeUpgrade, Gift, Keep, Redraw, TakeGift
from rules.tavernes.offer import refill
from rules.tavernes.state import Die, Offer, State, Tavern, Transition

COUNTER_GUEST_ROUNDS = (1, 4, 6)
GIFTS: dict[int, tuple[Gift, Gift]] = {
    2: ("guest", "merchant"),
    3: ("die", "dishwasher"),
    5: ("table", "supplier"),
    7: ("die", "merchant"),
}


def stock(offer: Offer, gift: Gift) -> int | None:
    """Counts what is left of this gift. One that never runs out gives None."""
    if gift == "die":
        return None
    return len(offer.three_beer) if gift == "guest" else offer.piles[gift]


def begin(state: State) -> Transition:
    number = state.round + 1
    stocks = [stock(state.offer, gift) for gift in GIFTS.get(number, ())]
    scarce = any(left is not None and 0 < left < len(state.taverns) for left in stocks)
    state = replace(state, round=number, phase="evening", gifts_in_order=scarce, done=0, turns=())
    events: list[TavernesEvent] = [RoundBegan(number)]
    for seat in state.order:
        tavern = state.taverns[seat]
        tokens = tavern.counter_guests + (number in COUNTER_GUEST_ROUNDS)
        state = state.with_tavern(seat, replace(tavern, counter_guests=tokens, stage="bonus"))
        if not _choices(state, seat):
            state, drew = _draw(state, seat)
            events += drew
    return state, tuple(events)


def _choices(state: State, seat: int) -> list[EveningMove]:
    if state.round == ROUNDS:
        owned = state.taverns[seat].upgrades
        return [FreeUpgrade(seat, tile) for tile in TILES if tile not in owned]
    return [TakeGift(seat, gift) for gift in GIFTS.get(state.round, ())]


def moves(state: State, seat: int) -> list[EveningMove]:
    match state.taverns[seat].stage:
        case "keep":
            return [Keep(seat), Redraw(seat)]
        case "bonus" if not state.gifts_in_order or seat == next_to_choose(state):
            return _choices(state, seat)
    return []


def next_to_choose(state: State) -> int | None:
    return next((seat for seat in state.order if state.taverns[seat].stage == "bonus"), None)


def play(state: State, move: EveningMove) -> Transition:
    seat, tavern = move.seat, state.taverns[move.seat]
    events: tuple[TavernesEvent, ...]
    match move:
        case Keep():
            return state.with_tavern(seat, replace(tavern, stage="set")), (Kept(seat),)
        case Redraw():
            cleared = clear(tavern, state.box)
            tavern = replace(cleared, counter_guests=tavern.counter_guests - 1, dice=tavern.dice)
            return _draw(state.with_tavern(seat, tavern), seat, again=True)
        case FreeUpgrade(_, tile):
            state = state.with_tavern(seat, replace(tavern, upgrades=(*tavern.upgrades, tile)))
            events = (UpgradedFree(seat, tile),)
        case TakeGift(_, gift):
            state, events = _take(state, seat, gift)
    state, drew = _draw(state, seat)
    return state, events + drew


def _take(state: State, seat: int, gift: Gift) -> Transition:
    tavern, offer = state.taverns[seat], state.offer
    if gift == "die":
        value = 1 + chance.below(DIE_FACES, state.seed, f"gift:{seat}", state.round)
        tavern = replace(tavern, dice=(Die(value, coloured=True),))
        return state.with_tavern(seat, tavern), (RolledGift(seat, value),)
    if not stock(offer, gift):
        return state, (Gifted(seat, None),)
    card: Card
    if gift == "guest":
        card, offer = offer.three_beer[0], replace(offer, three_beer=offer.three_beer[1:])
    else:
        card, offer = gift, offer.with_pile(gift, -1)
    state, shown = refill(replace(state.with_tavern(seat, tavern.gaining(card)), offer=offer))
    return state, (Gifted(seat, card, state.box.points(card)), *shown)


def _draw(state: State, seat: int, *, again: bool = False) -> Transition:
    """Turn up cards until every table is taken, or none is left."""
    tavern, noble = state.taverns[seat], state.box.noble
    deck, discards, shuffles = list(tavern.deck), tavern.discards, tavern.shuffles
    drawn: list[Card] = []
    seated: list[int] = []
    while len(seated) < tavern.tables + drawn.count("table") and (deck or discards):
        if not deck:
            shuffles += 1
            deck, discards = list(shuffled_deck(discards, state.seed, seat, shuffles)), ()
        card = deck.pop(0)
        drawn.append(card)
        if isinstance(card, int) and not (card == noble and noble in seated):
            seated.append(card)
    cards = tuple([kind for kind in KINDS for _ in range(drawn.count(kind))])
    tavern = replace(
        tavern,
        deck=tuple(deck),
        known=max(tavern.known - len(drawn), 0),
        discards=discards,
        shuffles=shuffles,
        stage="keep" if tavern.counter_guests else "set",
        seated=tuple(seated),
        nobles=drawn.count(noble),
        cards=cards,
        lifts=cards.count("dishwasher") + ("dishwasher" in tavern.upgrades),
    )
    return state.with_tavern(seat, tavern), (Drew(seat, tuple(drawn), again),)


def shuffled_deck(cards: tuple[Card, ...], seed: int, seat: int, count: int) -> tuple[Card, ...]:
    return chance.shuffled(cards, seed, f"deck:{seat}:{count}")


def clear(tavern: Tavern, box: Box) -> Tavern:
    """Discard the cards in play and give the dice back."""
    discards = tavern.discards + tavern.in_play(box)
    return replace(tavern, discards=discards, seated=(), nobles=0, cards=(), lifts=0, dice=())
