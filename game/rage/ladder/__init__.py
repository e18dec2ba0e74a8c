"""The Ladder: short games of Rage against named robots, each rung with one new option."""
