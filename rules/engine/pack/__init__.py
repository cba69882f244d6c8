"""A pack: one book's rules as data."""
