"""The players, with their names and faces."""
