"""Why one card beats another."""
