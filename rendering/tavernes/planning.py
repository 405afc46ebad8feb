"""The private panel for placing dice: the suggestion, and the same by hand."""

from rendering.screen import Button, Choice, Menu, Screen
from rendering.tavernes.desk import Desk
from rendering.tavernes.symbols import EMOJI, PIPS, amounts, space_name
from rules.tavernes import placement, spaces
from rules.tavernes.moves import Space
from rules.tavernes.state import Die

TASTES: dict[placement.Taste, str] = {"coins": "🪙", "beer": "🍺", "balanced": "⚖️"}


def plan_panel(desk: Desk) -> Screen:
    say, tavern = desk.say, desk.tavern
    tastes = []
    for taste, emoji in TASTES.items():
        differs = _total(desk, taste) != spaces.pending(desk.box, tavern)
        if differs or taste != "balanced":
            label = say(f"tavernes-taste.{taste}")
            tastes.append(desk.button(f"taste.{taste}", label, emoji, enabled=differs))
    edit = desk.button("dice", say("tavernes-edit"), "✏️")
    placed = " · ".join(_placed(desk, die) for die in tavern.dice if not die.cashed)
    told = [_yield(desk), f"-# {placed}", whose_turn(desk)]
    return desk.screen(told, [[_accept(desk), edit], tastes])


def _accept(desk: Desk) -> Button:
    return desk.button("accept", desk.say("tavernes-accept"), "✅", "go")


def _total(desk: Desk, taste: placement.Taste) -> spaces.Gain:
    return spaces.pending(desk.box, placement.suggest(desk.box, desk.tavern, taste))


def _yield(desk: Desk) -> str:
    gain = amounts(spaces.pending(desk.box, desk.tavern), desk.say)
    return desk.say("tavernes-plan-yields", gain=gain or desk.say("tavernes-nothing"))


def whose_turn(desk: Desk) -> str:
    if desk.seat == desk.state.active:
        return desk.say("tavernes-your-turn")
    return desk.say("tavernes-prepare", name=desk.scene.name(desk.state.active))


def _placed(desk: Desk, die: Die) -> str:
    lift = f" +{die.lift}" if die.lift else ""
    return f"{PIPS[die.value]}{lift}\u00a0→\u00a0{space_name(die.space, desk.say)}"


def dice_panel(desk: Desk) -> Screen:
    say, dice = desk.say, enumerate(desk.tavern.dice)
    menus = [_die_menu(desk, number) for number, die in dice if not die.cashed]
    done = [desk.back()] if desk.turn and desk.turn.accepted else [_accept(desk), desk.back()]
    return desk.screen([_yield(desk), say("tavernes-edit-help"), whose_turn(desk)], [*menus, done])


def _die_menu(desk: Desk, number: int) -> Menu:
    say, die = desk.say, desk.tavern.dice[number]
    choices = [_space_choice(desk, die, space) for space in _destinations(desk, number)]
    if die.space is not None:
        choices.append(Choice("none", space_name(None, say), emoji="✋"))
        choices.append(Choice("cash", say("tavernes-cash-now"), emoji="🤲"))
    return desk.menu(f"die.{number}", _placed(desk, die), choices)


def _destinations(desk: Desk, number: int) -> list[Space]:
    """Guests who ask and pay the same count as one destination: a free one if possible."""
    box, tavern = desk.box, desk.tavern
    here = tavern.dice[number].space

    def likeness(space: Space | None) -> object:
        guest = tavern.seated[space] if isinstance(space, int) else None
        return space if guest is None else (box.guests[guest].die, box.guests[guest].coins)

    found: dict[object, Space] = {}
    for space in sorted(spaces.spaces(tavern), key=lambda s: spaces.is_full(box, tavern, s)):
        if likeness(space) not in (likeness(here), *found) and placement.force(
            box, tavern, number, space
        ):
            found[likeness(space)] = space
    return [space for space in spaces.spaces(tavern) if space in found.values()]


def _space_choice(desk: Desk, die: Die, space: Space) -> Choice:
    box, tavern, say = desk.box, desk.tavern, desk.say
    label = f"{space_name(space, say)}, {amounts(spaces.gain(box, tavern, space), say)}"
    lift = spaces.lift_needed(box, tavern, die.value, space)
    notes = [say("tavernes-needs-lift", count=lift)] if lift else []
    if spaces.is_full(box, tavern, space):
        notes.append(say("tavernes-pushes"))
    emoji = EMOJI["guest" if isinstance(space, int) else space]
    return Choice(str(space), label, " · ".join(notes), emoji)
