"""Who stood out in a season: skill ratings, charts, honours and the fallen."""
