"""The files in which `tablee fit` keeps the networks that it has trained."""

from importlib.resources import files

from msgspec import Struct, json

FOLDER = files("data").joinpath("weights")


class Layers(Struct, frozen=True):
    """A network has one hidden layer of rectified units. An ever-true fact is their bias."""

    facts: dict[str, tuple[int, ...]]  # Each fact adds these to the units.
    output: tuple[int, ...]  # Each unit adds this to the log-odds.


class NetworkFile(Struct, frozen=True):
    command: str  # This command wrote the file.
    mark: str  # It names the box that was played, and is empty for ours.
    network: Layers


def file_name(game: str, mark: str) -> str:
    return f"{game}-{mark}.json" if mark else f"{game}.json"


def read_network(game: str, mark: str) -> Layers | None:
    """Return the network that was trained on the box with this mark, if there is one."""
    file = FOLDER.joinpath(file_name(game, mark))
    return json.decode(file.read_bytes(), type=NetworkFile).network if file.is_file() else None
