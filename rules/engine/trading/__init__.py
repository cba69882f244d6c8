"""What a player does to a squad between games: founding, hiring, buying and selling."""
