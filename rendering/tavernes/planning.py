"""The private panel for placing dice: the suggestion, and the same by hand."""

from rendering.screen import Button, Choice, Menu, Screen
from rendering.tavernes import panel
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import (
    EMOJI,
    PIPS,
    amounts,
    amounts_or_nothing,
    changes,
    space_and_gain,
    space_name,
)
from rules.tavernes import earnings, placement, spaces
from rules.tavernes.moves import Space
from rules.tavernes.state import Die

TASTES: dict[placement.Taste, str] = {"coins": "🪙", "beer": "🍺", "balanced": "⚖️"}


def plan_panel(view: SeatView) -> Screen:
    say, totals = view.say, _totals(view)
    tastes = [
        view.button(f"taste.{taste}", say(f"tavernes-taste.{taste}"), emoji)
        for taste, emoji in TASTES.items()
        if totals[taste] != spaces.pending(view.box, view.tavern)
    ]
    edit = view.button("dice", say("tavernes-edit"), "✏️")
    rows = [[_accept(view), edit], tastes, [*panel.undo(view), panel.my_deck(view)]]
    forced = say("tavernes-forced-picks") if view.turn and view.turn.is_untouched else ""
    told = [forced, panel.whose_turn(view), *_income(view, totals)]
    return panel.screen(view, "plan", told, rows)


def _accept(view: SeatView) -> Button:
    return view.button("accept", view.say("tavernes-accept"), "✅", "go")


def _totals(view: SeatView) -> dict[placement.Taste, spaces.Gain]:
    """Works out what the dice would bring, placed to each taste."""
    totals = {}
    for taste in TASTES:
        is_usual = taste == "balanced"
        tavern = view.placed if is_usual else placement.suggest(view.box, view.tavern, taste)
        totals[taste] = spaces.pending(view.box, tavern)
    return totals


def _income(view: SeatView, totals: dict[placement.Taste, spaces.Gain]) -> list[str]:
    """Says what the dice bring and what can be spent, and warns if every suggestion beats it."""
    box, say, gain = view.box, view.say, spaces.pending(view.box, view.tavern)
    has_cashed = any(die.cashed for die in view.tavern.dice)
    brings = "tavernes-rest-yields" if has_cashed else "tavernes-plan-yields"
    told = [say(brings, gain=amounts_or_nothing(gain, say))]
    purse = spaces.Gain(*earnings.spendable(box, view.tavern))
    if purse[:2] != gain[:2]:
        told.append(say("tavernes-plan-purse", purse=amounts(purse, say)))
    if all(
        placement.worth(box, gain, taste) < placement.worth(box, best, taste)
        for taste, best in totals.items()
    ):
        told.append(say("tavernes-could-bring", gain=amounts(totals["balanced"], say)))
    return told


def _die_label(view: SeatView, die: Die) -> str:
    lift = f" +{die.lift}" if die.lift else ""
    return f"{PIPS[die.value]}{lift}\u00a0→\u00a0{space_name(die.space, view.say)}"


def dice_panel(view: SeatView) -> Screen:
    dice = enumerate(view.tavern.dice)
    menus = [_die_menu(view, number) for number, die in dice if not die.cashed]
    accept = [] if view.turn and view.turn.accepted else [_accept(view)]
    told = [panel.whose_turn(view), *_income(view, _totals(view))]
    return panel.screen(
        view, "dice", told, [*menus, [*accept, panel.back(view), *panel.undo(view)]]
    )


def _die_menu(view: SeatView, number: int) -> Menu:
    say, die = view.say, view.tavern.dice[number]
    choices = [_space_choice(view, number, space) for space in _destinations(view, number)]
    if die.space is not None:
        choices.append(Choice("none", space_name(None, say), _effects(view, number, None), "✋"))
        choices.append(
            Choice("cash", say("tavernes-cash-now"), say("tavernes-cash-now.help"), "🤲")
        )
    return view.menu(f"die.{number}", _die_label(view, die), choices)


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
        if is_new and placement.move_die(box, tavern, number, space):
            found[likeness(space)] = space
    return [space for space in spaces.spaces(tavern) if space in found.values()]


def _space_choice(view: SeatView, number: int, space: Space) -> Choice:
    label = space_and_gain(view.box, view.tavern, space, view.say)
    emoji = EMOJI["guest" if isinstance(space, int) else space]
    return Choice(str(space), label, _effects(view, number, space), emoji)


def _effects(view: SeatView, number: int, space: Space | None) -> str:
    """Says what moving this die takes in dishwashers, which dice it pushes, and the change."""
    box, tavern, say = view.box, view.tavern, view.say
    moved = placement.move_die(box, tavern, number, space)
    assert moved
    lift = moved.dice[number].lift
    notes = [say("tavernes-needs-lift", count=lift)] if lift else []
    pushed = [
        die.value
        for other, die in enumerate(tavern.dice)
        if other != number and die.space != moved.dice[other].space
    ]
    if pushed:
        notes.append(say("tavernes-also-moves", count=len(pushed), die=pushed[0]))
    change = changes(spaces.pending(box, tavern), spaces.pending(box, moved), say)
    notes.append(say("tavernes-in-all", change=change) if change else say("tavernes-same-total"))
    return " · ".join(notes)
