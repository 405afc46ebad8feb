"""/tournament. A handler only amends the record: the tournament's job does all that follows."""
