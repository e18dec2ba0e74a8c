"""What a player's answers show."""
