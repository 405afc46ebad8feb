"""PostgreSQL differs from SQLite in three ways that matter to us."""

from collections.abc import Iterable


def query(sql: str) -> str:
    return sql.replace("?", "$")


def definition(sql: str) -> str:
    return sql.replace(" BLOB", " BYTEA")


def row(values: Iterable[object]) -> list[object]:
    """PostgreSQL's texts cannot hold a NUL."""
    return [v.replace("\0", "\N{REPLACEMENT CHARACTER}") if type(v) is str else v for v in values]
