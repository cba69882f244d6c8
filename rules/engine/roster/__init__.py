"""A squad read under its rules: profiles, prices and problems."""
