"""What every screen is built from: the loop, input, the page and the stage. It knows no game."""
