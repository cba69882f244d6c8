"""Reading a squad: its cards, its page and its history."""
