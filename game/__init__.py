"""The rules core: no pygame, no clock, no threads and no global random state."""
