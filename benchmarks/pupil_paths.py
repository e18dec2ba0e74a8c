"""Simulated pupils play Duels. Exits with status 1 if a target is missed.

`rules`: what does the model make of three full Duels? `hours`: what does a pupil meet who follows
the game's advice for two hours? An optional number gives the pupils in each row.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from statistics import fmean

from msgspec import structs

from benchmarks import pupil_duels as styles
from benchmarks.pupil_duels import HELD_OUT, STYLES, Duellist
from game.krig.deck_choice import DeckChoice
from game.krig.duel.dealing import first_duel, fitting_duel, new_duel
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Deal, Duel
from game.krig.learning.guidance import help_step, next_for, shows_lengths
from game.krig.learning.model import rules_of
from game.krig.lessons import island_lesson
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Colour
from game.players import Level, Player
from game.profile import HelpStep, Profile
from game.task import finish

RULES = "whole_number", "shorter_is_larger", "reciprocal"
LESSONS = dict(zip(RULES, ("hundredths", "thousandths", "tenths"), strict=True))
# These rules cannot show before their colour is dealt, so they have no target.
LATER_LESSONS = {"money": "coins", "fraction_as_digits": "fractions", "rounded_is_exact": "fog"}
PLAYERS = Player("pupil"), the_parrot(Level.NORMAL)
# Assumed, and not measured with children.
BATTLE_SECONDS, BETWEEN_DUELS_SECONDS, LESSON_SECONDS = 12, 30, 120

Rows = Iterator[tuple[str, bool]]


def play(
    match: DuelMatch, pupil: Duellist, random: Random, step: HelpStep = HelpStep.NONE
) -> DuelMatch:
    """The pupil has side 0, never asks for the lengths, and compares rightly where they show."""
    duel = match.duel
    while not match.finished:
        view = duel.view()
        if view.to_move:
            match.play(finish(match.computer_move(random.randrange(10**6))))
            continue
        aided = shows_lengths(step, view.fought, len(duel.deal.chests))
        if aided:
            duel.aided.add(len(duel.moves))
        hand = list(map(str, view.hand))
        rivals = list(map(str, view.other_hand if view.led is None else [view.led]))
        chooser = replace(pupil, rule="") if aided else pupil
        card = chooser.card(hand, rivals, view.led is None, [view.stake, *view.chests[1:]], random)
        match.play(view.hand[hand.index(card)])
    return match


def note(profile: Profile, match: DuelMatch) -> None:
    number = len(profile.duels)
    profile.duels[str(number)] = [structs.replace(d, time=number) for d in match.duels_of(0, 0)]


@cache
def full_deal(seed: int) -> Deal:
    return new_duel(PLAYERS, DeckChoice((Colour.BLUE, Colour.RED)), Random(seed)).duel.deal


def after_full_duels(minds: Sequence[Duellist], seed: int) -> Profile:
    """One Duel in blue and red for each state of the pupil's mind."""
    profile, random = Profile("pupil"), Random(f"{seed} {minds[0].style.__name__} {minds[0].rule}")
    for number, pupil in enumerate(minds):
        match = DuelMatch(list(PLAYERS), Duel(full_deal(1000 * (number + 1) + seed)))
        note(profile, play(match, pupil, random))
    return profile


def rule_rows(pupils: int) -> Rows:
    def named(*minds: Duellist) -> list[list[str]]:
        return [list(rules_of(after_full_duels(minds, seed))) for seed in range(pupils)]

    def share(facts: Iterator[bool]) -> float:
        return 100 * fmean(facts)

    yield f"{'':16}{'found: whole, shorter, reciprocal':36}knower given a rule   cleared", True
    for style in *STYLES, *HELD_OUT:
        found = [share(r == [rule] for r in named(*[Duellist(style, rule)] * 3)) for rule in RULES]
        knower = share(map(bool, named(*[Duellist(style)] * 3)))
        minds = ([Duellist(style, rule)] * 3 + [Duellist(style)] * 6 for rule in RULES * pupils)
        after = (after_full_duels(next(minds), seed) for seed in range(pupils))
        cleared = share(not rules_of(profile) for profile in after)
        figures = "".join(f"{each:12.0f}" for each in (*found, knower, cleared))
        yield f"{style.__name__:16}{figures}", min(*found, cleared) >= 85 and knower <= 5
    for style in styles.thrower, styles.lowest, styles.at_random, styles.first_card:
        given = share(map(bool, named(*[Duellist(style)] * 3)))
        yield f"{style.__name__:52}{given:12.0f}", given <= 5


@dataclass
class TwoHours:
    lessons: dict[str, float] = field(default_factory=dict)  # the minute at which each was offered
    green: float | None = None  # the minute of the first Duel with green cards
    wins: list[bool] = field(default_factory=list)


def follow_the_advice(pupil: Duellist, learns: bool, seed: int, minutes: int = 120) -> TwoHours:
    """One who `learns` drops their rule in its lesson."""
    profile, random, seen, seconds = Profile("pupil"), Random(seed), TwoHours(), 0
    while seconds < 60 * minutes:
        if isinstance(advice := next_for(profile), str):
            seen.lessons[advice] = seconds / 60
            profile.lessons.add(island_lesson(advice))
            seconds += LESSON_SECONDS
            if learns and advice == LESSONS.get(pupil.rule):
                pupil = replace(pupil, rule="")
            continue
        if Colour.GREEN in advice.colours and seen.green is None:
            seen.green = seconds / 60
        dealt = fitting_duel(profile, random) if seen.wins else first_duel(profile.player, random)
        match = play(dealt, pupil, random, help_step(profile))
        note(profile, match)
        seen.wins.append(match.winners() == [0])
        seconds += BATTLE_SECONDS * len(match.duel.battles) + BETWEEN_DUELS_SECONDS
    return seen


def hour_rows(pupils: int) -> Rows:
    def wins(runs: Sequence[TwoHours]) -> tuple[str, bool]:
        shares = [100 * fmean(run.wins[3:]) for run in runs]
        text = f"wins {fmean(shares):.0f}% ({min(shares):.0f} to {max(shares):.0f})"
        return text, 50 <= fmean(shares) <= 80

    for style in *STYLES, *HELD_OUT:
        runs = [follow_the_advice(Duellist(style), False, seed) for seed in range(pupils)]
        needless = sum(bool(run.lessons) for run in runs)
        green = sum(run.green is not None and run.green <= 60 for run in runs)
        text, met = wins(runs)
        line = f"a lesson for {needless}, green within the hour for {green} of {pupils}; {text}"
        yield f"{style.__name__:16}knows:  {line}", met and not needless and green == pupils
        rules = [RULES[seed % len(RULES)] for seed in range(pupils)]
        runs = [
            follow_the_advice(Duellist(style, rule), seed % 2 == 0, seed)
            for seed, rule in enumerate(rules)
        ]
        offered = [run.lessons.get(LESSONS[r], 999) for run, r in zip(runs, rules, strict=True)]
        soon, (text, met) = sum(minute <= 15 for minute in offered), wins(runs)
        line = f"its lesson within 15 minutes for {soon} of {pupils}, latest {max(offered):.0f}"
        yield f"{style.__name__:16}a rule: {line}; {text}", met and soon >= 0.85 * pupils
    for rule, lesson in LATER_LESSONS.items():
        runs = [follow_the_advice(Duellist(styles.saver, rule), False, n) for n in range(pupils)]
        minutes = sorted(round(run.lessons[lesson]) for run in runs if lesson in run.lessons)
        yield f"saver with {rule}: its lesson for {len(minutes)} of {pupils}, at {minutes}", True


def main(part: str = "", pupils: str = "") -> int:
    missed = 0
    for name, rows, usual in ("rules", rule_rows, 30), ("hours", hour_rows, 12):
        for line, met in rows(int(pupils or usual)) if part in (name, "") else ():
            print(line if met else f"{line}  MISSED", flush=True)
            missed += not met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
