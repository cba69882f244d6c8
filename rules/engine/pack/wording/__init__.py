"""The parts of a pack in words for players."""
