"""Private panels: powers, the chief's bonus, and feeding by hand."""

from dataclasses import replace

from rendering.affames.codes import feed_word
from rendering.affames.controls import action_button, payment
from rendering.affames.symbols import EMOJI, creature_label, creature_name, wants
from rendering.scene import Scene
from rendering.screen import Button, Choice, Menu, Row, Screen, in_rows, lines
from rules import Refusal
from rules.affames import actions, feeding, powers, turn
from rules.affames.box import Power
from rules.affames.moves import BonusAct, EndRound, Freeze, Gust, Kiss, PowerMove
from rules.affames.state import State, Visitor


def powers_panel(scene: Scene[State]) -> Screen:
    state, say = scene.state, scene.say
    told = [say("affames-powers-heading")]
    rows: list[Row] = []
    for seat in sorted(range(len(state.players)), key=lambda seat: seat not in scene.mine):
        if not (power := state.players[seat].power):
            continue
        title = f"{EMOJI[power]} **{say(f'affames-power.{power}')}** · {scene.name(seat)}"
        about = say(f"affames-power-does.{power}")
        if seat not in scene.mine:
            told.append(f"-# {title} · {about}")
        elif uses := powers.uses(state, seat):
            told += [title, about]
            rows += _power_controls(scene, power, uses)
        else:
            why = "affames-question-first" if state.question else f"affames-cannot-{power}"
            told += [title, about, say("affames-not-now", why=say(why))]
    if not any(state.players[seat].power for seat in scene.mine):
        told.insert(1, say("affames-no-power-left"))
    return Screen(lines(told), rows)


def _power_controls(scene: Scene[State], power: Power, uses: list[PowerMove]) -> list[Row]:
    state, say = scene.state, scene.say
    title = say(f"affames-power.{power}")
    if bonuses := [use.action for use in uses if isinstance(use, BonusAct)]:
        return in_rows([action_button(say, "bonus", action) for action in bonuses])
    cards = [use.creature for use in uses if isinstance(use, Kiss | Freeze | Gust)]
    targets = [visitor for visitor in state.track if visitor.card in cards]
    if len(targets) > 1:
        prompt = say("affames-target", power=title)
        return [Menu((power,), prompt, _creature_choices(scene, targets))]
    button = Button((power,), title, EMOJI[power], "main")
    if targets:
        label = f"{title} → {creature_label(state, targets[0])}"
        button = replace(button, payload=(power, str(targets[0].card)), label=label)
    elif power == "reroll":
        button = replace(button, payload=(power, str(state.rolls)))
    return [[button]]


def _creature_choices(scene: Scene[State], visitors: list[Visitor]) -> list[Choice]:
    state = scene.state
    return [
        Choice(
            str(visitor.card),
            creature_label(state, visitor),
            scene.say(
                "affames-creature-detail",
                step=visitor.step,
                start=state.creature(visitor).start,
                wants=wants(state, visitor),
            ),
        )
        for visitor in sorted(visitors, key=lambda visitor: visitor.step)
    ]


def chief_panel(scene: Scene[State]) -> Screen:
    state, say = scene.state, scene.say
    if state.chief is not None and state.chief not in scene.mine:
        raise Refusal("not-yours", seat=state.chief)
    if not (possible := actions.open_favours(state)):
        raise Refusal("affames-bonus-gone")
    buttons = [
        Button(("help", f), say(f"affames-favour.{f}"), EMOJI[f], enabled=f in possible)
        for f in actions.FAVOURS
    ]
    return Screen(say("affames-chief-panel"), in_rows(buttons, 3))


def choose_creature(scene: Scene[State]) -> Screen:
    state, say = scene.state, scene.say
    turn.check(state, EndRound(scene.mine[0]))
    cards = {feed.creature for feed in feeding.feeds(state)}
    end = [Button(("plan",), say("affames-end"), "⏭️", "plain" if cards else "go")]
    if not cards:
        return Screen(say("affames-no-feeding", people=1), [end])
    choices = _creature_choices(scene, [v for v in state.track if v.card in cards])
    menu = Menu(("choose",), say("affames-which-creature"), choices)
    return Screen(say("affames-choose-panel"), [menu, end])


def choose_payment(scene: Scene[State], card: int) -> Screen:
    state, say = scene.state, scene.say
    if not (visitor := state.visitor(card)):
        raise Refusal("affames-creature-gone")
    choices = [
        Choice(feed_word(feed), scene.label(feed.seat), payment(say, feed), scene.marks[feed.seat])
        for feed in feeding.feeds(state)
        if feed.creature == card
    ]
    if not choices:
        raise Refusal("affames-food-missing")
    text = say("affames-who-pays", creature=creature_name(state, visitor))
    back = Button(("choose",), say("back"), "↩️")
    return Screen(
        f"{text} {wants(state, visitor)}",
        [Menu(("feed",), say("affames-which-payment"), choices), [back]],
    )
