"""The check-up: the same kinds of question each time, with fresh numbers and no help.

The comparisons are balanced as in Steinle and Stacey's Decimal Comparison Test, so that no wrong
rule scores well by luck.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import StrEnum, auto
from fractions import Fraction
from math import comb
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.krig.rules.cards import Number
from game.krig.tasks import FOUR_TASKS, TaskKind, TaskSpec, fresh_task

ISLANDS_BETWEEN = 3
WAIT = timedelta(days=7)
# A family sees a verdict after the second sitting and after the third, so each verdict may be a
# false alarm only half of 5% of the time.
BY_CHANCE = Fraction(1, 40)


class QuestionGroup(StrEnum):
    """The values are stored, and their texts are `check_up.group.VALUE`."""

    SHORTER_WINS = auto()
    LONGER_WINS = auto()
    ZERO_FIRST = auto()
    FAR_DIGITS = auto()
    SAME_LENGTH = auto()
    ZERO_LAST = auto()
    TASKS = auto()


PAIRS = dict.fromkeys(list(QuestionGroup)[:5], 4) | {QuestionGroup.ZERO_LAST: 2}

EXAMPLE_PAIRS = {
    QuestionGroup.SHORTER_WINS: (Number(48, 1), Number(463, 2)),
    QuestionGroup.LONGER_WINS: (Number(5736, 3), Number(562, 2)),
    QuestionGroup.ZERO_FIRST: (Number(47, 1), Number(408, 2)),
    QuestionGroup.FAR_DIGITS: (Number(44512, 4), Number(445, 2)),
    QuestionGroup.SAME_LENGTH: (Number(42, 2), Number(35, 2)),
    QuestionGroup.ZERO_LAST: (Number(8, 1), Number(80, 2)),
}


class CheckUpQuestion(Struct, frozen=True):
    group: QuestionGroup
    asked: TaskSpec  # with the answer, once that is given

    @property
    def right(self) -> bool:
        return self.asked.begin().solved


class Sitting(Struct):
    day: date  # of the latest answer
    islands: int  # how many islands the player had stars on, or had taken the lesson of
    questions: list[CheckUpQuestion]

    @property
    def answered(self) -> int:
        return sum(bool(question.asked.answer) for question in self.questions)

    @property
    def finished(self) -> bool:
        return self.answered == len(self.questions)

    @property
    def next_question(self) -> CheckUpQuestion:
        return next(question for question in self.questions if not question.asked.answer)

    def answer(self, answer: str, today: date) -> None:
        question = self.next_question
        answered = replace(question, asked=replace(question.asked, answer=answer))
        self.questions[self.questions.index(question)], self.day = answered, today

    def marks(self, group: QuestionGroup | None = None) -> list[bool]:
        """Whether each answer was right, in one group or in all."""
        return [question.right for question in self.questions if group in (None, question.group)]


class Trend(StrEnum):
    ROSE = auto()
    FELL = auto()
    UNCLEAR = auto()


def new_sitting(today: date, islands: int, random: Random) -> Sitting:
    questions = []
    for group, count in PAIRS.items():
        pairs: list[tuple[Number, Number]] = []
        while len(pairs) < count:
            if (pair := _pair(group, random)) not in pairs:
                pairs.append(pair)
        for number, pair in enumerate(pairs):
            top, bottom = pair if number % 2 else pair[::-1]
            questions.append(CheckUpQuestion(group, TaskSpec(TaskKind.COMPARE, f"{top} {bottom}")))
    random.shuffle(questions)
    questions += (CheckUpQuestion(QuestionGroup.TASKS, fresh_task(k, random)) for k in FOUR_TASKS)
    return Sitting(today, islands, questions)


def _pair(group: QuestionGroup, random: Random) -> tuple[Number, Number]:
    """A pair for this group, the greater first.

    A zero stands only where the group is about zeros.
    """
    low, high = sorted(random.sample(range(1, 10), 2))
    whole, (a, b, c) = random.randint(0, 8), random.choices(range(1, 10), k=3)
    decimals = {
        QuestionGroup.SHORTER_WINS: (f"{high}", f"{low}{a}"),
        QuestionGroup.LONGER_WINS: (f"{high}{a}{b}", f"{low}{c}"),
        QuestionGroup.ZERO_FIRST: (f"{low}", f"0{high}"),
        QuestionGroup.FAR_DIGITS: (f"{a}{b}{min(low, 4)}{c}", f"{a}{b}"),
        QuestionGroup.SAME_LENGTH: (f"{high}{a}", f"{low}{b}"),
        QuestionGroup.ZERO_LAST: (f"{a}", f"{a}0"),
    }[group]
    greater, smaller = (Number(int(f"{whole}{digits}"), len(digits)) for digits in decimals)
    return greater, smaller


def trend(earlier: Sitting, later: Sitting) -> Trend:
    """Whether the marks rose or fell by more than chance would give, by Fisher's exact test."""
    before, after = earlier.marks(), later.marks()
    if _chance_of_so_many(after, before) <= BY_CHANCE:
        return Trend.ROSE
    return Trend.FELL if _chance_of_so_many(before, after) <= BY_CHANCE else Trend.UNCLEAR


def _chance_of_so_many(marks: Sequence[bool], others: Sequence[bool]) -> Fraction:
    """The chance that `marks` gets as many right answers, if all were shared out at random."""
    right = sum(marks) + sum(others)
    shares = range(sum(marks), right + 1)
    ways = sum(comb(len(marks), n) * comb(len(others), right - n) for n in shares)
    return Fraction(ways, comb(len(marks) + len(others), right))


def is_due(sittings: Sequence[Sitting], islands: int, today: date) -> bool:
    """A check-up is offered early on, after a group of islands, and once more a week later."""
    finished = [sitting for sitting in sittings if sitting.finished]
    if not finished or islands >= finished[-1].islands + ISLANDS_BETWEEN:
        return True
    *earlier, last = finished
    followed_islands = not earlier or last.islands > earlier[-1].islands
    return followed_islands and today >= last.day + WAIT
