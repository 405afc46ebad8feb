"""The public board's question and buttons. Within a phase, buttons keep their places."""

from rendering.affames.codes import feed_word, foods_word
from rendering.affames.symbols import EMOJI, creature_name, icons
from rendering.scene import Scene, plain
from rendering.screen import Button, Row, Screen, in_rows, lines
from rendering.words import Words
from rules.affames import actions, plans, powers, rounds, turn
from rules.affames.box import CROPS, GATE_TILES, PESTS
from rules.affames.moves import Action, Feed, Pick
from rules.affames.state import Harvest, Pests, State

NUMBERS = ("1️⃣", "2️⃣", "3️⃣")


def board(scene: Scene[State]) -> Screen:
    state, say = scene.state, scene.say
    text, rows = _actions(scene) if state.waiting or state.question else _feeding(scene)
    heading = say("affames-heading", round=state.round, tiles=state.tiles, most=GATE_TILES)
    occasional = [*_answers(scene), *_reroll_and_chief(scene)]
    if state.chief is not None and actions.open_favours(state):
        text += "\n" + say("affames-bonus-waits", name=scene.name(state.chief))
    return Screen(text, [*rows, *in_rows(occasional)], heading)


def action_button(say: Words, verb: str, action: Action, *, enabled: bool = True) -> Button:
    if action in CROPS:
        return Button((verb, action), say("affames-plant", crop=EMOJI[action]), enabled=enabled)
    label = say("affames-harvest" if action == "harvest" else f"affames-place.{action}")
    return Button((verb, action), label, EMOJI[action], enabled=enabled)


def _powers_button(scene: Scene[State]) -> Button:
    held = any(player.power for player in scene.state.players)
    return Button(("powers",), scene.say("affames-powers"), "✨", enabled=held)


def _actions(scene: Scene[State]) -> tuple[str, list[Row]]:
    state, say = scene.state, scene.say
    possible = [] if state.question else actions.open_actions(state)
    buttons = [action_button(say, "act", a, enabled=a in possible) for a in actions.ACTIONS]
    buttons.append(Button(("pass",), say("affames-pass"), "💤", enabled=not state.question))
    return _question(scene), in_rows([*buttons, _powers_button(scene)])


def _question(scene: Scene[State]) -> str:
    state, say = scene.state, scene.say
    match state.question:
        case Harvest(seat, count):
            return say("affames-ask-harvest", name=scene.name(seat), count=count)
        case Pests(seat, (pest, *_)):
            return say(f"affames-ask-loss.{pest}", name=scene.name(seat), food=EMOJI[PESTS[pest]])
    if all(scene.chairs[seat].computer for seat in state.waiting):
        holder = state.holder("reroll")
        may_reroll = holder is not None and scene.chairs[holder].person
        waits = may_reroll and powers.could_reroll_a_blank(state)
        return say("affames-robots-wait") if waits else ""
    welcome = say("affames-new-here") if state.round == 1 else ""
    return lines([say("affames-ask-action", people=scene.people), welcome])


def _answers(scene: Scene[State]) -> list[Button]:
    buttons = []
    for answer in turn.answers(scene.state):
        if isinstance(answer, Pick):
            payload = ("pick", foods_word(answer.crops))
            label = icons(answer.crops)
        elif answer.victim is None:
            payload = ("lose", "barn")
            label = scene.say("affames-barn-token")
        else:
            payload = ("lose", str(answer.victim))
            label = scene.say("affames-card-of", name=scene.label(answer.victim))
        buttons.append(Button(payload, label, style="main"))
    return buttons


def _reroll_and_chief(scene: Scene[State]) -> list[Button]:
    state, say = scene.state, scene.say
    buttons = []
    holder = state.holder("reroll")
    if holder is not None and scene.chairs[holder].person and powers.could_roll_better(state):
        label = say("affames-reroll", name=scene.label(holder))
        buttons.append(Button(("reroll", str(state.rolls)), label, EMOJI["reroll"], "go"))
    if state.chief is not None and not state.question and actions.open_favours(state):
        label = say("affames-chief", name=scene.label(state.chief))
        buttons.append(Button(("chief",), label, "👑", "go"))
    return buttons


def _feeding(scene: Scene[State]) -> tuple[str, list[Row]]:
    state, say = scene.state, scene.say
    offered = plans.plans(state)
    told = [say("affames-ask-feeding" if offered else "affames-no-feeding", people=scene.people)]
    buttons: list[Button] = []
    for emoji, plan in zip(NUMBERS, offered, strict=False):
        payload = ("plan", *map(feed_word, plan))
        label = plan_label(scene, plan, offered)
        told.append(f"{emoji} **{label}** → {_result(scene, plan)}")
        told.append("-# " + " · ".join(_meal(scene, feed) for feed in plan))
        buttons.append(Button(payload, label, emoji, "plain" if buttons else "go"))

    nobody = plan_label(scene, (), offered)
    told.append(f"⏭️ **{nobody}** → {_result(scene, ())}")
    others = [
        Button(("choose",), say("affames-choose"), "🍽️", enabled=bool(offered)),
        Button(("plan",), nobody, "⏭️", "plain" if offered else "go"),
        _powers_button(scene),
    ]
    return lines(told), [*in_rows(buttons), others]


def plan_label(scene: Scene[State], plan: plans.Plan, offered: list[plans.Plan]) -> str:
    state, say = scene.state, scene.say
    if not plan:
        return say("affames-feed-nobody" if offered and not state.feeding_begun else "affames-end")
    fed = plans.fed_creatures(plan)
    letters = [visitor.letter for visitor in state.track if visitor.card in fed]
    return say("affames-feed", letters=" + ".join(letters))


def _meal(scene: Scene[State], feed: Feed) -> str:
    visitor = scene.state.visitor(feed.creature)
    assert visitor
    creature = creature_name(scene.state, visitor)
    name = plain(scene.label(feed.seat))
    foods = payment(scene.say, feed)
    return scene.say("affames-gives", name=name, foods=foods, creature=creature)


def payment(say: Words, feed: Feed) -> str:
    parts = []
    if feed.tokens:
        parts.append(icons(feed.tokens))
    if feed.cards:
        parts.append(say("affames-cards", foods=icons(feed.cards), count=len(feed.cards)))
    return " + ".join(parts)


def _result(scene: Scene[State], plan: plans.Plan) -> str:
    fed = plans.after(scene.state, plan)
    if fed.won:
        return scene.say("affames-plan-wins")
    struck, _ = rounds.strike(fed)
    left = scene.say("affames-plan-leaves", tiles=struck.tiles)
    spent = struck.holder("repair") != fed.holder("repair")
    return scene.say("affames-plan-repairs", left=left) if spent else left
