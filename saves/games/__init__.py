"""The games on file, unfinished and finished."""
