"""The first release's normal player, frozen as a yardstick. Change none of its choices."""
