"""The public message of any game: its picture and controls, a recap, who is due, the seats."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rendering.presenter import AnyPresenter
from rendering.scene import Chair, Scene, bold
from rendering.screen import Button, Row, Screen, Style, fits, in_lines, lines, without_signs
from rendering.verbs import Verb
from rendering.words import Words

RECAP_CHARACTERS = 1800


def running(
    presenter: AnyPresenter,
    scene: Scene[Any],
    told: str,
    due: Sequence[int],
    table_rows: Sequence[Row],
) -> Screen:
    own = presenter.board(scene)
    rows, awaited = (
        [*own.rows, *table_rows],
        _due(scene, due, together=presenter.decides_together(scene)),
    )
    if presenter.recap_above:
        heading, text = lines([own.heading, told, awaited]), own.text
    else:
        heading, text = own.heading, lines([told, own.text, awaited])
    return replace(
        own,
        heading=heading,
        picture=own.picture or presenter.illustrate(scene.state, scene.names, scene.say),
        text=text,
        rows=rows if fits(rows) else own.rows,
        accent=own.accent or presenter.accent,
        calls=(),
    )


def over(
    presenter: AnyPresenter,
    say: Words,
    game: str,
    result: str,
    told: Sequence[str],
    *,
    has_moves: bool,
    may_carry_on: bool = False,
) -> Screen:
    """This board needs none of the game's own code, in case a fault there ended the table."""
    looking_back = [_replay_button(say), *review_buttons(presenter, say)] if has_moves else []
    rows = [
        _rematch_row(say, "plain" if may_carry_on else "go"),
        [*looking_back, new_game_button(say)],
    ]
    if may_carry_on:
        told = [*told, say(f"{game}-carry-on")]
        rows[0].insert(0, Verb.CARRY_ON.button(say("carry-on-button"), "💪", style="go"))
    return Screen(
        heading=lines([say("game-over-heading", title=say(f"{game}-title")), result]),
        text=lines(told),
        rows=rows,
        accent=presenter.accent,
    )


def replaced(say: Words, game: str, told: Sequence[str]) -> Screen:
    return Screen(lines([say("table-replaced", title=say(f"{game}-title")), *told]))


def _replay_button(say: Words) -> Button:
    return Verb.REPLAY.button(say("replay-button"), "🎞️")


def _rematch_row(say: Words, style: Style) -> list[Button]:
    return [Verb.REMATCH.button(say("rematch"), "🔁", style=style), same_deal_button(say)]


def new_game_button(say: Words) -> Button:
    return Verb.NEW_GAME.button(say("new-game-button"), "🎲")


def same_deal_button(say: Words) -> Button:
    return Verb.SAME_DEAL.button(say("same-deal"), "🔂")


def review_buttons(presenter: AnyPresenter, say: Words) -> list[Button]:
    """A game that has no review gets none."""
    return [Verb.REVIEW.button(say("review-button"), "📈")] if presenter.choices else []


def recap(latest_first: Iterable[list[str]], most_lines: int, kept: Sequence[str] = ()) -> str:
    """The last thing is told in full, below the earlier ones that fit, in small type.

    The `kept` story always has its place. An ellipsis stands for what had to give way to it.
    """
    told: list[str] = []
    for story in latest_first:
        if told and story != kept and len(told) + len(story) + len(kept) > most_lines:
            if kept:
                told = [f"-# {line}" for line in (*kept[:-1], f"{kept[-1]} …")] + told
            break
        told = [f"-# {line}" for line in story] + told if told else list(story)
        kept = () if story == kept else kept
    while len(lines(told)) > RECAP_CHARACTERS:
        told.pop(0)
    return lines(told)


def _due(scene: Scene[Any], due: Sequence[int], *, together: bool) -> str:
    """People go by name: once a message is edited, a client may show a mention as a raw id."""
    say, for_anyone = scene.say, []
    called: list[str] = []
    deadlines: list[str] = []
    # Computers never keep people waiting, so they are named only when nobody else is due.
    for seat in [seat for seat in due if not scene.chairs[seat].computer] or due:
        chair = scene.chairs[seat]
        others = [s for s in due if s != seat and scene.chairs[s].person == chair.person]
        count = len(called)
        if chair.is_open and not chair.held_for and not chair.deadline:
            for_anyone.append(scene.marks[seat])
        elif chair.is_open:
            called.append(f"{scene.marks[seat]}\u00a0{open_seat(chair, say)}")
        elif chair.computer or not others or (together and scene.has_a_family):
            called.append(scene.name(seat))
        elif chair.moves_next:
            later = " ".join(scene.marks[other] for other in others)
            called.append(say("due-then", name=scene.name(seat), later=later))
        if len(called) > count:
            deadlines.append(_deadline(say, chair) if chair.deadline else "")
    is_late = any(scene.chairs[seat].is_overdue for seat in due)
    if len(set(deadlines)) == 1 and not is_late:  # It is said once, after the last name.
        deadlines = [""] * (len(called) - 1) + deadlines[:1]
    called = [name + deadline for name, deadline in zip(called, deadlines, strict=True)]
    if for_anyone:
        what = say("open-seat" if len(for_anyone) == 1 else "open-seats")
        called.append("\u00a0".join([*for_anyone, what]))
    return say("due", players=" · ".join(called))


def _deadline(say: Words, chair: Chair) -> str:
    key = "time-is-up" if chair.is_overdue else "due-until"
    return "\u00a0" + say(key, when=f"<t:{chair.deadline}:R>")


def clock_rows(say: Words, *, may_claim: bool, is_paused: bool) -> list[Row]:
    buttons = [Verb.CLAIM.button(say("claim-button"), "⌛", style="danger")] if may_claim else []
    buttons += [unpause_button(say)] if is_paused else []
    return [buttons] if buttons else []


def unpause_button(say: Words) -> Button:
    return Verb.UNPAUSE.button(say("unpause-button"), "▶️", style="main")


def with_footer(screen: Screen, footer: str) -> Screen:
    return replace(screen, text=lines([screen.text, footer]))


def with_way_in(screen: Screen, say: Words, *, can_invite: bool) -> Screen:
    return with_footer(screen, say("invite-to-fill" if can_invite else "open-to-fill"))


def open_seat(chair: Chair, say: Words) -> str:
    return say("held-seat", name=bold(chair.held_for)) if chair.held_for else say("open-seat")


def join_button(say: Words, style: Style = "plain") -> Button:
    return Verb.JOIN.button(say("join"), "🪑", style=style)


def undo_button(say: Words) -> Button:
    return Verb.UNDO.button(say("undo"), "⏪")


def menu_button(say: Words) -> Button:
    return Verb.MENU.button(say("table-menu"), "⚙️")


def with_stand_in_note(screen: Screen, say: Words, game: str) -> Screen:
    note = say("stand-ins", game=say.command(game))
    return replace(screen, heading=lines([screen.heading, note]))


def table_rows(
    scene: Scene[Any], due: Sequence[int], *, joinable: bool, undo: bool, hints: bool
) -> list[Row]:
    """The buttons do without their signs where that saves a line."""
    seats = [join_button(scene.say)] if joinable else []
    buttons = [*seats, *_seat_buttons(scene, due), *_tools(scene.say, undo, hints)]
    rows = min(in_lines(buttons), in_lines(without_signs(buttons)), key=len)
    return list(rows)


def _seat_buttons(scene: Scene[Any], due: Sequence[int]) -> list[Button]:
    say, chairs = scene.say, scene.chairs
    people = [chair.person for chair in chairs]
    busy = [people[seat] for seat in due]
    buttons = []
    if scene.waits_for_open_seat(due) and any(p and p not in busy for p in people):
        buttons += stand_in_buttons(scene)
    elif scene.free_seats:
        buttons.append(_computer_button(say))
    # A family has this in the table's panel, where it takes no room and no child presses it.
    if any(person and busy.count(person) > 1 for person in people) and not scene.has_a_family:
        buttons.append(switch_button(say))
    return buttons


def switch_button(say: Words) -> Button:
    return Verb.SWITCH.button(say("switch-seat"), "🔀")


def _tools(say: Words, undo: bool, hints: bool) -> list[Button]:
    back = [undo_button(say)] if undo else []
    hint = [Verb.HINT.button(say("hint-button"), "💡")] if hints else []
    return [*back, *hint, menu_button(say)]


def stand_in_buttons(scene: Scene[Any]) -> list[Button]:
    """These are the ways to go on while a seat is open."""
    say = scene.say
    one = Verb.BORROW.button(say("borrow-one"), "👤", "one")
    every = Verb.BORROW.button(say("borrow-all"), "👥", "all")
    computer = _computer_button(say)
    return [one, every, computer] if len(scene.free_seats) > 1 else [one, computer]


def _computer_button(say: Words) -> Button:
    return Verb.COMPUTER.button(say("add-computer.steady"), "🤖", "steady")
