"""The Duel's screens."""
