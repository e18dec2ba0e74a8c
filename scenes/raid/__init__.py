"""The Raid's screens."""
