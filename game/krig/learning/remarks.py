"""What the report says about the cause of a player's mistakes, and what to try at home."""

from typing import NamedTuple

from game.krig.learning.answers import Answer
from game.krig.learning.inference import Finding
from game.krig.learning.report import Report
from game.krig.learning.wrong_rules import WrongRule
from game.krig.rules.spelling import parse_card
from game.sentence import Sentence, say

# The cards {a}, {b} and {c} in each rule's description and tip.
_ILLUSTRATIONS = {
    WrongRule.WHOLE_NUMBER: "4,08 4,7 4,70",
    WrongRule.LONGER_IS_LARGER: "4,63 4,8 4,80",
    WrongRule.SHORTER_IS_LARGER: "1,62 1,736 1,620",
    WrongRule.RECIPROCAL: "0,3 0,4 3/10",
    WrongRule.MONEY: "1,45 1,458 1,450",
    WrongRule.FRACTION_AS_DIGITS: "3/4 0,34 0,75",
    WrongRule.FRACTION_AS_COMMA: "3/4 3,4 0,75",
    WrongRule.BIGGER_DENOMINATOR: "1/5 1/4 1",
    WrongRule.ROUNDED_IS_EXACT: "0,3 0,25 0,34",
    WrongRule.CUT_OFF: "0,3 0,30 0,39",
    WrongRule.UPPER_BOUND: "0,3 0,35 0,34",
}


class Remark(NamedTuple):
    title: Sentence
    about: Sentence
    tip: Sentence  # one thing to try at the kitchen table
    examples: tuple[Answer, ...] = ()  # the player's own mistakes, newest first and all different


def remarks_on(report: Report) -> list[Remark]:
    """One for each rule that was found. With none, one on the habit or on the skill to practise."""
    if habit := report.diagnosis.habit:
        return [
            Remark(
                say(f"habit.{habit}.name"), say(f"habit.{habit}.about"), say(f"habit.{habit}.tip")
            )
        ]
    tip = say(f"skill.{report.advice.skill}.tip")
    nothing = Remark(say("report.no_rule"), say("report.no_rule_why"), tip)
    return [remark_on(finding) for finding in report.diagnosis.findings] or [nothing]


def remark_on(finding: Finding) -> Remark:
    rule = finding.rule
    cards = dict(zip("abc", map(parse_card, _ILLUSTRATIONS[rule].split()), strict=True))
    about = say(
        "report.evidence",
        thinks=say(f"rule.{rule}.thinks", **cards),
        mistakes=len(finding.mistakes),
        chances=finding.chances,
    )
    title = say("report.likely", rule=say(f"rule.{rule}.name"))
    return Remark(
        title, about, say(f"rule.{rule}.tip", **cards), tuple(dict.fromkeys(finding.mistakes))
    )
