"""When a power is worth its one use. Each function is asked only while its power is held."""

from rules.affames.actions import PRODUCE
from rules.affames.box import CROPS, Place
from rules.affames.computer import weights as w
from rules.affames.computer.gathering import best_action
from rules.affames.computer.kit import Guest
from rules.affames.computer.needs import Needs, lack_of
from rules.affames.computer.pouch import count
from rules.affames.computer.serving import menu, unfed
from rules.affames.computer.sketch import Sketch, Walker
from rules.affames.moves import Action
from rules.affames.rounds import REPAIR_POWER_TILES
from rules.affames.state import GATE


def damage(walkers: list[Walker]) -> int:
    return sum([guest.blow for step, guest in walkers if step == GATE])


def is_fatal(sketch: Sketch, hungry: list[Walker]) -> bool:
    return damage(hungry) >= sketch.tiles + REPAIR_POWER_TILES * ("repair" in sketch.powers)


def kiss(sketch: Sketch) -> Guest | None:
    """The newcomer that would take the most work."""
    stock, garden = sketch.barn + sum(sketch.hands), sketch.ripe + sketch.unripe

    def burden(guest: Guest) -> float:
        tastes = guest.tastes
        return lack_of(guest, guest.start, stock & tastes, garden & tastes, w.FOCUS).effort

    worst = max(sketch.fresh, key=burden, default=None)
    return worst if worst and sketch.spare and burden(worst) > w.KISS else None


def reroll(sketch: Sketch, place: Place) -> bool:
    """Whether a 0 rolled here matters."""
    needs = Needs(sketch)
    foods = [PRODUCE[place]] if place in PRODUCE else [c for c in CROPS if count(sketch.ripe, c)]
    return max(needs.fetching(food)[0] for food in foods) > w.REROLL


def bonus(sketch: Sketch) -> Action | None:
    """Asked once the pawns are done, and kept until a hungry creature is about to do harm."""
    if not any(step <= 1 for (step, _), _ in Needs(sketch).hungry):
        return None
    desperate = sketch.besieged and is_fatal(sketch, unfed(sketch, menu(sketch)))
    return best_action(sketch, above=0 if desperate else w.BONUS)


def gust(sketch: Sketch, hungry: list[Walker]) -> Walker | None:
    """`hungry` are those whom this round's feeding leaves on the track."""
    besiegers = [(step, guest) for step, guest in hungry if step == GATE != guest.start]
    if not besiegers:
        return None
    if is_fatal(sketch, hungry):
        return max(besiegers, key=lambda walker: (walker[1].blow, walker[1].start))
    step, guest = max(besiegers, key=lambda walker: walker[1].blow * walker[1].start)
    return (step, guest) if guest.blow * guest.start >= w.GUST or not sketch.pile else None


def freeze(sketch: Sketch, hungry: list[Walker]) -> Guest | None:
    """The next to reach the gate, if it is strong, joins a siege or would close the market."""
    arriving = [guest for step, guest in hungry if step == 1]
    if not arriving:
        return None
    closes_market = bool(sketch.market) and len(arriving) == 1
    matters = arriving[0].blow > 1 or damage(hungry) or closes_market or not sketch.pile
    return arriving[0] if matters else None
