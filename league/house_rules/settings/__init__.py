"""The page on which organisers choose among the settings that a book declares."""
