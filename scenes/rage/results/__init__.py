"""The score pad with its chart, and the end of a game."""
