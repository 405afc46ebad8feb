"""Numbered migrations. A released one never changes: add another."""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE boxes (hash TEXT PRIMARY KEY, content BLOB NOT NULL)",
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY,
            guild BIGINT NOT NULL,
            channel BIGINT NOT NULL,
            status TEXT NOT NULL,
            version BIGINT NOT NULL,
            box TEXT NOT NULL REFERENCES boxes,
            record BLOB NOT NULL,
            board_message BIGINT,
            board_at DOUBLE PRECISION,
            board_revision BIGINT
        )""",
        "CREATE UNIQUE INDEX one_game_a_channel ON tables (channel) WHERE status = 'running'",
        """CREATE TABLE revisions (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            number BIGINT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            person BIGINT,
            origin TEXT NOT NULL,
            moves BLOB NOT NULL,
            events BLOB NOT NULL,
            position BLOB NOT NULL,
            PRIMARY KEY (table_id, number)
        )""",
    ),
)
