"""The organiser's desk: what is stuck, announcements, and the next season."""
