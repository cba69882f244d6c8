"""The books' rules as entries that can be looked up, linked to, and put in force."""
