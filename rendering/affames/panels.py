"""Private panels: powers, the chief's bonus, and feeding by hand."""

from dataclasses import replace

from rendering.affames import danger, feeding_plans
from rendering.affames.codes import feed_word
from rendering.affames.controls import action_rows, without_dead_rows
from rendering.affames.symbols import (
    EMOJI,
    creature_label,
    creature_name,
    creature_sign,
    icons,
    wants,
)
from rendering.scene import Scene
from rendering.screen import Button, Choice, Menu, Row, Screen, in_rows, lines
from rendering.words import Words
from rules import Refusal
from rules.affames import actions, feeding, powers, turn
from rules.affames.box import Power
from rules.affames.moves import BonusAct, EndRound, Feed, Freeze, Gust, Kiss, PowerMove
from rules.affames.state import State, Visitor


def powers_panel(scene: Scene[State]) -> Screen:
    """The viewer's powers come last, above their buttons."""
    state, say = scene.state, scene.say
    held = [(seat, player.power) for seat, player in enumerate(state.players) if player.power]
    told = [say("affames-powers-heading")]
    rows: list[Row] = []
    for seat, power in sorted(held, key=lambda h: h[0] in scene.mine):
        title = f"{EMOJI[power]} **{say(f'affames-power.{power}')}** · {scene.name(seat)}"
        about = say(f"affames-power-does.{power}")
        if seat not in scene.mine:
            told += [title, f"-# {about}"]
        elif uses := powers.uses(state, seat):
            told += [title, about, say("affames-free-to-look") if power == "bonus" else ""]
            rows = [*_power_controls(scene, power, uses), *rows]
        else:
            why = "affames-question-first" if state.question else f"affames-cannot-{power}"
            told += [title, f"-# {about}", say("affames-not-now", why=say(why))]
    if scene.mine and not any(seat in scene.mine for seat, _ in held):
        told.append(say("affames-no-power-left"))
    return Screen(lines(told), rows)


def _power_controls(scene: Scene[State], power: Power, uses: list[PowerMove]) -> list[Row]:
    state, say = scene.state, scene.say
    title = say(f"affames-power.{power}")
    cards = [use.creature for use in uses if isinstance(use, Kiss | Freeze | Gust)]
    targets = [visitor for visitor in state.track if visitor.card in cards]
    if len(targets) > 1:
        prompt = say("affames-target", power=title)
        return [Menu((power,), prompt, _creature_choices(scene, targets, blown=power == "gust"))]
    button = Button((power,), title, EMOJI[power], "main")
    if targets:
        label = f"{title} → {targets[0].letter}"
        if power == "gust":
            label += f" ({say('affames-back-to', start=state.creature(targets[0]).start)})"
        button = replace(button, payload=(power, str(targets[0].card)), label=label)
    elif power == "reroll":
        button = replace(button, payload=(power, str(state.rolls)))
    return [[button]]


def bonus_panel(scene: Scene[State]) -> Screen:
    state, say = scene.state, scene.say
    holder = state.holder("bonus")
    if holder is None or holder not in scene.mine or not (uses := powers.uses(state, holder)):
        return powers_panel(scene)
    possible = [use.action for use in uses if isinstance(use, BonusAct)]
    rows, warning = danger.marked(scene, without_dead_rows(action_rows(scene, "bonus", possible)))
    back = Button(("powers",), say("back"), "↩️")
    return Screen(lines([say("affames-bonus-panel"), warning]), [*rows, [back]])


def _creature_choices(
    scene: Scene[State], visitors: list[Visitor], *, blown: bool = False
) -> list[Choice]:
    state, say = scene.state, scene.say
    choices = []
    for visitor in sorted(visitors, key=lambda visitor: visitor.step):
        details = [wants(state, visitor), say("affames-step", step=visitor.step)]
        if blown:
            details.append(say("affames-back-to", start=state.creature(visitor).start))
        label, sign = creature_label(state, visitor), creature_sign(state, visitor)
        choices.append(Choice(str(visitor.card), label, " · ".join(details), sign))
    return choices


def chief_panel(scene: Scene[State]) -> Screen:
    state, say = scene.state, scene.say
    if state.chief is not None and state.chief not in scene.mine:
        raise Refusal("not-yours", seat=state.chief)
    if not (possible := actions.open_favours(state)):
        raise Refusal("affames-bonus-gone")
    buttons = [Button(("help", f), say(f"affames-favour.{f}"), EMOJI[f]) for f in possible]
    rows, warning = danger.marked(scene, in_rows(buttons, 2))
    return Screen(lines([say("affames-chief-panel"), warning]), rows)


def choose_creature(scene: Scene[State]) -> Screen:
    state, say = scene.state, scene.say
    turn.check(state, EndRound(scene.mine[0]))
    cards = {feed.creature for feed in feeding.feeds(state)}
    end = [feeding_plans.end_button(scene, "plain" if cards else "go")]
    if not cards:
        return Screen(feeding_plans.describe(scene, []), [end])
    choices = _creature_choices(scene, [v for v in state.track if v.card in cards])
    menu = Menu(("choose",), say("affames-which-creature"), choices)
    return Screen(say("affames-choose-panel"), [menu, end])


def choose_payment(scene: Scene[State], card: int) -> Screen:
    state, say = scene.state, scene.say
    if not (visitor := state.visitor(card)):
        raise Refusal("affames-creature-gone")
    choices = [
        Choice(feed_word(feed), scene.label(feed.seat), _payment(say, feed), scene.marks[feed.seat])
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


def _payment(say: Words, feed: Feed) -> str:
    parts = []
    if feed.tokens:
        parts.append(say("affames-from-barn", foods=icons(feed.tokens)))
    if feed.cards:
        parts.append(say("affames-cards", foods=icons(feed.cards), count=len(feed.cards)))
    return " + ".join(parts)
