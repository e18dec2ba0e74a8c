"""Makes the download for a family that has no Python, and tries it. See docs/installing.md."""
