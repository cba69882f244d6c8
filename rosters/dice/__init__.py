"""The secrets that dice come from, and the record of every die rolled."""
