"""A hint in words: the button to press, and why."""

from collections.abc import Sequence

from msgspec.structs import asdict

from rendering.affames import feeding_plans
from rendering.affames.controls import action_button, answer_button, reroll_label
from rendering.affames.symbols import EMOJI, creature_name, icons, letters, on_the_road, wants
from rendering.scene import Scene, plain
from rendering.screen import lines
from rendering.words import Words
from rules.affames import moves as m
from rules.affames import offers, powers
from rules.affames.box import CROPS
from rules.affames.claims.feeding import Costs
from rules.affames.claims.gate import Falls, NeedsHelp
from rules.affames.claims.gathering import Gathers
from rules.affames.state import State
from rules.claims import Claim
from rules.computer import Advice


def hint(scene: Scene[State], advice: Advice[m.AffamesMove]) -> str:
    say = scene.say
    if not advice.moves:
        return _request(scene, advice.claims)
    why, *more = [_words(scene, claim) for claim in advice.claims] or [""]
    told = [_sentence(say, _move(scene, advice.moves, "first"), why)]
    more[:0] = _next_step(say, advice.claims)
    told.append(" ".join(_sentence(say, clause) for clause in more))
    if advice.next_best:
        told.append(_next_best(scene, advice.next_best, why))
    return lines(told)


def _next_step(say: Words, claims: Sequence[Claim]) -> list[str]:
    ways = [claim.way for claim in claims if isinstance(claim, Gathers)]
    return [say(f"affames-hint-plan.{way}") for way in ways if way != "fetch"]


def _request(scene: Scene[State], claims: Sequence[Claim]) -> str:
    match claims:
        case [NeedsHelp(help=move)]:
            name, buttons = plain(scene.label(move.seat)), _move(scene, [move], "second")
            return scene.say("affames-hint-ask", name=name, buttons=buttons)
    return scene.say("affames-hint-discuss")


def _next_best(scene: Scene[State], second: Advice[m.AffamesMove], said: str) -> str:
    """A reason that both moves share is given once. A sure drawback replaces the estimate."""
    say = scene.say
    drawbacks = [claim for claim in second.claims if isinstance(claim, Falls | Costs)]
    reasons = [_words(scene, claim) for claim in second.claims if claim not in drawbacks]
    why = next((reason for reason in reasons if reason != said), "")
    move = say("affames-hint-second", move=_move(scene, second.moves, "second"))
    estimate = say(f"affames-hint-estimate.{'worse' if second.seems_worse else 'close'}")
    verdict = _words(scene, drawbacks[0]) if drawbacks else estimate
    return f"{_sentence(say, move, why)} {_sentence(say, verdict)}"


def _sentence(say: Words, clause: str, why: str = "") -> str:
    clause = clause[0].upper() + clause[1:]
    return say("affames-hint", move=clause, why=why) if why else f"{clause}."


def _move(scene: Scene[State], moves: Sequence[m.AffamesMove], place: str) -> str:
    """Words a move as an instruction if `place` is "first", and otherwise as a name."""
    state, say = scene.state, scene.say

    def press(*buttons: str) -> str:
        path = " → ".join(f"**{label}**" for label in buttons)
        return say(f"affames-hint-press.{place}", buttons=path)

    def power(move: m.PowerMove) -> str:
        return say(f"affames-power.{powers.POWER_OF[type(move)]}")

    def name_of(action: m.Action) -> str:
        button = action_button(say, "act", action)
        return f"{button.emoji}\u00a0{button.label}" if action in CROPS else button.label

    match move := moves[0]:
        case m.Act(action=action):
            return press(name_of(action))
        case m.Pass():
            return press(say("affames-pass"))
        case m.Pick() | m.Lose():
            return press(plain(answer_button(scene, move).label))
        case m.Help(seat, favour):
            chief = say("affames-chief", name=plain(scene.label(seat)))
            return press(chief, say(f"affames-favour.{favour}"))
        case m.Reroll(seat):
            return press(plain(reroll_label(scene, seat)))
        case m.BonusAct(action=action):
            return press(say("affames-powers"), power(move), name_of(action))
        case m.Repair():
            return press(say("affames-powers"), power(move))
        case m.Kiss() | m.Freeze() | m.Gust():
            return press(
                say("affames-powers"), power(move), on_the_road(state, move.creature).letter
            )

    plan = tuple(move for move in moves if isinstance(move, m.Feed))
    offered = offers.offered_plans(state)
    for shown, button in zip(offered or [()], feeding_plans.buttons(scene, offered), strict=True):
        if shown == plan:
            return press(button.label)
    if not plan:
        return press(say("affames-choose"), feeding_plans.end_button(scene, "plain").label)
    meals = say.series([_meal(scene, feed) for feed in plan])
    return say(f"affames-hint-by-hand.{place}", choose=say("affames-choose"), meals=meals)


def _meal(scene: Scene[State], feed: m.Feed) -> str:
    """Says who pays and with what, since the menu may hold many payments that look alike."""
    paid = [icons(feed.tokens)] if feed.tokens else []
    if feed.cards:
        paid.append(scene.say("affames-cards", foods=icons(feed.cards), count=len(feed.cards)))
    return scene.say(
        "affames-hint-meal",
        creature=letters([on_the_road(scene.state, feed.creature)], scene.say),
        name=plain(scene.label(feed.seat)),
        foods=" + ".join(paid),
    )


def _words(scene: Scene[State], claim: Claim) -> str:
    """Each kind of claim has a text of its name, which is given the claim's fields in words."""
    state, say = scene.state, scene.say
    details: dict[str, str | int] = {}
    fields = asdict(claim)
    if need := fields.pop("need", None):
        fields |= {"creature": need.creature, "rounds": need.rounds, "meals": need.meals}
        fields["has_milk"] = "milk" in state.barn
    for name, value in fields.items():
        match name:
            case "creature" | "rival":
                details[name] = creature_name(state, on_the_road(state, value))
                details[f"{name}_wants"] = wants(state, on_the_road(state, value))
            case "creatures":
                details[name] = letters([v for v in state.track if v.card in value], say)
                details["count"] = len(value)
            case "meals":
                details[name] = say("affames-hint-or").join(map(icons, value))
            case "food":
                details[name] = EMOJI[value]
            case "foods":
                details[name] = icons(value)
            case "rounds":
                details["when"] = say("affames-hint-when", rounds=value)
            case _ if isinstance(value, bool):
                details[name] = "yes" if value else "no"
            case _ if isinstance(value, int | str):
                details[name] = value
    return say(f"affames-claim.{type(claim).__name__}", **details)
