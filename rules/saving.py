"""States, moves and events as JSON."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct, json
from msgspec.structs import replace

FORMAT = 2  # Format 1 lacks fields that have defaults, and has another record of a table.


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """Unknown fields are errors: a renamed one would otherwise silently take its default."""


class Unreadable(ValueError):
    """Saved data that is damaged, or comes from a newer version."""


class Envelope(Value, frozen=True):
    format: int
    value: msgspec.Raw


T = TypeVar("T")
S = TypeVar("S", bound=Value)
M = TypeVar("M")
E = TypeVar("E")

Upgrade = Callable[[int, msgspec.Raw], object]  # From a format and its JSON, to today's value.

_ENVELOPE = json.Decoder(Envelope)


def pack(value: object) -> bytes:
    return json.encode({"format": FORMAT, "value": value})


def unpack(saved: bytes, decoder: json.Decoder[T], upgrade: Upgrade | None = None) -> T:
    """`upgrade` is for a value whose saved form has changed since an earlier format."""
    try:
        envelope = _ENVELOPE.decode(saved)
        if not 1 <= envelope.format <= FORMAT:
            raise Unreadable(f"saved in format {envelope.format}; this version reads {FORMAT}")
        if upgrade and envelope.format < FORMAT:
            return decoder.decode(json.encode(upgrade(envelope.format, envelope.value)))
        return decoder.decode(envelope.value)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Unreadable(str(error)) from error


def fingerprint(value: object) -> str:
    """A short name for a value. It is stored, so it must never follow `FORMAT`."""
    return blake2b(json.encode({"format": 1, "value": value}), digest_size=4).hexdigest()


class Codec(Generic[S, M, E]):
    """One game's saved forms. A state's `box` field holds its components."""

    def __init__(self, state: type[S], box: type[Value], move: Any, event: Any) -> None:
        self._state = json.Decoder(state)
        self._box = json.Decoder(box)
        self._moves: json.Decoder[tuple[M, ...]] = json.Decoder(tuple[move, ...])
        self._events: json.Decoder[tuple[E, ...]] = json.Decoder(tuple[event, ...])

    def dump(self, state: S) -> bytes:
        return pack(state)

    def load(self, saved: bytes) -> S:
        return unpack(saved, self._state)

    def dump_box(self, state: Any) -> bytes:
        return pack(state.box)

    def dump_position(self, state: S) -> bytes:
        """A state without its box, which a store need keep only once."""
        return pack(replace(state, box=msgspec.UNSET))

    def load_position(self, position: bytes, box: bytes) -> S:
        return replace(unpack(position, self._state), box=self.load_box(box))

    def load_box(self, box: bytes) -> Value:
        return _load_box(box, self._box)

    def load_moves(self, saved: bytes) -> Sequence[M]:
        return unpack(saved, self._moves)

    def load_events(self, saved: bytes) -> Sequence[E]:
        return unpack(saved, self._events)


@lru_cache(maxsize=64)
def _load_box(saved: bytes, decoder: json.Decoder[Value]) -> Value:
    return unpack(saved, decoder)
