"""From the bytes of a results sheet to its games. Nothing here uses the database or the clock."""
