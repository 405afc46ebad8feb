"""From a control's payload to moves, or to a panel. A panel's payloads begin with its seat."""

from rendering.presenter import Panel, Play, Reaction, UnknownControl, number, one_of
from rendering.screen import Payload, Screen
from rendering.tavernes import opening, planning, scores, spending
from rendering.tavernes.desk import Desk
from rules import Refusal
from rules.tavernes import evening, placement, spaces, steps
from rules.tavernes import moves as m
from rules.tavernes.box import KINDS, TILES, Tile
from rules.tavernes.state import Tavern, Turn

PLAIN_MOVES = {
    "keep": m.Keep,
    "redraw": m.Redraw,
    "pray": m.Pray,
    "donate": m.Donate,
    "end": m.EndTurn,
    "undo": m.TakeBack,
    "restart": m.Restart,
}


def tavern_panel(desk: Desk) -> Screen:
    phase, turn = desk.state.phase, desk.turn
    if phase == "over":
        return Screen(f"{desk.say('game-over')}\n{scores.ending(desk.scene)}")
    if phase != "service":
        return opening.evening_panel(desk) if phase == "evening" else opening.draft_panel(desk)
    if not turn:
        return opening.waiting_panel(desk)
    if turn.ready:
        return spending.ready_panel(desk, turn)
    if turn.dismissals:
        return spending.dismissal_panel(desk, turn)
    return spending.spend_panel(desk, turn) if turn.accepted else planning.plan_panel(desk)


def panel_after(desk: Desk, payload: Payload) -> Payload:
    """The sub-panel that this press opened or came from, while it has something to offer."""
    if turn := desk.turn:
        match payload:
            case ["dice"] | ["die", *_] if _can_move_dice(turn):
                return ("dice",)
            case ["upgrade", word, *_] if word in TILES:
                if _can_choose_discount(desk, turn, one_of(TILES, word)):
                    return "upgrade", word
    return ("tavern",)


def _can_move_dice(turn: Turn) -> bool:
    if turn.ready or turn.dismissals:
        return False
    return not all(die.cashed for die in turn.tavern.dice)


def _can_choose_discount(desk: Desk, turn: Turn, tile: Tile) -> bool:
    if turn.ready or turn.dismissals or not turn.accepted:
        return False
    return any(upgrade.returned for upgrade in spending.affordable_upgrades(desk, turn, tile))


def react(desk: Desk, payload: Payload) -> Reaction:
    seat = desk.seat
    match payload:
        case ["tavern"]:
            return Panel(tavern_panel(desk), live=True)
        case [word] if word in PLAIN_MOVES:
            return Play([PLAIN_MOVES[word](seat)])
        case ["gift", gift]:
            return Play([m.TakeGift(seat, one_of(evening.GIFTS.get(desk.state.round, ()), gift))])
        case ["free", tile]:
            return Play([m.FreeUpgrade(seat, one_of(TILES, tile))])
        case ["pick", value]:
            return Play([m.Pick(seat, number(value, 7))])
    if not (turn := desk.turn):
        raise UnknownControl
    return _place(desk, turn, payload) or _spend(desk, turn, payload)


def _place(desk: Desk, turn: Turn, payload: Payload) -> Reaction | None:
    def placing(wanted: Tavern, *then: m.TurnStep) -> Reaction:
        moves = [*placement.moves_between(desk.seat, turn.tavern, wanted), *then]
        return Play(moves) if moves else Panel(tavern_panel(desk), live=True)

    match payload:
        case ["dice"] if _can_move_dice(turn):
            return Panel(planning.dice_panel(desk), live=True)
        case ["dice"]:
            return Panel(tavern_panel(desk), live=True)
        case ["accept"]:
            return placing(desk.tavern, m.Accept(desk.seat))
        case ["taste", taste]:
            chosen = one_of([*planning.TASTES], taste)
            return placing(placement.suggest(desk.box, turn.tavern, chosen))
        case ["die", die, "cash"]:
            return placing(desk.tavern, m.Cash(desk.seat, number(die, len(turn.tavern.dice))))
        case ["die", die, word]:
            known = {str(space): space for space in spaces.spaces(turn.tavern)}
            space = None if word == "none" else known[one_of([*known], word)]
            moved = number(die, len(turn.tavern.dice))
            if not (wanted := placement.force(desk.box, desk.tavern, moved, space)):
                raise Refusal("tavernes-die-does-not-fit")
            return placing(wanted)
    return None


def _spend(desk: Desk, turn: Turn, payload: Payload) -> Reaction:
    seat, box = desk.seat, desk.box
    match payload:
        case ["upgrade", word]:
            tile = one_of(TILES, word)
            if steps.returnable(box, turn.tavern, tile):
                return Panel(spending.discount_panel(desk, turn, tile), live=True)
            return Play([m.Upgrade(seat, tile)])
        case ["upgrade", word, returned]:
            return Play([m.Upgrade(seat, one_of(TILES, word), number(returned, 99))])
        case ["beer", word] if word.startswith("guest-"):
            return Play([m.Recruit(seat, number(word.removeprefix("guest-"), len(box.guests)))])
        case ["beer", word]:
            return Play([m.Invite(seat, number(word.removeprefix("nobles-"), 4))])
        case ["buy", *words] if words:
            kinds = sorted(
                (one_of(KINDS, word) for word in words), key=lambda k: box.cards[k].price
            )
            return Play([m.Buy(seat, kind) for kind in kinds])
        case ["dismiss", word]:
            table = None if word == "nobody" else number(word, len(turn.tavern.seated))
            return Play([m.Dismiss(seat, table)])
    raise UnknownControl
