"""Rage: trick-taking with exact bids and action cards."""
