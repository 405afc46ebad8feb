"""Hints before service: the expert's move and the next best, with what can be said of each."""

from rules.claims import Claim, upheld
from rules.computer import Advice
from rules.tavernes import claims, evening, placement, rounds, spaces
from rules.tavernes import moves as m
from rules.tavernes.box import PRINTED_TABLES
from rules.tavernes.computer import expert
from rules.tavernes.computer.appraisal import appraisals
from rules.tavernes.computer.drafting import Drafter
from rules.tavernes.computer.turn_advice import Hint, TurnAdviser
from rules.tavernes.computer.weights import expert_weights
from rules.tavernes.spaces import Gain
from rules.tavernes.state import State, Tavern


def advise(view: State, seat: int, seed: int) -> Hint | None:
    appraisal = appraisals(view.box, expert_weights)[view.round]
    if view.phase == "service":
        turn = view.turns[seat]
        return TurnAdviser(appraisal, view, seat).advise(turn) if turn and not turn.ready else None
    if seat not in rounds.due(view):
        return None
    if view.phase == "draft":
        die, other, *_ = Drafter(appraisal, view, seat).ranking(seed)
        return _pick(view, m.Pick(seat, die), m.Pick(seat, other))
    move, *others = expert.evening_ranking(view, seat, seed)
    next_best: Hint | None = None
    if others and not isinstance(move, m.Keep | m.Redraw):
        next_best = Advice([others[0]], claims=_in_the_evening(view, others[0]))
    return Advice([move], claims=_in_the_evening(view, move), next_best=next_best)


def _in_the_evening(view: State, move: m.EveningMove) -> list[Claim]:
    match move:
        case m.TakeGift(_, gift):
            if gift == "die":
                return [claims.GivesDie()]
            if not evening.stock(view.offer, gift):
                return [claims.GivesCard(None)]
            return [claims.GivesCard(view.offer.three_beer[0] if gift == "guest" else gift)]
        case m.FreeUpgrade(_, tile):
            return [] if tile in ("safe", "store") else [claims.WorksTonight(tile)]
    tavern = view.taverns[move.seat]
    coins = sum(view.box.guests[guest].coins for guest in tavern.seated if guest is not None)
    return [claims.HasDrawn(len(tavern.cards), coins), _left_to_draw(tavern)]


def _left_to_draw(tavern: Tavern) -> claims.LeftToDraw:
    """The discards count if the deck has too few guests to fill the tables."""
    guests = sum(isinstance(card, int) for card in tavern.deck)
    is_short = guests < PRINTED_TABLES + ("table" in tavern.upgrades) + tavern.deck.count("table")
    left = tavern.deck + tavern.discards if is_short else tavern.deck
    return claims.LeftToDraw(sum(isinstance(card, str) for card in left), len(left), is_short)


def _pick(view: State, pick: m.Pick, other: m.Pick) -> Hint:
    """The other die gets its own use, then the first thing that tells against taking it now."""
    follower = (pick.seat + 1) % len(view.taverns)
    given, kept = (_use(view, follower, each.value).gain for each in (pick, other))
    against: list[Claim] = [claims.ComesAgain()]
    is_generous = placement.worth(view.box, given) > placement.worth(view.box, kept)
    if is_generous and view.taverns[pick.seat].coaster.count(pick.value) == 1:
        against.append(claims.PassesOn(pick.value, follower, given))
    said = [_use(view, other.seat, other.value), *upheld(against, view, [other])[:1]]
    use = _use(view, pick.seat, pick.value)
    return Advice([pick], claims=[use], next_best=Advice([other], claims=said))


def _use(view: State, seat: int, value: int) -> claims.DieEarns:
    box = view.box
    before = placement.suggest(box, view.taverns[seat])
    after = placement.with_die(box, before, value)
    die, others = after.dice[-1], spaces.place(box, after, len(before.dice), None)
    gain = Gain() if die.space is None else spaces.gain(box, after, die.space)
    totals = zip(spaces.pending(box, before), spaces.pending(box, others), strict=True)
    return claims.DieEarns(die.space, die.lift, gain, Gain(*[new - old for old, new in totals]))
