"""One squad asks another for a game."""
