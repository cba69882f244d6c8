"""Founding, joining and running a campaign."""
