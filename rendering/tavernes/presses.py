"""This module turns a control's payload into moves or a panel. A payload begins with its seat."""

from itertools import takewhile

from rendering.presenter import Panel, Play, Reaction, UnknownControl, number, one_of
from rendering.screen import Payload, Screen
from rendering.tavernes import before_service, my_deck, planning, score_sheet, spending
from rendering.tavernes.seat_view import SeatView
from rules import Refusal
from rules.tavernes import evening, placement, spaces, steps
from rules.tavernes import moves as m
from rules.tavernes.box import DIE_FACES, KINDS, ROUNDS, TILES, Tile
from rules.tavernes.state import Tavern, Turn

SWITCH = {"on": True, "off": False}
RETURNED_LIMIT = 99  # Above any real count, so that the rules say why a count is wrong.
PLAIN_MOVES = {
    "keep": m.Keep,
    "redraw": m.Redraw,
    "pray": m.Pray,
    "donate": m.Donate,
    "end": m.EndTurn,
    "restart": m.Restart,
}


def tavern_panel(view: SeatView) -> Screen:
    phase, turn = view.state.phase, view.turn
    if phase == "over":
        return Screen(f"{view.say('game-over')}\n{score_sheet.ending(view.scene)}")
    if phase == "evening":
        return before_service.evening_panel(view)
    if phase == "draft":
        return before_service.draft_panel(view)
    if not turn:
        return my_deck.turn_over_panel(view)
    if turn.ready:
        return spending.ready_panel(view, turn)
    if turn.dismissals:
        return spending.dismissal_panel(view, turn)
    return spending.spend_panel(view, turn) if turn.accepted else planning.plan_panel(view)


def panel_after(view: SeatView, payload: Payload) -> Payload:
    """A press stays on its sub-panel for as long as that has something to offer."""
    if payload == ("deck",) and view.state.phase != "over":
        return payload
    if turn := view.turn:
        match payload:
            case ["dice"] | ["die", *_] if _can_move_dice(turn):
                return ("dice",)
            case ["upgrade", word, *_] if word in TILES:
                if _can_choose_discount(view, turn, one_of(TILES, word)):
                    return "upgrade", word
    return ("tavern",)


def _can_move_dice(turn: Turn) -> bool:
    if turn.ready or turn.dismissals:
        return False
    return not all(die.cashed for die in turn.tavern.dice)


def _can_choose_discount(view: SeatView, turn: Turn, tile: Tile) -> bool:
    if turn.ready or turn.dismissals or not turn.accepted:
        return False
    return any(upgrade.returned for upgrade in spending.affordable_upgrades(view, turn, tile))


def react(view: SeatView, payload: Payload) -> Reaction:
    seat = view.seat
    match payload:
        case ["tavern"]:
            return Panel(tavern_panel(view), live=True)
        case ["deck"]:
            return Panel(my_deck.deck_panel(view), live=True)
        case ["order", "keep", switch] if switch in SWITCH:
            return Play([m.KeepDraws(seat, SWITCH[switch])])
        case ["order", "draft", switch, round] if switch in SWITCH:
            if number(round, below=ROUNDS + 1) != view.state.round:
                raise Refusal("tavernes-draft-over")
            return Play([m.DraftForMe(seat, SWITCH[switch])])
        case ["undo"]:
            return Play(_undo_moves(view))
        case [word] if word in PLAIN_MOVES:
            return Play([PLAIN_MOVES[word](seat)])
        case ["gift", gift]:
            return Play([m.TakeGift(seat, one_of(evening.GIFTS.get(view.state.round, ()), gift))])
        case ["free", tile]:
            return Play([m.FreeUpgrade(seat, one_of(TILES, tile))])
        case ["pick", value]:
            return Play([m.Pick(seat, number(value, below=DIE_FACES + 1))])
    if not (turn := view.turn):
        raise UnknownControl
    return _place(view, turn, payload) or _spend(view, turn, payload)


def _undo_moves(view: SeatView) -> list[m.ServiceMove]:
    """Undo returns one card: the rules take back all those bought in a row, so it rebuys some."""
    latest_first = reversed(view.turn.steps if view.turn else ())
    run = list(takewhile(lambda step: isinstance(step, m.Buy), latest_first))
    return [m.TakeBack(view.seat), *reversed(run[1:])]


def _place(view: SeatView, turn: Turn, payload: Payload) -> Reaction | None:
    def placing(wanted: Tavern, *then: m.TurnStep) -> Reaction:
        moves = [*placement.moves_between(view.seat, turn.tavern, wanted), *then]
        return Play(moves) if moves else Panel(tavern_panel(view), live=True)

    match payload:
        case ["dice"] if _can_move_dice(turn):
            return Panel(planning.dice_panel(view), live=True)
        case ["dice"]:
            return Panel(tavern_panel(view), live=True)
        case ["accept"]:
            return placing(view.tavern, m.Accept(view.seat))
        case ["taste", taste]:
            chosen = one_of([*planning.TASTES], taste)
            return placing(placement.suggest(view.box, turn.tavern, chosen))
        case ["die", die, "cash"]:
            return placing(view.tavern, m.Cash(view.seat, number(die, len(turn.tavern.dice))))
        case ["die", die, word]:
            known = {str(space): space for space in spaces.spaces(turn.tavern)}
            space = None if word == "none" else known[one_of([*known], word)]
            moved = number(die, len(turn.tavern.dice))
            if not (wanted := placement.move_die(view.box, view.tavern, moved, space)):
                raise Refusal("tavernes-die-does-not-fit")
            return placing(wanted)
    return None


def _spend(view: SeatView, turn: Turn, payload: Payload) -> Reaction:
    seat, box = view.seat, view.box
    match payload:
        case ["upgrade", word]:
            tile = one_of(TILES, word)
            if steps.returnable(box, turn.tavern, tile):
                return Panel(spending.discount_panel(view, turn, tile), live=True)
            return Play([m.Upgrade(seat, tile)])
        case ["upgrade", word, returned]:
            return Play(
                [m.Upgrade(seat, one_of(TILES, word), number(returned, below=RETURNED_LIMIT))]
            )
        case ["beer", word] if word.startswith("guest-"):
            return Play([m.Recruit(seat, number(word.removeprefix("guest-"), len(box.guests)))])
        case ["beer", word]:
            count = number(word.removeprefix("nobles-"), below=len(box.noble_prices) + 1)
            return Play([m.Invite(seat, count)])
        case ["buy", *words] if words:
            kinds = [one_of(KINDS, word) for word in words]
            kinds.sort(key=lambda kind: box.cards[kind].price)
            return Play([m.Buy(seat, kind) for kind in kinds])
        case ["dismiss", word]:
            table = None if word == "nobody" else number(word, len(turn.tavern.seated))
            return Play([m.Dismiss(seat, table)])
    raise UnknownControl
