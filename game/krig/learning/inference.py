"""Finds the wrong rule, if any, that explains a player's recent answers better than slips do."""

from dataclasses import dataclass
from math import log

from game.krig.learning.answers import Answer
from game.krig.learning.wrong_rules import (
    DECIMAL_RULES,
    FRACTION_RULES,
    GREEN_RULES,
    WrongRule,
    follows,
    puts_to_the_test,
)
from game.profile import Profile

_LOOK_BACK = 200  # answers
_SLIP = 0.1  # how often anyone is expected to slip
_RIGHT_TO_CLEAR = 3  # so many right in a row, where a believer errs, wipe out all before them
_FEWEST_TO_NAME, _ODDS_TO_NAME = 3, 100
_FEWEST_TO_SUSPECT, _ODDS_TO_SUSPECT = 2, 10


@dataclass(frozen=True, slots=True)
class Finding:
    rule: WrongRule
    mistakes: tuple[Answer, ...]  # the wrong answers that the rule explains, newest first
    chances: int  # the questions on which a believer errs, in the same stretch of answers
    weight: float  # the log of the odds for the rule against mere slips


def likely_rule(profile: Profile) -> Finding | None:
    """The rule to tell a parent about: it explains several answers, and the player still errs."""
    return _best(_findings(profile), _FEWEST_TO_NAME, _ODDS_TO_NAME)


def weak_spots(*profiles: Profile) -> list[WrongRule]:
    """The rules to deal more pairs against, for `deal(weak=...)`. A suspicion is enough.

    Each player has at most one for decimals, one for fractions and one for green cards.
    """
    suspects = set()
    for findings in map(_findings, profiles):
        for family in (DECIMAL_RULES, FRACTION_RULES, GREEN_RULES):
            rivals = [finding for finding in findings if finding.rule in family]
            if best := _best(rivals, _FEWEST_TO_SUSPECT, _ODDS_TO_SUSPECT):
                suspects.add(best.rule)
    return [rule for rule in WrongRule if rule in suspects]


def _best(findings: list[Finding], fewest: int, odds: float) -> Finding | None:
    strong = (f for f in findings if len(f.mistakes) >= fewest and f.weight >= log(odds))
    # Until a zero tells them apart, "whole number" claims more than "longer is larger".
    return max(strong, key=lambda f: (f.weight, f.rule is not WrongRule.WHOLE_NUMBER), default=None)


def _findings(profile: Profile) -> list[Finding]:
    recent = [(n.answer, n.answer.right) for n in reversed(profile.answers[-_LOOK_BACK:])]
    return [_weigh(rule, recent) for rule in WrongRule]


def _weigh(rule: WrongRule, recent: list[tuple[Answer, bool]]) -> Finding:
    mistakes: list[Answer] = []
    chances = against = in_a_row = 0
    for answer, right in recent:
        if not puts_to_the_test(rule, answer):
            continue
        chances += 1
        against += right
        in_a_row = in_a_row + 1 if right else 0
        if in_a_row == _RIGHT_TO_CLEAR:
            break
        if not right and follows(rule, answer):
            mistakes.append(answer)
    # A player who often errs for no reason hits a rule's answer by chance, so each hit says less.
    # The usual rate counts as ten answers already seen.
    unexplained = sum(not right for _, right in recent) - len(mistakes)
    slip = max(_SLIP, (unexplained + 10 * _SLIP) / (len(recent) - len(mistakes) + 10))
    # A slip lands on either of the two other calls.
    weight = (len(mistakes) - against) * max(0, log((1 - slip) / (slip / 2)))
    return Finding(rule, tuple(mistakes), chances, weight)
