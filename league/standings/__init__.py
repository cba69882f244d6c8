"""The league table."""
