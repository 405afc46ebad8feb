"""Whose result a game is, how its players are placed, and what counts for whom."""
