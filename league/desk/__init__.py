"""The organiser's desk: what is stuck, announcements, handing over, and the next season."""
