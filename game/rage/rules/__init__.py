"""Rage's cards, options, rounds and scoring."""
