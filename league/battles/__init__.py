"""Played games: reporting, confirming and correcting them."""
