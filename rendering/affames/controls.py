"""The public board's question, and the buttons that answer it."""

from collections import Counter
from collections.abc import Collection

from rendering.affames import danger, feeding_plans
from rendering.affames.codes import foods_word
from rendering.affames.danger import Rows
from rendering.affames.symbols import EMOJI, food_name
from rendering.scene import Scene
from rendering.screen import Button, Screen, in_rows, is_one_line, lines
from rendering.words import Words
from rules.affames import Affames, actions, offers, powers, turn
from rules.affames.box import CROPS, PESTS
from rules.affames.moves import Action, Lose, Pick
from rules.affames.state import Harvest, Pests, State

# Each fits one line of a phone, the last with Pass and Powers.
ACTION_ROWS: tuple[tuple[Action, ...], ...] = (
    ("cowshed", "henhouse", "dairy"),
    ("salad", "strawberry", "mushroom", "harvest"),
    ("market", "gate"),
)
ANSWERS_IN_A_ROW = 2
LONGEST_NAME = 20  # On a button, which has 40 characters in all.


def board(scene: Scene[State]) -> Screen:
    state, say = scene.state, scene.say
    if state.question:
        text, rows = _question(scene), _answers(scene)
    elif not state.waiting:
        text, rows = _feeding(scene)
    elif all(scene.chairs[seat].computer for seat in state.waiting):
        text, rows = "", [_powers_button(scene)]
    else:
        text, rows = _actions(scene)
    rerolls, occasional = _reroll_buttons(scene), _chief_button(scene)
    if _computers_wait(scene) and (holder := state.holder("reroll")) is not None:
        text = lines([say("affames-ask-reroll", name=scene.name(holder)), text])
        rows.insert(0, rerolls)
    else:
        occasional = rerolls + occasional
    if not state.question and is_one_line(rows[-1] + occasional):
        rows[-1] += occasional
    else:
        rows.append(occasional)
    rows, warning = danger.marked(scene, rows)
    if warning and state.waiting and not (state.question or _computers_wait(scene)):
        text = ""  # The warning asks for the action in its place.
    return Screen(lines([text, warning]), [row for row in rows if row])


def phone_holders(scene: Scene[State]) -> list[int]:
    """Lists who plays next at a table with a shared phone. Feeding is the whole team's."""
    state, chairs = scene.state, scene.chairs
    if not (scene.has_a_family or state.options.one_phone):
        return []
    due = turn.due(state)
    people = [seat for seat in due if chairs[seat].person]
    if state.waiting or state.question:
        people = [seat for seat in people if chairs[seat].moves_next]
    return people or list(due)


def _short_name(scene: Scene[State], seat: int) -> str:
    """The end is kept, since a number there tells namesakes apart."""
    name = scene.label(seat)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 3]}…{name[-2:]}"


def _powers_button(scene: Scene[State]) -> list[Button]:
    held = any(player.power for player in scene.state.players)
    return [Button(("powers",), scene.say("affames-powers"))] if held else []


def _actions(scene: Scene[State]) -> tuple[str, Rows]:
    state, say = scene.state, scene.say
    *rows, last = action_rows(scene, "act", actions.open_actions(state))
    last += [Button(("pass",), say("affames-pass")), *_powers_button(scene)]
    welcome = say("affames-new-here") if state.round == 1 and scene.before is None else ""
    text = lines([welcome, say("affames-ask-action", people=scene.people)])
    return text, [*without_dead_rows(rows), last]


def action_rows(scene: Scene[State], verb: str, possible: Collection[Action]) -> Rows:
    """An impossible action is left out, unless a neighbour would then slide under a finger."""
    visited = {pawn.place for pawn in scene.state.pawns}

    def keeps_its_place(action: Action) -> bool:
        if action in ("market", "gate"):
            return action in visited
        return action not in ("dairy", "harvest")  # They end their rows.

    return [
        [
            action_button(scene.say, verb, action, enabled=action in possible)
            for action in row
            if action in possible or keeps_its_place(action)
        ]
        for row in ACTION_ROWS
    ]


def without_dead_rows(rows: Rows) -> Rows:
    return [row for row in rows if any(button.enabled for button in row)]


def action_button(say: Words, verb: str, action: Action, *, enabled: bool = True) -> Button:
    if action == "harvest":  # With a sign, it would not fit on the crops' line.
        return Button((verb, action), say("affames-harvest"), enabled=enabled)
    label = say("affames-plant" if action in CROPS else f"affames-place.{action}")
    return Button((verb, action), label, EMOJI[action], enabled=enabled)


def _question(scene: Scene[State]) -> str:
    match scene.state.question:
        case Harvest(seat, count):
            return scene.say("affames-ask-harvest", name=scene.name(seat), count=count)
        case Pests(seat, (pest, *_)):
            return scene.say(f"affames-ask-loss.{pest}", name=scene.name(seat))
    return ""


def _answers(scene: Scene[State]) -> Rows:
    buttons = [answer_button(scene, answer) for answer in turn.answers(scene.state)]
    return in_rows(buttons, ANSWERS_IN_A_ROW)


def answer_button(scene: Scene[State], answer: Pick | Lose) -> Button:
    say, question = scene.say, scene.state.question
    if isinstance(answer, Pick):
        counts = Counter(answer.crops)
        label = " + ".join(food_name(crop, count, say) for crop, count in counts.items())
        return Button(("pick", foods_word(answer.crops)), label, EMOJI[answer.crops[0]], "main")
    assert isinstance(question, Pests)
    food = PESTS[question.pests[0]]
    if answer.victim is None:
        return Button(("lose", "barn"), say(f"affames-barn-token.{food}"), EMOJI[food], "main")
    label = say(f"affames-card-of.{food}", name=_short_name(scene, answer.victim))
    return Button(("lose", str(answer.victim)), label, EMOJI[food], "main")


def _feeding(scene: Scene[State]) -> tuple[str, Rows]:
    offered = offers.offered_plans(scene.state)
    plans, others = feeding_plans.buttons(scene, offered), _powers_button(scene)
    if offered:
        others.insert(0, Button(("choose",), scene.say("affames-choose")))
    rows = [plans + others] if is_one_line(plans + others) else [plans, others]
    return feeding_plans.describe(scene, offered), rows


def _computers_wait(scene: Scene[State]) -> bool:
    """Tells whether robots are holding their move back for a person who could reroll."""
    computers = [seat for seat, chair in enumerate(scene.chairs) if chair.computer]
    people = [seat for seat, chair in enumerate(scene.chairs) if chair.person]
    if not (computers and powers.could_reroll_a_blank(scene.state)):
        return False
    cue = Affames.computer.cue(scene.state, computers, people)
    return bool(cue and cue.delay)


def _reroll_buttons(scene: Scene[State]) -> list[Button]:
    state, say = scene.state, scene.say
    holder = state.holder("reroll")
    if holder is None or not scene.chairs[holder].person or not powers.could_roll_better(state):
        return []
    blank, label = powers.could_reroll_a_blank(state), reroll_label(scene, holder)
    roll = str(state.rolls)
    buttons = [Button(("reroll", roll), label, EMOJI["reroll"], "go" if blank else "plain")]
    # Friends and computers hold back after a 0, until they are told that it stands.
    if blank and (scene.people > 1 or _computers_wait(scene)):
        buttons.append(Button(("keep", roll), say("affames-keep-roll")))
    return buttons


def reroll_label(scene: Scene[State], holder: int) -> str:
    return scene.say("affames-reroll", name=_short_name(scene, holder), people=scene.people)


def _chief_button(scene: Scene[State]) -> list[Button]:
    state = scene.state
    if state.chief is None or state.question or not actions.open_favours(state):
        return []
    if scene.chairs[state.chief].computer:
        return []
    label = scene.say("affames-chief", name=_short_name(scene, state.chief))
    return [Button(("chief",), label, "👑", "go")]
