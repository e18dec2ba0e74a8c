"""A robot's skill and habit, as data. The menu shows the rungs without loading any player."""

from enum import StrEnum

from msgspec import Struct

NORMAL_SKILL, STEADY_SKILL, EXPERT_SKILL = 7, 9, 10


class RobotHabit(StrEnum):
    OVERBIDS = "overbids"
    BIDS_ZERO = "bids_zero"
    NEVER_ZERO = "never_zero"
    COPIES_BID = "copies_bid"
    HOARDS_TRUMPS = "hoards_trumps"
    LEADS_TRUMPS = "leads_trumps"
    LEADS_HIGH = "leads_high"
    SPOILS = "spoils"
    CHASES_FIVES = "chases_fives"
    CHANGES_TRUMP = "changes_trump"


class Style(Struct, frozen=True):
    """Skill 0 is the easy player, 7 is normal, 9 the network at its steadiest and 10 the expert."""

    skill: int
    habit: RobotHabit | None = None
