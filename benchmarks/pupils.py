"""Simulated pupils play real games of Krig. Exits with status 1 if a target is missed.

Does the game name a pupil's wrong rule, and no rule for one who only slips? Does mashing lose?
"""

import sys
from collections.abc import Iterator, Sequence
from datetime import date
from random import Random
from time import process_time

from game.krig.dealing.deck import deal
from game.krig.learning.inference import likely_rule, weak_spots
from game.krig.learning.report import report_on
from game.krig.learning.wrong_rules import DECIMAL_RULES, WrongRule, predict_bounds, predict_call
from game.krig.match import KrigMatch
from game.krig.modes.quick_draw import QuickDraw
from game.krig.modes.referee import Referee, Step
from game.krig.rules.cards import Colour, Number, Outcome, Pair, Rounded, compare
from game.krig.rules.game import Ending, Game
from game.players import Level, Player
from game.profile import Noted, Profile
from game.task import finish

PUPILS = 200
ANSWERS = 60
SLIPS = 0.1
TODAY = date(2025, 1, 1)
TEAMS = Player("pupil", id="pupil"), Player("parrot", Level.NORMAL)


def pupil_call(rule: WrongRule | None, cards: Pair, random: Random) -> Outcome:
    """A slip is either of the two other calls."""
    meant = predict_call(rule, cards).said if rule else compare(*cards)
    if random.random() < SLIPS:
        return random.choice([outcome for outcome in Outcome if outcome is not meant])
    return meant


def pupil_bounds(rule: WrongRule | None, card: Rounded, random: Random) -> list[Number]:
    """A slip puts one end off by one in its last digit."""
    meant = predict_bounds(rule, card) if rule else None
    ends = [meant.lowest, meant.highest] if meant else [card.lowest, card.highest]
    if random.random() < SLIPS:
        end = random.randrange(2)
        ends[end] = Number(ends[end].units + random.choice((-1, 1)), ends[end].places)
    return ends


def practise(
    profile: Profile, rule: WrongRule | None, colours: Sequence[Colour], random: Random
) -> None:
    """Give 60 more answers, bounds included, in Think against the parrot."""
    goal = len(profile.answers) + ANSWERS
    while len(profile.answers) < goal:
        game = Game(deal(colours, random, weak=weak_spots(profile)))
        referee = Referee(KrigMatch(list(TEAMS), game), {"pupil": profile})
        while not game.finished and len(profile.answers) < goal:
            referee.turn(random)
            if green := referee.waiting()[0].green:
                referee.give_bounds(0, *pupil_bounds(rule, green, random))
            referee.call(0, pupil_call(rule, referee.cards, random))
            referee.computer_call(1, random)
            replies = referee.judge().replies
            profile.answers += (Noted(TODAY, r.answer) for r in replies if r.side == 0)
    del profile.answers[goal:]


def named(profile: Profile) -> WrongRule | None:
    finding = likely_rule(profile)
    return finding.rule if finding else None


def inference_rows(random: Random) -> Iterator[tuple[str, bool]]:
    for colours, rules in (
        (tuple(Colour), tuple(WrongRule)),
        ((Colour.BLUE, Colour.RED), DECIMAL_RULES),
    ):
        yield f"{'+'.join(colours)}: named after {ANSWERS} answers", True
        for rule in (*rules, None):
            profiles = [Profile("pupil") for _ in range(PUPILS)]
            for profile in profiles:
                practise(profile, rule, colours, random)
            share = 100 * sum(named(profile) is rule for profile in profiles) / PUPILS
            if rule:
                yield f"  {rule:20}{share:6.1f}% (at least 90)", share >= 90
            else:
                yield f"  {'only slips':20}{100 - share:6.1f}% (at most 5)", share >= 95


def masher_wins(random: Random) -> bool:
    """The masher hits a key before anyone else can, in every battle."""
    game = Game(deal(tuple(Colour), random), Ending(battles=50))
    referee = Referee(KrigMatch(list(TEAMS), game, QuickDraw()), {})
    while referee.step is not Step.OVER:
        referee.turn(random)
        referee.call(0, random.choice((Outcome.BOTTOM, Outcome.TOP)))
        referee.judge()
    return referee.scores[0].earned >= referee.scores[1].earned


def rows(random: Random) -> Iterator[tuple[str, bool]]:
    yield from inference_rows(random)
    wins = 100 * sum(masher_wins(random) for _ in range(PUPILS)) / PUPILS
    yield f"a masher wins {wins:.1f}% of Quick draw games of 50 battles (at most 5)", wins <= 5
    profile = Profile("pupil")
    practise(profile, WrongRule.CUT_OFF, tuple(Colour), random)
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
