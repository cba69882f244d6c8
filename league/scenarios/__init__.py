"""A club's own scenarios."""
