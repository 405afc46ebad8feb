"""Discord's side: slash commands, the router for presses, and messages."""
