"""Krig on screen: set-up, the table, explanations, the Voyage and the reports."""
