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
    """The newcomer that would take the most work. The last arrivals are the last chance."""
    stock, garden = sketch.barn + sum(sketch.hands), sketch.ripe + sketch.unripe

    def burden(guest: Guest) -> float:
        lack = lack_of(guest, guest.start, stock & guest.tastes, garden & guest.tastes)
        return lack.effort + w.KISS_STRONG * (guest.blow - 1) - w.KISS_STEP * guest.start

    worst = max(sketch.fresh, key=burden, default=None)
    bar = w.KISS if sketch.pile else w.KISS_LAST
    return worst if worst and sketch.spare and burden(worst) > bar else None


def reroll(sketch: Sketch, place: Place) -> bool:
    """Whether a 0 rolled here matters."""
    needs = Needs(sketch)
    foods = [PRODUCE[place]] if place in PRODUCE else [c for c in CROPS if count(sketch.ripe, c)]
    return max(needs.fetching(food)[0] for food in foods) > w.REROLL


def bonus(sketch: Sketch) -> Action | None:
    """Asked once the pawns are done."""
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
    worth = guest.blow * guest.start + w.GUST_MARKET * _frees_market(sketch, hungry)
    return (step, guest) if worth > w.GUST else None


def freeze(sketch: Sketch, hungry: list[Walker]) -> Guest | None:
    guest = next((guest for step, guest in hungry if step == 1), None)
    if guest is None:
        return None
    worth = guest.blow + damage(hungry) + w.FREEZE_MARKET * _frees_market(sketch, hungry)
    return guest if worth > w.FREEZE else None


def _frees_market(sketch: Sketch, hungry: list[Walker]) -> bool:
    """Whether a single creature stands to close the next round's market."""
    return bool(sketch.market) and sum(step <= 1 for step, _ in hungry) == 1
