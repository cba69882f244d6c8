"""The story of a season, written by a job from its reports and journals."""
