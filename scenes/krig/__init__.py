"""Krig on screen: set-up, the table, explanations, the Adventure and the reports."""
