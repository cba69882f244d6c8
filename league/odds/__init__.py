"""The odds of one model attacking another in a fixture: a page, and a table for use with no signal."""
