"""Every name that a stored value can hold, including those that no frozen game happened to use."""

from msgspec import inspect

from bot.store import Table
from rules import GAMES
from rules.daily import DailyScore


def stored_names():
    """Paths such as `table.seats.computer=steady`."""
    stored = {"table": Table, "showing": DailyScore}
    for name, game in GAMES.items():
        for part in ("state", "moves", "events"):
            stored[f"{name}.{part}"] = getattr(game.codec, f"_{part}").type
    return {path for root, kind in stored.items() for path in _paths(root, inspect.type_info(kind))}


def _paths(path, kind):
    yield path
    match kind:
        case inspect.StructType(tag=tag, fields=fields):
            yield (owner := f"{path}={tag}" if tag else path)
            for field in fields:
                yield from _paths(f"{owner}.{field.encode_name}", field.type)
        case inspect.LiteralType(values=values):
            yield from (f"{path}={value}" for value in values)
        case inspect.EnumType(cls=members):
            yield from (f"{path}={member.value}" for member in members)
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            for part in parts:
                yield from _paths(path, part)
        case inspect.CollectionType(item_type=part) | inspect.DictType(value_type=part):
            yield from _paths(path, part)
