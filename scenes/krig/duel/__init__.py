"""The Duel's table, ending, lesson and set-up."""
