"""Rage on screen: set-up, the table, the score sheet, the review and the lesson."""
