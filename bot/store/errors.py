class StoreError(Exception):
    """The database cannot be used. The message tells the host what to do."""


class Unconfirmed(Exception):
    """The connection died during a commit, which is saved whole or not at all.

    It is not a StoreError, after which players are told that nothing was saved.
    """


class Conflict(Exception):
    """The table changed since it was read, and nothing was saved."""


def too_new(database: object) -> StoreError:
    return StoreError(
        f"The database {database} comes from a newer version of Tablée: update Tablée, "
        "or restore a backup made with this version."
    )
