"""Editing the injury, advance and income tables."""
