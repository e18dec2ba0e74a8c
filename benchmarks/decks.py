"""Does the Krig deck ask the hard questions? Exits with status 1 if a target is missed."""

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random
from statistics import median
from time import process_time

from game.krig.dealing.deck import deal
from game.krig.learning.wrong_rules import WrongRule, catchable, catches
from game.krig.rules.cards import PARROT, Card, Colour, Number, Outcome, Pair, Parrot, compare
from game.krig.rules.game import Ending, Game

DEALS = 200
CHOICES = [choice for size in (1, 2, 3, 4) for choice in combinations(Colour, size)]
Piles = tuple[list[Card], list[Card]]


def first_pairs(deals: Sequence[Piles]) -> list[Pair]:
    return [pair for piles in deals for pair in zip(*piles, strict=True)]


def played(piles: Piles, ending: Ending, random: Random) -> list[Pair]:
    game = Game(piles, ending)
    while not game.finished:
        game.turn(random)
        game.judge()
    return [battle.cards for battle in game.history]


def whole_number_score(pairs: Sequence[Pair]) -> float:
    return 100 * sum(not catches(WrongRule.WHOLE_NUMBER, pair) for pair in pairs) / len(pairs)


def tricks(colours: Sequence[Colour]) -> dict[str, Callable[[Card, int], int]]:
    """Each trick picks the card that it rates higher, given the card and its side."""

    def of_colour(colour: Colour) -> Callable[[Card, int], int]:
        return lambda card, _: not isinstance(card, Parrot) and card.colour is colour

    def length(card: Card) -> int:
        return len(str(card).partition(":")[0].lstrip("~"))

    return {
        "longer": lambda card, _: length(card),
        "shorter": lambda card, _: -length(card),
        "bottom": lambda _, side: -side,
        "top": lambda _, side: side,
        **{str(colour): of_colour(colour) for colour in colours if len(colours) > 1},
    }


def best_trick(colours: Sequence[Colour], pairs: Sequence[Pair]) -> tuple[float, str]:
    """The higher of two scores for each trick.

    One is on the number cards between which it picks. The other is on all pairs, by a player who
    also knows what a parrot does, and tosses a coin where the trick says nothing.
    """
    numbers = [(pair, compare(*pair).winner) for pair in pairs if PARROT not in pair]
    scores = []
    for name, rate in tricks(colours).items():
        picks, tosses = [], 0.0
        for (bottom, top), winner in numbers:
            if lead := rate(top, 1) - rate(bottom, 0):
                picks.append(winner == (lead > 0))
            elif winner is not None:
                tosses += 0.5
        overall = (sum(picks) + tosses + len(pairs) - len(numbers)) / len(pairs)
        scores.append((100 * max(sum(picks) / len(picks), overall), name))
    return max(scores)


def rows(random: Random) -> Iterator[tuple[str, bool]]:
    """Each line of the report, and whether it meets its targets."""
    decided: list[bool] = []
    yield (
        "colours                 deck   wars%  bottom%  best trick%   rarest rule a deal    ms",
        True,
    )
    for colours in CHOICES:
        for short in (False, True):
            start = process_time()
            deals = [deal(colours, random, short=short) for _ in range(DEALS)]
            ms = 1000 * (process_time() - start) / DEALS
            pairs = first_pairs(deals)
            outcomes = [compare(*pair) for pair in pairs]
            bottom = [o is Outcome.BOTTOM for o in outcomes if o is not Outcome.WAR]
            decided += bottom
            wars, share = 100 - 100 * len(bottom) / len(pairs), 100 * sum(bottom) / len(bottom)
            trick, name = best_trick(colours, pairs)
            caught, rule = min(
                (sum(catches(rule, pair) for pair in pairs) / DEALS, rule)
                for rule in catchable(colours)
            )
            met = 5 <= wars <= 15 and trick <= 65 and (short or caught >= 2) and ms <= 15
            if len(colours) == len(Colour) and not short:
                met = met and 48 <= share <= 52
            line = f"{'+'.join(colours):24}{'short' if short else 'full':6}{wars:6.1f}{share:8.1f}"
            yield f"{line}{trick:7.1f} {name:8}{caught:5.1f} {rule:19}{ms:4.1f}", met
    # One choice's 200 deals leave a fair coin outside 48 to 52% too often, so all are pooled.
    share = 100 * sum(decided) / len(decided)
    yield f"bottom side wins, all choices pooled: {share:.1f}% (48 to 52)", 48 <= share <= 52
    yield from whole_number_rows(random)
    for short in (False, True):
        deals = [deal(tuple(Colour), random, short=short) for _ in range(DEALS)]
        battles = median(len(played(piles, Ending(), random)) for piles in deals)
        yield f"all the cards, {'short' if short else 'full'} deck: median {battles} battles", True


def whole_number_rows(random: Random) -> Iterator[tuple[str, bool]]:
    deals = [deal((Colour.BLUE, Colour.RED), random) for _ in range(DEALS)]
    first = whole_number_score(first_pairs(deals))
    yield f"whole-number thinker, blue and red, first pass: {first:.1f}% (at most 65)", first <= 65
    games = [pair for piles in deals for pair in played(piles, Ending(battles=150), random)]
    long = whole_number_score(games)
    yield f"the same over 150 battles: {long:.1f}% (at most 75)", long <= 75

    def any_value() -> Number:
        places = random.randint(1, 4)
        return Number(random.randrange(15 * 10**places), places)

    baseline = whole_number_score([(any_value(), any_value()) for _ in range(27 * DEALS)])
    yield f"the same on random values below 15: {baseline:.1f}%", True


def main() -> int:
    missed = 0
    for line, met in rows(Random(0)):
        print(line if met else f"{line}  MISSED", flush=True)
        missed += not met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
