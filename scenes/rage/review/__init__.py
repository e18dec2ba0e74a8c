"""The review of a round, and of a player's habits."""
