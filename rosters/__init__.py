"""Squads, their members and their journals."""
