"""The page on which a squad is changed: a builder for a draft, and a trading post in the field."""
