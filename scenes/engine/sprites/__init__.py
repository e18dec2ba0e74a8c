"""The sprites that draw what a scene describes."""
