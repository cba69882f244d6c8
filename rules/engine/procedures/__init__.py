"""Dice procedures and sealed orders: one runner and one seal, for whatever the books declare."""
