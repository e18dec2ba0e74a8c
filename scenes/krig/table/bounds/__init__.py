"""Giving a green card's lowest and highest value."""
