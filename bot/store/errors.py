class StoreError(Exception):
    """The database cannot be used. The message tells the host what to do."""


class Conflict(Exception):
    """The table changed since it was read, and nothing was saved."""
