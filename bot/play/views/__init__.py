"""These modules gather what `rendering` needs from a stored table: neither knows the other."""
