"""A tournament's screens: its one message, the standings, its notifications and its podium."""
