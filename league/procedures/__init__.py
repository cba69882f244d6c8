"""Dice procedures at the table: their odds, and each game's log of rolls."""
