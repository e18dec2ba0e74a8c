"""The day's deal: one Duel and one short game of Rage for each date, the same everywhere."""
