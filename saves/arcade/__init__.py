"""The records of a rung of the Ladder and of a day's deal."""
