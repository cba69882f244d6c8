"""How a member grows, after a game or between games: advances, skills, promotion and retraining."""
