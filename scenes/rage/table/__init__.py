"""The Rage table."""
