"""Opens what format 1 stored, and moves it into format 2, one file at a time."""
