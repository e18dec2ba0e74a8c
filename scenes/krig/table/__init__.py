"""The table of the traditional game."""
