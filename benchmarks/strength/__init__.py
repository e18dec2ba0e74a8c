"""How strong Rage's computer players are."""
