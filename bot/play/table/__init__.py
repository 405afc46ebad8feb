"""What people do at a table: start it, sit, move, ask for a hint, look back, and end it."""
