"""Looking a rule up, and saying which rules a club plays by."""
