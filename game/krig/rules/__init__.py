"""Krig's cards, and the games that are played with them."""
