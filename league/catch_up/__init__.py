"""Credits for late joiners and stragglers."""
