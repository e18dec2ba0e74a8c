"""What every screen is built from: pieces, the stage that draws them, widgets and keys."""
