"""The Ladder, the day's deal, badges and looks, and the high scores."""
