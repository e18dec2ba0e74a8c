"""The Adventure's map: the islands and seas in their order, what a player knows, and what is next.

Those functions that ask the model of the child need a profile that `Roster.load` has filled.
"""

from enum import StrEnum, auto
from itertools import islice
from typing import TypeAlias

from game.krig.islands import ISLANDS, MOST_STARS, VOYAGE, Island
from game.krig.learning.model import diagnose, weak_spots
from game.krig.learning.skills import Skill, mastered_skills
from game.krig.learning.wrong_rules import DECIMAL_RULES, WrongRule, puts_to_the_test
from game.krig.lessons import island_lesson
from game.krig.raid.seas import RAIDS
from game.profile import LATEST_ANSWERS, Profile

Destination: TypeAlias = Island | int
"""An island, or the number of a sea, which stands for the Raid there."""

# By sea. Each has the islands that teach its Raid's new cards, and then that Raid.
WATERS: dict[int, tuple[Destination, ...]] = {
    1: (*ISLANDS[:5], 1),
    2: (*ISLANDS[5:7], 2),
    3: (*ISLANDS[7:], 3),
}
COURSE = tuple(place for places in WATERS.values() for place in places)

_SKILLS = {
    "tenths": Skill.PLACE_VALUE,
    "hundredths": Skill.LENGTHS,
    "zeros": Skill.ZEROS,
    "thousandths": Skill.LENGTHS,
    "coins": Skill.LENGTHS,
    "fractions": Skill.FRACTIONS,
    "sums": Skill.FRACTIONS,
    "fog": Skill.ROUNDED,
    "edge": Skill.BOUNDS,
    "green": Skill.ROUNDED,
}
_RIGHT_IN_A_ROW = 3  # of the answers that the island's pirate would get wrong


class IslandPart(StrEnum):
    """Its text is `adventure.VALUE`."""

    LESSON = auto()
    CATCH = auto()
    DUEL = auto()


class Grasp(StrEnum):
    """What the model says of an island's idea. Its text is `adventure.grasp_VALUE`."""

    UNTESTED = auto()
    SHAKY = auto()
    KNOWN = auto()


def grasp_of(profile: Profile) -> dict[Island, Grasp]:
    """An idea is known if its rule is ruled out, or if its skill is mastered against that rule."""
    diagnosis, mastered, suspects = diagnose(profile), mastered_skills(profile), weak_spots(profile)
    latest = [noted.answer for noted in profile.answers[-LATEST_ANSWERS:][::-1]]

    def grasp(island: Island) -> Grasp:
        rule = island.rule
        if rule in suspects:
            return Grasp.SHAKY if rule in diagnosis.rules else Grasp.UNTESTED
        if diagnosis.sound and rule in DECIMAL_RULES and rule is not WrongRule.MONEY:
            return Grasp.KNOWN
        tests = (each.right for each in latest if each.is_evidence and puts_to_the_test(rule, each))
        shown = _SKILLS[island.id] in mastered and sum(islice(tests, _RIGHT_IN_A_ROW))
        return Grasp.KNOWN if shown == _RIGHT_IN_A_ROW else Grasp.UNTESTED

    return {island: grasp(island) for island in ISLANDS}


def next_part(island: Island, profile: Profile, grasp: Grasp) -> IslandPart:
    """What to do next on an island. One who knows its idea goes straight to the Duel."""
    if grasp is Grasp.KNOWN or (island.id in profile.islands and grasp is not Grasp.SHAKY):
        return IslandPart.DUEL
    return IslandPart.CATCH if island_lesson(island.id) in profile.lessons else IslandPart.LESSON


def is_open(place: Destination, profile: Profile) -> bool:
    return isinstance(place, Island) or place <= RAIDS.highest_open(profile.progress)


def is_conquered(place: Destination, profile: Profile) -> bool:
    if isinstance(place, Island):
        return profile.islands.get(place.id, 0) >= MOST_STARS
    return place in RAIDS.won(profile.progress)


def next_destination(profile: Profile) -> Destination:
    """The first place not yet won, from the furthest island on, so that a hard Raid holds nobody
    back.
    """
    start = COURSE.index(ISLANDS[max(0, VOYAGE.furthest(profile.progress) - 1)])
    places = (place for place in COURSE[start:] + COURSE[:start] if is_open(place, profile))
    return next((place for place in places if not is_conquered(place, profile)), COURSE[-1])


def island_for(skill: Skill, profile: Profile) -> Island:
    """Where to practise a skill: on the island of the player's wrong rule, if it has one."""
    islands, suspects = [each for each in ISLANDS if _SKILLS[each.id] is skill], weak_spots(profile)
    return next((island for island in islands if island.rule in suspects), islands[0])
