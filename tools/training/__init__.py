"""Trains Rage's network by self-play. docs/computer-players.md says how to run it."""
