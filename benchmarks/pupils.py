"""Simulated pupils play real deals of Krig. Exits with status 1 if a target is missed.

Does the report say what is true of each, and nothing else? Does mashing lose?
"""

import sys
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from functools import cache
from itertools import cycle, product
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from benchmarks.pupil_minds import (
    BELIEFS,
    DECIMAL_BELIEFS,
    FRACTION_BELIEFS,
    GREEN_BELIEFS,
    Guesser,
    Pupil,
    SmallerCardPicker,
)
from game.krig.dealing.deck import deal
from game.krig.learning.answers import Answer, Bounds, Call
from game.krig.learning.model import AnswerHabit, diagnose, weak_spots
from game.krig.learning.report import SkillProgress, report_on
from game.krig.learning.skills import Skill, is_asked_bounds
from game.krig.match import KrigMatch, Step
from game.krig.modes import QuickDraw
from game.krig.rules.cards import Colour, Outcome, Pair
from game.krig.rules.game import AgreedLength, Game
from game.krig.rules.spelling import parse_number
from game.players import Level, Player
from game.profile import Noted, Profile
from game.task import finish

PUPILS = 200
ANSWERS, LONG_GAME = 60, 120
# With all four colours, 60 answers are shared among eleven rules, and some get only three or four
# questions. The lower figure is no target, but keeps them from getting worse.
FEWEST_FOUND, FEWEST_FOUND_AMONG_ALL_COLOURS = 90, 65
TODAY = date(2025, 1, 1)
TEAMS = Player("pupil", id="pupil"), Player("parrot", Level.NORMAL)
BLUE, RED, YELLOW, GREEN = ALL_COLOURS = tuple(Colour)
RULES_ON: dict[tuple[Colour, ...], Collection[str]] = {
    (BLUE, RED): DECIMAL_BELIEFS,
    (BLUE, YELLOW): FRACTION_BELIEFS,
    (BLUE, RED, GREEN): GREEN_BELIEFS,
    ALL_COLOURS: BELIEFS,
}


@cache
def battles(colours: tuple[Colour, ...], seed: int, answers: int = ANSWERS) -> list[Pair]:
    """A first game, on a deck that knows nothing of the pupil. If it is short, another follows."""
    random, pairs = Random(seed), list[Pair]()
    while len(pairs) < answers:
        game = Game(deal(colours, random), AgreedLength(battles=answers))
        while not game.finished:
            game.turn(random)
            game.judge()
        pairs += (battle.cards for battle in game.history)
    return pairs


def profile_of(
    pupil: Pupil, pairs: Sequence[Pair], random: Random, answers: int = ANSWERS
) -> Profile:
    """The first answers at the bottom side, with bounds where Think would ask for them."""
    profile = Profile("pupil")
    for bottom, top in pairs:
        given: list[Answer] = []
        if bottom.green and not top.is_parrot and is_asked_bounds(profile):
            low, high = (parse_number(f"{end:f}") for end in pupil.bounds(str(bottom), random))
            given.append(Bounds(bottom.green, low, high))
        given.append(Call((bottom, top), Outcome(pupil.call(str(bottom), str(top), random))))
        profile.answers += (Noted(TODAY, answer) for answer in given)
    del profile.answers[answers:]
    return profile


class Shares(NamedTuple):
    """In per cent of the pupils: what the report says of them."""

    own_rules: float  # it names every rule that the pupil has
    false_rule: float  # it names one that the pupil does not have
    guessing: float
    smaller_card: float


def shares(pupils: Sequence[Pupil], colours: tuple[Colour, ...], random: Random) -> Shares:
    said = []
    for seed, pupil in enumerate(pupils):
        diagnosis = diagnose(profile_of(pupil, battles(colours, seed), random))
        own, named = set(pupil.rules), set(diagnosis.rules)
        habits = (
            diagnosis.habit is habit for habit in (AnswerHabit.GUESSING, AnswerHabit.SMALLER_CARD)
        )
        said.append((bool(own) and own <= named, bool(named - own), *habits))
    return Shares(*(100 * fmean(column) for column in zip(*said, strict=True)))


def diagnosis_rows(colours: tuple[Colour, ...], random: Random) -> Iterator[tuple[str, bool]]:
    def row(name: str, got: Shares, met: bool) -> tuple[str, bool]:
        return f"  {name:42}" + "".join(f"{share:10.1f}" for share in got), met

    yield f"{'+'.join(colours):44} its rules   another  guessing   smaller", True
    got = shares([Guesser(slips=0.5)] * PUPILS, colours, random)
    yield row("guesses top or bottom", got, got.false_rule <= 8 and got.guessing >= 80)
    got = shares([SmallerCardPicker()] * PUPILS, colours, random)
    yield row("always picks the smaller", got, got.smaller_card == 100)
    for to_war, name in (True, "either other call"), (False, "the other card"):
        got = shares([Pupil(slips=0.15, slips_to_war=to_war)] * PUPILS, colours, random)
        yield row(f"slips on 15%, to {name}", got, got.false_rule <= 5)
    for (follows, slips), rule in product(((0.7, 0.0), (1.0, 0.1)), RULES_ON[colours]):
        got = shares([Pupil((rule,), follows, slips)] * PUPILS, colours, random)
        fewest = FEWEST_FOUND_AMONG_ALL_COLOURS if colours == ALL_COLOURS else FEWEST_FOUND
        yield row(f"{rule} {follows:.0%}, slips {slips:.0%}", got, got.own_rules >= fewest)
    if Colour.GREEN in colours:
        both = cycle(product(DECIMAL_BELIEFS, GREEN_BELIEFS))
        got = shares([Pupil(next(both), slips=0.05) for _ in range(PUPILS)], colours, random)
        yield row("a decimal and a green rule, slips 5%", got, got.own_rules >= 80)


def progress_rows(colours: tuple[Colour, ...], random: Random) -> Iterator[tuple[str, bool]]:
    """None of these pupils changes during the game."""

    def skills(pupil: Pupil) -> Iterator[tuple[SkillProgress, ...]]:
        for seed in range(PUPILS // 2):
            pairs = battles(colours, seed, LONG_GAME)
            yield finish(report_on(profile_of(pupil, pairs, random, LONG_GAME))).skills

    yield f"{'+'.join(colours):44}    a rise  lengths mastered", True
    believers = product(DECIMAL_BELIEFS, ((1.0, 0.0), (0.7, 0.0), (1.0, 0.1)))
    pupils = {
        "knows": Pupil(),
        "knows, slips 10%": Pupil(slips=0.1),
        "guesses top or bottom": Guesser(slips=0.5),
        **{f"{rule} {f:.0%}, slips {s:.0%}": Pupil((rule,), f, s) for rule, (f, s) in believers},
    }
    for name, pupil in pupils.items():
        reports = list(skills(pupil))
        rise = 100 * fmean(any(each.has_risen for each in report) for report in reports)
        lengths = (each for report in reports for each in report if each.skill is Skill.LENGTHS)
        mastered = 100 * fmean(each.mastered for each in lengths)
        true = mastered >= 95 if name == "knows" else "knows" in name or not mastered
        yield f"  {name:42}{rise:10.1f}{mastered:10.1f}", rise <= 5 and true


def masher_wins(random: Random) -> bool:
    """The masher hits a key before anyone else can, in every battle."""
    game = Game(deal(tuple(Colour), random), AgreedLength(battles=50))
    match = KrigMatch(list(TEAMS), game, QuickDraw())
    while match.step is not Step.OVER:
        match.play(Step.TURN, random)
        match.call(0, random.choice((Outcome.BOTTOM, Outcome.TOP)))
        match.judge()
    return match.scores()[0].earned >= match.scores()[1].earned


def rows(random: Random) -> Iterator[tuple[str, bool]]:
    for colours in RULES_ON:
        yield from diagnosis_rows(colours, random)
    for colours in (BLUE, RED), ALL_COLOURS:
        yield from progress_rows(colours, random)
    wins = 100 * sum(masher_wins(random) for _ in range(PUPILS)) / PUPILS
    yield f"a masher wins {wins:.1f}% of Quick draw games of 50 battles (at most 5)", wins <= 5
    profile = profile_of(Pupil(("cut_off",)), battles(ALL_COLOURS, 0), random)
    profile.answers = (profile.answers * 2000)[:100_000]
    start = process_time()
    weak_spots(profile)
    middle = process_time()
    finish(report_on(profile))
    times = f"weak spots {1000 * (middle - start):.0f} ms, report {process_time() - middle:.1f} s"
    yield f"with 100,000 answers: {times}", True


def main() -> int:
    missed = 0
    for line, met in rows(Random(0)):
        print(line if met else f"{line}  MISSED", flush=True)
        missed += not met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
