"""Decks that ask the hard questions."""
