"""Campaigns, fixtures, battles, aftermaths and standings."""
