"""Krig's record, and what its set-up remembers."""
