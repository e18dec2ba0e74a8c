"""Does the Krig deck ask the hard questions? Exits with status 1 if a target is missed."""

import sys
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, islice
from random import Random
from statistics import fmean, median
from time import process_time

from game.krig.dealing.deck import Piles, deal
from game.krig.dealing.topics import deal_island
from game.krig.islands import ISLANDS
from game.krig.learning.wrong_rules import WrongRule, catchable, catches
from game.krig.rules.cards import PARROT, Card, Colour, Number, Outcome, Pair, compare
from game.krig.rules.game import WAR_CARDS, AgreedLength, Game
from game.profile import Profile

DEALS = 200
CHOICES = [choice for size in (1, 2, 3, 4) for choice in combinations(Colour, size)]


def first_pairs(deals: Sequence[Piles]) -> list[Pair]:
    return [pair for piles in deals for pair in zip(*piles, strict=True)]


def played(piles: Piles, ending: AgreedLength, random: Random) -> list[Pair]:
    game = Game(piles, ending)
    while not game.finished:
        game.turn(random)
        game.judge()
    return [battle.cards for battle in game.history]


def whole_number_score(pairs: Sequence[Pair]) -> float:
    return 100 * sum(not catches(WrongRule.WHOLE_NUMBER, pair) for pair in pairs) / len(pairs)


def turned_up(piles: Piles) -> list[Pair]:
    """The first pass, without the pairs that a war lays face down."""
    pairs, seen = zip(*piles, strict=True), []
    for pair in pairs:
        seen.append(pair)
        if compare(*pair) is Outcome.WAR:
            list(islice(pairs, WAR_CARDS - 1))
    return seen


def tricks(colours: Sequence[Colour]) -> dict[str, Callable[[Card, int], float]]:
    """Each trick picks the card that it rates higher, given the card and its side."""

    def of_colour(colour: Colour) -> Callable[[Card, int], float]:
        return lambda card, _: card.colour is colour

    def digits(card: Card) -> int:
        return sum(map(str.isdigit, card.written(",")))

    return {
        "longer": lambda card, _: digits(card),
        "shorter": lambda card, _: -digits(card),
        "bottom": lambda _, side: -side,
        "top": lambda _, side: side,
        **{str(colour): of_colour(colour) for colour in colours},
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
        scores.append((100 * max(sum(picks) / max(1, len(picks)), overall), name))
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
    yield from weak_spot_rows(random)
    yield from island_rows(random)
    yield from rare_pair_rows(random)
    for short in (False, True):
        deals = [deal(tuple(Colour), random, short=short) for _ in range(DEALS)]
        battles = median(len(played(piles, AgreedLength(), random)) for piles in deals)
        yield f"all the cards, {'short' if short else 'full'} deck: median {battles} battles", True


def whole_number_rows(random: Random) -> Iterator[tuple[str, bool]]:
    deals = [deal((Colour.BLUE, Colour.RED), random) for _ in range(DEALS)]
    first = whole_number_score(first_pairs(deals))
    yield f"whole-number thinker, blue and red, first pass: {first:.1f}% (at most 65)", first <= 65
    games = [pair for piles in deals for pair in played(piles, AgreedLength(battles=150), random)]
    long = whole_number_score(games)
    yield f"the same over 150 battles: {long:.1f}% (at most 75)", long <= 75

    def any_value() -> Number:
        places = random.randint(1, 4)
        return Number(random.randrange(15 * 10**places), places)

    baseline = whole_number_score([(any_value(), any_value()) for _ in range(27 * DEALS)])
    yield f"the same on random values below 15: {baseline:.1f}%", True


def weak_spot_rows(random: Random) -> Iterator[tuple[str, bool]]:
    """A rule is seldom caught if it is in under a fifth of a usual deck's battles."""
    yield "dealt for a believer in                 battles that catch it   best trick%", True
    for colours in (Colour.BLUE, Colour.RED), tuple(Colour):
        usual = [pair for _ in range(DEALS) for pair in turned_up(deal(colours, random))]
        for rule in catchable(colours):
            deals = [deal(colours, random, weak=[rule]) for _ in range(DEALS)]
            seen = [pair for piles in deals for pair in turned_up(piles)]
            before, after = (sum(catches(rule, pair) for pair in pairs) for pairs in (usual, seen))
            plain = [pair for pair in seen if pair[0].plain and pair[1].plain]
            views = seen, plain, first_pairs(deals)
            trick, name = max(best_trick(colours, pairs) for pairs in views)
            met = trick <= 70 and (3 * after >= 4 * before or 5 * before >= len(usual))
            counts = f"{before / DEALS:4.1f} -> {after / DEALS:4.1f}"
            yield f"  {rule:19}{len(colours)} colours{counts:>24}{trick:17.1f} {name}", met


def island_rows(random: Random) -> Iterator[tuple[str, bool]]:
    yield "island        best trick%   contradicting the pirate%   in its best deal", True
    for island in ISLANDS:
        deals = [turned_up(deal_island(island, Profile(), random)) for _ in range(DEALS)]
        trick, name = best_trick(tuple(Colour), [pair for pairs in deals for pair in pairs])
        wrong = [100 * fmean(catches(island.rule, pair) for pair in pairs) for pairs in deals]
        line = f"  {island.id:14}{trick:5.1f} {name:8}{fmean(wrong):14.1f}{max(wrong):24.1f}"
        yield line, max(trick, *wrong) <= 70


def rare_pair_rows(random: Random) -> Iterator[tuple[str, bool]]:
    """What a deck on one whole part would never show, with the fewest wanted in a deal."""

    def plain(pair: Pair) -> list[Fraction]:
        return sorted(card.plain.value for card in pair if card.plain)

    def just_below(pair: Pair) -> bool:
        values = plain(pair)
        return len(values) == 2 and values[1] % 1 == 0 and 0 < values[1] - values[0] <= 0.021

    def carries(card: Card) -> bool:
        terms = [term.plain for term in card.exact.terms if term.plain] if card.exact else []
        return (
            len(terms) == 2
            and sum(term.units % 10 for term in terms) > 9
            and len({term.places for term in terms}) == 1
        )

    def with_a_card(test: Callable[[Card], object]) -> Callable[[Pair], bool]:
        return lambda pair: any(map(test, pair))

    wanted: dict[str, tuple[Callable[[Pair], bool], float]] = {
        "0,99 against 1": (just_below, 0.9),
        "9,8 against 10,1": (lambda p: len(v := plain(p)) == 2 and 9 < v[0] < 10 < v[1], 0.25),
        "a sum that carries": (with_a_card(carries), 1),
        "a yellow card above 2": (with_a_card(lambda c: c.colour == "yellow" and c.order > 2), 1),
        "a fraction with no end": (with_a_card(lambda c: c.exact and not c.exact.decimal), 0.5),
        "a mixed number": (with_a_card(lambda card: "_" in str(card)), 0.5),
        "a percentage": (with_a_card(lambda card: "%" in str(card)), 0.5),
    }
    pairs = [pair for _ in range(DEALS) for pair in turned_up(deal(tuple(Colour), random))]
    for name, (test, fewest) in wanted.items():
        each = sum(map(test, pairs)) / DEALS
        yield f"{name}: {each:.2f} battles in a first pass (at least {fewest})", each >= fewest


def main() -> int:
    missed = 0
    for line, met in rows(Random(0)):
        print(line if met else f"{line}  MISSED", flush=True)
        missed += not met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
