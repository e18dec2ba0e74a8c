"""The Raid: a run of Duels against pirates, with a deck that the crew builds in port."""
