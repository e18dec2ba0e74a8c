"""The rules core: no pygame, no clock, no files and no global random state."""
