"""Events, in words. Draws, picks and new guests have no line: the picture marks them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rendering.scene import Scene
from rendering.tavernes.symbols import PIPS, card_name
from rendering.words import Words
from rules.tavernes import accounts
from rules.tavernes import events as e
from rules.tavernes.box import Box, Card
from rules.tavernes.state import State


def tell(scene: Scene[State], events: Sequence[e.TavernesEvent]) -> list[str]:
    return [line for event in events if (line := _line(scene, event))]


def _line(scene: Scene[State], event: e.TavernesEvent) -> str:
    say, box, name = scene.say, scene.state.box, scene.name
    match event:
        case e.RoundBegan(round):
            return say("tavernes-round-began", round=round)
        case e.Gifted(seat, None):
            return say("tavernes-gift-lost", name=name(seat))
        case e.Gifted(seat, card) if card is not None:
            return say("tavernes-gifted", name=name(seat), **_cards(box, [card], say))
        case e.RolledGift(seat, value):
            return say("tavernes-rolled-gift", name=name(seat), die=PIPS[value])
        case e.UpgradedFree(seat, tile):
            upgraded = say(f"tavernes-the-tile.{tile}")
            return say("tavernes-upgraded-free", name=name(seat), tile=upgraded)
        case e.Drew(seat, again=True):
            return say("tavernes-redrew", name=name(seat))
        case e.Rolled():
            return say("tavernes-rolled")
        case e.ServiceBegan(hands):
            dice = [
                "\u00a0".join([scene.marks[seat], *map(str, sorted(hand))])
                for seat, hand in enumerate(hands)
            ]
            return say("tavernes-service-began", hands=" · ".join(dice), count=len(dice))
        case e.TurnEnded():
            return summary(scene, event)
    return ""


def summary(scene: Scene[State], turn: e.TurnEnded) -> str:
    """Tells a turn in one sentence, with the points that each deed brought."""
    say, name = scene.say, scene.name(turn.seat)
    if not (done := list(_deeds(scene.state.box, turn, say))):
        return say("tavernes-quiet-turn", name=name)
    return say("tavernes-turn-ended", name=name, deeds=say.series(done))


def _deeds(box: Box, turn: e.TurnEnded, say: Words) -> Iterator[str]:
    gains = accounts.gains(box, turn)
    if turn.returned:
        yield say("tavernes-deed.returned", **_cards(box, turn.returned, say, lost=True))
    if turn.upgrades:
        tiles = say.series([say(f"tavernes-the-tile.{tile}") for tile in turn.upgrades])
        nobles = _cards(box, [box.noble] * len(turn.upgrades), say)
        yield say("tavernes-deed.upgraded", tiles=tiles, **nobles)
    if gains.bought:
        yield say("tavernes-deed.bought", **_cards(box, gains.bought, say))
    if gains.recruited:
        deed = say("tavernes-deed.recruited", **_cards(box, gains.recruited, say))
        if gains.brought:
            deed = say("tavernes-deed.brought", deed=deed, **_cards(box, gains.brought, say))
        yield deed
    if gains.invited:
        yield say("tavernes-deed.invited", **_cards(box, gains.invited, say))
    if gains.unexplained:
        yield say("tavernes-deed.received", **_cards(box, gains.unexplained, say))
    if turn.climbed:
        deed = say("tavernes-deed.climbed", steps=say("tavernes-steps", count=turn.climbed))
        if gains.monastery:
            deed = say("tavernes-deed.rewarded", deed=deed, **_cards(box, gains.monastery, say))
        yield deed
    if turn.dismissed:
        yield say("tavernes-deed.dismissed", **_cards(box, turn.dismissed, say, lost=True))


def _cards(box: Box, cards: Sequence[Card], say: Words, *, lost: bool = False) -> dict[str, str]:
    """Names the cards, as in "a merchant and 2 nobles", and adds up their points."""
    named = []
    for card, count in Counter(cards).items():
        if isinstance(card, str) or card == box.noble:
            kind = card if isinstance(card, str) else "noble"
            named.append(say(f"tavernes-some.{kind}", count=count))
        else:
            named.append(card_name(box, card, say) + (f" ×{count}" if count > 1 else ""))
    total = sum(map(box.points, cards))
    sign = "" if not total else "−" if lost else "+"
    return {"cards": say.series(named), "points": sign + say("tavernes-short-points", count=total)}
