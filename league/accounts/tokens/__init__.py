"""Tokens, with which a program acts for a user through the API."""
