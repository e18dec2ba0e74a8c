"""Reasons to come back, for both games: the day's deal, badges and looks."""
