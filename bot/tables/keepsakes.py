"""A game that is played to its end leaves a keepsake to each of its people."""

from bot.store import Snapshot
from bot.store.keepsakes import Keepsake
from bot.tables.names import nickname


def earned(snapshot: Snapshot) -> list[Keepsake]:
    """They go to whoever has a seat's result, and to whoever finished the game in it."""
    table, game = snapshot.table, snapshot.game
    if not (game.album and table.verdict and table.status == "finished"):
        return []
    holders = [(placing.seat, placing.holder) for placing in table.verdict.placings]
    holders += enumerate(table.seats)
    figures, keepsakes = game.keepsake(snapshot.state), []
    for person, name in {h.person: h.name for _, h in holders if h.person}.items():
        own = [nickname(table, seat, h) or name for seat, h in holders if h.person == person]
        children = list(dict.fromkeys(own)) if set(own) != {name} else []
        keepsakes.append(Keepsake(person, name, children, table.verdict.with_computers, figures))
    return keepsakes
