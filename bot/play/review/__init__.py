"""Looking back on a finished game: its review and its replay."""
