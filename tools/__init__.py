"""What makes the assets. The game never imports it."""
