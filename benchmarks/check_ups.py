"""`python -m benchmarks.check_ups` counts how often the check-up claims a rise.

Each pupil sits three times, and the second and third sittings are each set against the first.
The pupils read the cards' spelling by their own code, and share none with the game's wrong rules.
"""

from collections.abc import Callable
from datetime import date
from fractions import Fraction
from random import Random

from game.krig.check_up import Sitting, Trend, new_sitting, trend
from game.krig.tasks import TaskKind, TaskSpec

RUNS = 1000
Belief = Callable[[str], tuple[Fraction | int, ...]]  # how large it finds some decimals

BELIEFS: dict[str, Belief] = {
    "knows decimals": lambda digits: (Fraction(f"0.{digits}"),),
    "whole number": lambda digits: (int(digits),),
    "shorter is larger": lambda digits: (-len(digits), int(digits)),
    "reciprocal": lambda digits: (-int(digits),),
    "money": lambda digits: (Fraction(f"0.{digits[:2]}"),),
}
KNOWS = BELIEFS["knows decimals"]


def sit(belief: Belief, guessing: float, random: Random) -> Sitting:
    sitting = new_sitting(date.min, 0, random)
    for question in list(sitting.questions):
        guesses = random.random() < guessing
        if question.asked.task is not TaskKind.COMPARE:
            # A pupil with a wrong rule solves every other task, which is the noisiest case.
            solves = not guesses and (belief is KNOWS or random.random() < 0.5)
            answer = _solution(question.asked) if solves else _mistake(question.asked)
        elif guesses:
            answer = random.choice(["top", "bottom"])
        else:
            top, bottom = (belief(card.split(",")[1]) for card in question.asked.cards.split())
            answer = "top" if top > bottom else "bottom" if bottom > top else "war"
        sitting.answer(answer, date.min)
    return sitting


def _solution(spec: TaskSpec) -> str:
    if spec.task is TaskKind.BETWEEN:
        return f"{spec.cards.split()[0]}5"
    return " ".join(sorted(spec.cards.split()))


def _mistake(spec: TaskSpec) -> str:
    return spec.cards if spec.task is TaskKind.ORDER else "0,9"


def rises(before: Belief, after: Belief, guessing: float, runs: int, random: Random) -> int:
    """In how many of the runs a rise is claimed at either of the later sittings."""
    claimed = 0
    for _ in range(runs):
        first = sit(before, guessing, random)
        later = (sit(after, guessing, random) for _ in range(2))
        claimed += any(trend(first, sitting) is Trend.ROSE for sitting in later)
    return claimed


def main() -> None:
    random = Random(1)
    print(f"Runs with a claimed rise, of {RUNS}\n{'':20}guessing  unchanged  has learnt")
    for name, belief in BELIEFS.items():
        for guessing in (0.15, 0.5, 1) if belief is KNOWS else (0.15,):
            same = rises(belief, belief, guessing, RUNS, random)
            learnt = "" if belief is KNOWS else rises(belief, KNOWS, guessing, RUNS, random)
            print(f"{name:20}{guessing:8.0%}{same:11}{learnt:12}")


if __name__ == "__main__":
    main()
