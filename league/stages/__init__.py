"""The parts of a season, each played in one format."""
