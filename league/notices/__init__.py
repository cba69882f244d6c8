"""Telling people what has happened: in the app, by mail, and in a campaign's Discord channel."""
