"""The Ladder's and the day's deal's records, and what their results add up to."""
