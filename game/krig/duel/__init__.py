"""The Duel: each side chooses a card from an open hand, for chests of different worth."""
