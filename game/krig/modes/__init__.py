"""The ways to play Krig."""
