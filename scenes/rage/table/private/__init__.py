"""What belongs to one person: a hand, and the choices of a turn."""
