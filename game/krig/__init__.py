"""Krig: War with decimal numbers."""
