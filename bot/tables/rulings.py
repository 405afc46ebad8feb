"""A moderator from outside a competitive table awards its game, or voids it."""

from collections.abc import Sequence

from bot.store import Store
from bot.store.records import Named
from bot.tables.verdict import entrants
from bot.tables.verdict.authors import Authors
from bot.tables.verdict.results import Ruling
from bot.tables.visit import Visit
from rules import Refusal


async def ruling_for(
    store: Store, visit: Visit, first: Sequence[int]
) -> tuple[Ruling, list[Named]]:
    """Check that this person may put these people first, or void the game if there are none."""
    table = visit.table
    if not visit.has_authority:
        raise Refusal("moderators-only")
    if not entrants.are_kept(visit.snapshot):
        raise Refusal("nothing-to-rule-on")
    if table.entrants is None:
        raise Refusal("too-old-to-rule-on")
    if not visit.is_referee:
        raise Refusal("own-table")
    if not first:
        return "void", [Named()]
    authors = Authors(visit.snapshot, await store.revisions(table.id))
    owners = [authors.owner(seat)[0] for seat in range(len(table.seats))]
    people = [owner.person for owner in owners]
    if not set(first) <= set(people):
        raise Refusal("not-a-player")
    seats = tuple(map(people.index, first))
    return seats, [Named(people[seat], owners[seat].name) for seat in seats]


async def rule(store: Store, visit: Visit, first: Sequence[int]) -> None:
    visit.ruling, [about, *runners_up] = await ruling_for(store, visit, first)
    for place, placed, person in zip(("second", "third"), runners_up, first[1:], strict=False):
        visit.note("placed", about=placed, detail=place, calls=[person])
    players = [entrant.person for entrant in visit.table.entrants or () if entrant.person]
    kind, role = "awarded" if first else "voided", "organiser" if visit.table.match else ""
    visit.note(kind, about=about, detail=role, calls=players)
    if visit.table.status == "running":
        visit.close("ended", by=visit.person.id)
