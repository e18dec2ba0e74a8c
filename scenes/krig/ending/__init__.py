"""The end of a traditional game."""
