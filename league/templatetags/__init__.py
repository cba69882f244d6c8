"""Tags that one subject lends to the pages of another."""
