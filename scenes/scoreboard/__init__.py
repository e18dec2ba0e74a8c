"""Results and high scores."""
