"""The screens of the day's deal."""
