"""What happens to a fixture between the draw and the table: its date, its teams, or a forfeit."""
