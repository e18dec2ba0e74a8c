"""A battle explained, in columns and on a number line."""
