"""A campaign's events, signed and posted to the servers that its organisers name."""
