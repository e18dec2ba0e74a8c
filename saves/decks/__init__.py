"""A teacher's own cards: finding deck files, and reading them."""
