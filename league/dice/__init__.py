"""The public log of every roll, with what anyone needs to check it."""
