"""Battles, from the dice and orders at the table to the report, its aftermaths and any correction."""
