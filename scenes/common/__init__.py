"""Screens and parts of screens that both games use."""
