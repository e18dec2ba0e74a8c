"""The screens of the Ladder."""
