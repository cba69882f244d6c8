"""Army lists, for campaigns that keep no squads: writing them, checking them, and bringing them to a game."""
