"""Setting up a game of Krig."""
