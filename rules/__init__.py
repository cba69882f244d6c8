"""What is legal, and what the dice do."""
