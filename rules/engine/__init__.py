"""The rules as pure functions: no Django, clock, files or randomness of its own."""
