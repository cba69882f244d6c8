"""Game mode: tracking a game on a phone, and what becomes of the report that the phone sends."""
