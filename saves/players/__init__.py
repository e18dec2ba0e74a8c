"""The people on file: their profiles and their answers."""
