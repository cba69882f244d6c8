"""Orders that a side seals before a game, and shows when they are due."""
