"""Fixtures as feeds that a calendar subscribes to."""
