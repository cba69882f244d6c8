"""A squad is its journal: appending to it, replaying it, and superseding part of it."""
