"""The exact chance of each outcome of one model attacking another."""
