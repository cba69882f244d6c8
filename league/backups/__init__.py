"""The whole installation in one file, and the copy of the embedded database that is taken before an upgrade."""
