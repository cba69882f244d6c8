"""Campaigns, their entries and their feed."""
