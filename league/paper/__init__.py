"""What a club prints: squads' sheets and cards, and pairings with result slips."""
