"""Checking all that is stored against the history that it follows from. Each check yields sentences."""
