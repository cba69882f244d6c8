"""The pages on which an organiser changes the catalogue and the tables of a draft."""
