"""States, moves and events as JSON."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct, json
from msgspec.structs import replace

FORMAT = 3  # Earlier formats lack fields that have defaults, and have another record of a table.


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
    """Gives a value a short name. That is stored, so it must never follow `FORMAT`."""
    return blake2b(json.encode({"format": 1, "value": value}), digest_size=4).hexdigest()


class Codec(Generic[S, M, E]):
    """Saves and loads one game's values. In a game with a box, the state's `box` field holds it."""

    def __init__(
        self, state: type[S], move: Any, event: Any, *, box: type[Value] | None = None
    ) -> None:
        """`move` and `event` are each a class, or a union of classes."""
        self.state_type = state
        self._state = json.Decoder(state)
        self._box = json.Decoder(box) if box else None
        self._moves: json.Decoder[tuple[M, ...]] = json.Decoder(tuple[move, ...])
        self._events: json.Decoder[tuple[E, ...]] = json.Decoder(tuple[event, ...])

    def load(self, saved: bytes) -> S:
        return unpack(saved, self._state)

    def dump_box(self, state: Any) -> bytes:
        return pack(state.box if self._box else None)

    def dump_position(self, state: S) -> bytes:
        """Saves a state without its box, which a store need keep only once."""
        return pack(replace(state, box=msgspec.UNSET) if self._box else state)

    def load_position(self, position: bytes, box: bytes) -> S:
        state = unpack(position, self._state)
        return replace(state, box=self.load_box(box)) if self._box else state

    def load_box(self, box: bytes) -> Value | None:
        return _load_box(box, self._box) if self._box else None

    def load_moves(self, saved: bytes) -> Sequence[M]:
        return unpack(saved, self._moves)

    def load_events(self, saved: bytes) -> Sequence[E]:
        return unpack(saved, self._events)


@lru_cache(maxsize=64)
def _load_box(saved: bytes, decoder: json.Decoder[Value]) -> Value:
    return unpack(saved, decoder)
