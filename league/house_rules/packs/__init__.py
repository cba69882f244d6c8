"""Uploading a club's pack into the draft, and exporting the house rules as one."""
