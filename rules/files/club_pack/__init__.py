"""A club's pack: one file that holds an overlay, and names the book that it is for."""
