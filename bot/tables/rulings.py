"""A moderator from outside a competitive table awards its game, or voids it."""

from bot.store import Store
from bot.store.records import Named
from bot.tables.verdict import entrants
from bot.tables.verdict.authors import Authors
from bot.tables.verdict.results import Ruling
from bot.tables.visit import Visit
from rules import Refusal


async def ruling_for(store: Store, visit: Visit, winner: int | None) -> tuple[Ruling, Named]:
    """Check that this person may give the game to `winner`, or void it if there is none."""
    table = visit.table
    if not visit.has_authority:
        raise Refusal("moderators-only")
    if not entrants.are_kept(visit.snapshot):
        raise Refusal("nothing-to-rule-on")
    if table.entrants is None:
        raise Refusal("too-old-to-rule-on")
    if not visit.is_referee:
        raise Refusal("own-table")
    if winner is None:
        return "void", Named()
    authors = Authors(visit.snapshot, await store.revisions(table.id))
    for seat in range(len(table.seats)):
        if (owner := authors.owner(seat)[0]).person == winner:
            return seat, Named(winner, owner.name)
    raise Refusal("not-a-player")


async def rule(store: Store, visit: Visit, winner: int | None) -> None:
    visit.ruling, about = await ruling_for(store, visit, winner)
    players = [entrant.person for entrant in visit.table.entrants or () if entrant.person]
    kind, role = "voided" if winner is None else "awarded", "organiser" if visit.table.match else ""
    visit.note(kind, about=about, detail=role, calls=players)
    if visit.table.status == "running":
        visit.close("ended", by=visit.person.id)
