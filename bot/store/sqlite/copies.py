"""The copies that `serve` keeps beside a database, and putting one back."""

import shutil
import tempfile
import time
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from bot.store.errors import StoreError
from bot.store.sqlite import checks, faults, files
from bot.store.sqlite.backup import back_up

NIGHT = 3  # A copy is due at this hour, by the machine's clock.
KEPT = timedelta(days=7)
NAME = "%Y-%m-%d-%H%M%S"


def folder_of(database: Path) -> Path:
    return Path(f"{database.resolve()}.backups")


def newest(database: Path) -> Path | None:
    """A copy gets its name only once it has been checked, so this one was good."""
    return max(folder_of(database).glob("[0-9]*.db"), key=made_at, default=None)


def made_at(copy: Path) -> float:
    """The name tells, since copying the folder elsewhere gives every file a new date."""
    with suppress(ValueError):
        return datetime.strptime(copy.stem, NAME).timestamp()
    return copy.stat().st_mtime


def is_due(database: Path, now: datetime) -> bool:
    """A machine that was off at night makes its copy when it is next on."""
    night = (now - timedelta(hours=NIGHT)).replace(hour=NIGHT, minute=0, second=0)
    latest = newest(database)
    return not latest or made_at(latest) < night.timestamp()


def make(database: Path) -> Path:
    """Raise StoreError rather than take the room that games need."""
    size = sum(f.stat().st_size for f in (database, *files.companions(database)) if f.exists())
    prune(database, room_for=size)
    if faults.free_bytes(database) < size + faults.LITTLE_ROOM:
        raise StoreError(f"The disk of {database} has no room for a backup: free some space.")
    with faults.explained(folder := folder_of(database)):
        folder.mkdir(0o700, exist_ok=True)
    back_up(database, copy := folder / f"{time.strftime(NAME)}.db")
    prune(database)
    return copy


def prune(database: Path, room_for: int = 0) -> None:
    """Delete what is over a week old, or in the way on a full disk, but never the newest copy."""
    latest, too_old = newest(database), time.time() - KEPT.total_seconds()
    for entry in sorted(folder_of(database).glob("*"), key=made_at):
        needs_room = faults.free_bytes(database) < room_for + faults.LITTLE_ROOM
        if entry != latest and (made_at(entry) < too_old or needs_room):
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink()


def restore(database: Path, copy: Path) -> Path:
    """The database that gives way is kept among the copies, in the folder that is returned."""
    _require_ours(database)
    _require_sound(copy)
    with faults.explained(folder := folder_of(database)):
        folder.mkdir(0o700, exist_ok=True)
        aside = Path(tempfile.mkdtemp(prefix=f"replaced-{time.strftime(NAME)}-", dir=folder))
        draft = aside / "restored"
        try:
            back_up(copy, draft)
        except StoreError:
            shutil.rmtree(aside)
            raise
        # A WAL that stayed would be applied to the restored file, and damage it.
        for file in filter(Path.exists, (*files.companions(database), database.resolve())):
            file.replace(aside / file.name)
        draft.replace(database.resolve())
    return aside


def _require_ours(database: Path) -> None:
    """What a restore replaces is deleted a week later. A damaged file may well be ours."""
    try:
        files.version_of(database)
    except faults.Foreign:
        raise
    except StoreError:
        pass


def _require_sound(copy: Path) -> None:
    with suppress(StoreError):  # Its advice is about the live database.
        if files.version_of(copy):
            return checks.require_intact(copy)
    raise StoreError(
        f"{copy} is damaged, or is not a backup that this version of Tablée can read: "
        "name another. Nothing was changed."
    )
