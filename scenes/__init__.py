"""The scene stack, its loop and every screen."""
