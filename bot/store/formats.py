"""Reading a table's record, whichever release saved it."""

from typing import Any

from msgspec import Raw, json

from bot.store.places import Channel, DirectMessage, Place, PrivatePanels, Thread
from bot.store.records import Clock, SeatTime, Table
from rules import GAMES
from rules.saving import Unreadable, unpack

_TABLE = json.Decoder(Table)
# Of format 1. The history tells the first two, `wake` is a column, and the rest timed calls.
_RETIRED = ("begun", "computer_has_moved", "paused", "recall", "wake")


class MissingGame(Unreadable):
    """A table's game has been uninstalled, or cannot be loaded."""

    def __init__(self, table: Table) -> None:
        super().__init__(f"the game {table.game} is not installed")
        self.table = table


def unpack_table(record: bytes, *, needs_game: bool = True) -> Table:
    table = unpack(record, _TABLE, _upgrade)
    if needs_game and table.game not in GAMES:
        raise MissingGame(table)
    return table


def _upgrade(saved_format: int, saved: Raw) -> dict[str, Any]:
    fields = json.decode(saved, type=dict[str, Any])
    for upgrade in (_from_format_1, _from_format_2)[saved_format - 1 :]:
        try:
            fields = upgrade(fields)
        except (KeyError, TypeError, ValueError) as error:
            raise Unreadable(f"a table's record is damaged: {error!r}") from error
    return fields


def _from_format_2(fields: dict[str, Any]) -> dict[str, Any]:
    guild, channel = fields.pop("guild", None), fields.pop("channel", None)
    card_channel = fields.pop("card_channel", None)
    if not isinstance(channel, int):
        raise Unreadable("a table's record lacks `channel`")
    place: Place
    if fields.get("daily"):
        place = PrivatePanels(person=-channel, guild=guild)
    elif guild is None:
        place = DirectMessage(person=fields.get("starter") or 0, channel=channel)
    else:
        place = Thread(guild, channel, card_channel) if card_channel else Channel(guild, channel)
    upgraded: dict[str, Any] = {"place": place, "entrants": None, "clock": _clock(fields)}
    if credit := fields.pop("credit", None):
        upgraded["verdict"] = _verdict(credit, fields)
    return fields | upgraded


def _clock(fields: dict[str, Any]) -> Clock:
    """Games that were under way get no limit, and keep the time that each seat has waited."""
    due_since = fields["waiting"]["due_since"]
    latest = max(due_since)
    seats = tuple(SeatTime(silent=latest - since, spent=latest - since) for since in due_since)
    return Clock(seats, counted_until=latest)


def _verdict(credit: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    """That format kept no places: only the winners and those who conceded are told apart."""
    conceded = [seat.get("conceded", False) for seat in fields["seats"]]
    merits = [(seat in credit["winners"], not out) for seat, out in enumerate(conceded)]
    placings = [
        {
            "seat": seat,
            "holder": author,
            "place": 1 + sum(other > merits[seat] for other in merits),
            "exit": "conceded" if conceded[seat] else None,
            "points": credit["ratings"].get(str(seat)),
        }
        for seat, author in enumerate(credit["authors"])
    ]
    return {
        "ending": "played-out" if fields["status"] == "finished" else "given-up",
        "placings": placings,
        "with_computers": bool(credit["level"]),
        **{name: credit[name] for name in ("winners", "level", "both_sides", "beaten_record")},
    }


def _from_format_1(fields: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(due_since := fields.pop("due_since", None), list):
        raise Unreadable("a table's record lacks `due_since`")
    fields["waiting"] = {
        "due_since": due_since,
        "seen": due_since,  # So that the upgrade itself calls nobody.
        "called": [False] * len(due_since),
        "reminded": fields.pop("reminded", 0),
    }
    # That release could leave a board stale. The migration wakes the tables that this may concern.
    is_recent = fields.get("status") == "running" and not fields["waiting"]["reminded"]
    fields["delivery"] = {"owed": is_recent}
    return {name: value for name, value in fields.items() if name not in _RETIRED}
