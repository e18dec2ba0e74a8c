"""Deals a short game on one skill."""

from collections.abc import Callable
from random import Random

from game.krig.dealing.deck import Piles
from game.krig.dealing.topics import Ask, Topic, battles_for, piles_for
from game.krig.dealing.tricks import toss
from game.krig.learning.inference import weak_spots
from game.krig.learning.skills import RULES_IN, Skill, skill_in
from game.krig.learning.wrong_rules import catchable
from game.krig.rules.cards import Colour, Pair
from game.profile import Profile

BLUE, RED, YELLOW, GREEN = Colour

PRACTICE_BATTLES = 10


def _shows(skill: Skill) -> Callable[[Pair], bool]:
    return lambda cards: skill_in(cards) is skill


_TOPICS = {
    Skill.PLACE_VALUE: [
        Topic(colour, (colour,), _shows(Skill.PLACE_VALUE)) for colour in (BLUE, RED)
    ],
    Skill.LENGTHS: [Topic(colour, (BLUE,), _shows(Skill.LENGTHS)) for colour in (BLUE, RED)],
    Skill.ZEROS: [Topic(colour, (BLUE,), _shows(Skill.ZEROS)) for colour in (BLUE, RED)],
    Skill.FRACTIONS: [Topic(YELLOW, (YELLOW, BLUE), wholes=(0, 0, 0, 1))],
    Skill.ROUNDED: [Topic(GREEN, (BLUE, RED, GREEN))],
    Skill.BOUNDS: [Topic(GREEN, (BLUE, RED))],
}


def deal_practice(skill: Skill, profile: Profile, random: Random) -> Piles:
    """Every other battle catches a wrong rule: the player's own, if they seem to have one here."""
    rules = [rule for rule in weak_spots(profile) if rule in RULES_IN[skill]] or RULES_IN[skill]
    asks: list[Ask] = []
    for _ in range(PRACTICE_BATTLES // 2):
        rule = random.choice(rules)
        topics = [topic for topic in _TOPICS[skill] if rule in catchable({topic.colour})]
        topic = random.choice(topics)
        asks += Ask(topic, rule, caught=True), Ask(topic, rule, caught=False)
    battles = battles_for(asks, random)
    # Bounds are asked of a green card's holder, so there the bottom side gets every one.
    return piles_for(battles if skill is Skill.BOUNDS else toss(battles, random), topic, random)
