"""The default database: one SQLite file."""
