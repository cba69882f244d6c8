"""Squads: founding them, changing them, what they are offered, and their history."""
