"""Banning, repricing and adding items, units, skills and assets."""
