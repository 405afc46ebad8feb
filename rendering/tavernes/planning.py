"""The private panel for placing dice: the suggestion, and the same by hand."""

from rendering.screen import Button, Choice, Menu, Screen
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import EMOJI, PIPS, amounts, space_name
from rules.tavernes import placement, spaces
from rules.tavernes.moves import Space
from rules.tavernes.state import Die

TASTES: dict[placement.Taste, str] = {"coins": "🪙", "beer": "🍺", "balanced": "⚖️"}


def plan_panel(view: SeatView) -> Screen:
    say, tavern = view.say, view.tavern
    tastes = []
    for taste, emoji in TASTES.items():
        differs = _total(view, taste) != spaces.pending(view.box, tavern)
        if differs or taste != "balanced":
            label = say(f"tavernes-taste.{taste}")
            tastes.append(view.button(f"taste.{taste}", label, emoji, enabled=differs))
    edit = view.button("dice", say("tavernes-edit"), "✏️")
    placed = " · ".join(_placed(view, die) for die in tavern.dice if not die.cashed)
    told = [_yield(view), f"-# {placed}", whose_turn(view)]
    return view.screen(told, [[_accept(view), edit], tastes])


def _accept(view: SeatView) -> Button:
    return view.button("accept", view.say("tavernes-accept"), "✅", "go")


def _total(view: SeatView, taste: placement.Taste) -> spaces.Gain:
    return spaces.pending(view.box, placement.suggest(view.box, view.tavern, taste))


def _yield(view: SeatView) -> str:
    gain = amounts(spaces.pending(view.box, view.tavern), view.say)
    return view.say("tavernes-plan-yields", gain=gain or view.say("tavernes-nothing"))


def whose_turn(view: SeatView) -> str:
    if view.seat == view.state.active:
        return view.say("tavernes-your-turn")
    return view.say("tavernes-prepare", name=view.scene.name(view.state.active))


def _placed(view: SeatView, die: Die) -> str:
    lift = f" +{die.lift}" if die.lift else ""
    return f"{PIPS[die.value]}{lift}\u00a0→\u00a0{space_name(die.space, view.say)}"


def dice_panel(view: SeatView) -> Screen:
    say, dice = view.say, enumerate(view.tavern.dice)
    menus = [_die_menu(view, number) for number, die in dice if not die.cashed]
    done = [view.back()] if view.turn and view.turn.accepted else [_accept(view), view.back()]
    return view.screen([_yield(view), say("tavernes-edit-help"), whose_turn(view)], [*menus, done])


def _die_menu(view: SeatView, number: int) -> Menu:
    say, die = view.say, view.tavern.dice[number]
    choices = [_space_choice(view, die, space) for space in _destinations(view, number)]
    if die.space is not None:
        choices.append(Choice("none", space_name(None, say), emoji="✋"))
        choices.append(Choice("cash", say("tavernes-cash-now"), emoji="🤲"))
    return view.menu(f"die.{number}", _placed(view, die), choices)


def _destinations(view: SeatView, number: int) -> list[Space]:
    """Guests who ask and pay the same count as one destination: a free one if possible."""
    box, tavern = view.box, view.tavern
    here = tavern.dice[number].space

    def likeness(space: Space | None) -> object:
        guest = tavern.seated[space] if isinstance(space, int) else None
        return space if guest is None else (box.guests[guest].die, box.guests[guest].coins)

    found: dict[object, Space] = {}
    for space in sorted(spaces.spaces(tavern), key=lambda s: spaces.is_full(box, tavern, s)):
        is_new = likeness(space) not in (likeness(here), *found)
        if is_new and placement.force(box, tavern, number, space):
            found[likeness(space)] = space
    return [space for space in spaces.spaces(tavern) if space in found.values()]


def _space_choice(view: SeatView, die: Die, space: Space) -> Choice:
    box, tavern, say = view.box, view.tavern, view.say
    label = f"{space_name(space, say)}, {amounts(spaces.gain(box, tavern, space), say)}"
    lift = spaces.lift_needed(box, tavern, die.value, space)
    notes = [say("tavernes-needs-lift", count=lift)] if lift else []
    if spaces.is_full(box, tavern, space):
        notes.append(say("tavernes-pushes"))
    emoji = EMOJI["guest" if isinstance(space, int) else space]
    return Choice(str(space), label, " · ".join(notes), emoji)
