"""One player's report, for a parent or a teacher."""
