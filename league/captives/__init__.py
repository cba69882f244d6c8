"""Captives, whose fate two players agree."""
