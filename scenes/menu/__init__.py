"""The title screen, the saved games and the rules."""
