"""Makes pairs of cards that are hard to compare, and keeps shortcuts from paying."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import TypeAlias

from game.krig.rules.cards import (
    MOST_BLUE_PLACES,
    Card,
    Colour,
    Exact,
    Number,
    Pair,
    Rounded,
    compare,
)
from game.krig.rules.yellow_cards import Mixed, Percent, Ratio, Sum

# Makes cards that lie close together, so that pairs stay hard after a reshuffle.

_WHOLE_PARTS = (0, 0, 0, 1, 2, 3, 4, 5, 7, 12)
_WHOLE_PARTS_WITH_YELLOW = (0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 12)
_DENOMINATORS = (2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 8, 8, 10, 20, 25, 100)
_LARGEST_NUMERATOR = 29
_LARGEST_PERCENTAGE = 400


class Clusters:
    """A few centres on one whole part. A centre is counted in hundredths: 425 is 4,25."""

    def __init__(
        self, colours: Collection[Colour], random: Random, wholes: Sequence[int] = ()
    ) -> None:
        self.random = random
        usual = _WHOLE_PARTS_WITH_YELLOW if Colour.YELLOW in colours else _WHOLE_PARTS
        self.whole = random.choice(wholes or usual)
        # One centre has a zero after the comma. Fewer colours need more centres to fill a deck.
        spare = 6 if len(colours) == 1 else 2
        tenths = [0, *random.sample(range(1, 9), spare)]
        self.centres = [100 * self.whole + 10 * tenth + random.randint(3, 8) for tenth in tenths]

    def centre(self) -> int:
        return self.random.choice(self.centres)

    def card(self, colour: Colour, centre: int) -> Card:
        makers, weights = _KINDS[colour]
        return self.random.choices(makers, weights)[0](centre, self.random)


def _tenths(centre: int, random: Random) -> int:
    """The tenth just below or just above, but never zero."""
    return max(1, centre // 10 + random.randint(0, 1))


def _one_decimal(centre: int, random: Random) -> Number:
    return Number.of(Number(_tenths(centre, random), 1).value)


def _end_zero(centre: int, random: Random) -> Number:
    return Number(10 * _tenths(centre, random), 2)


def _two_decimals(centre: int, random: Random) -> Number:
    return Number(centre + random.choice((-2, -1, 0, 0, 0, 0, 0, 1, 2)), 2)


def _three_decimals(centre: int, random: Random) -> Number:
    return Number(10 * centre + random.choice((-5, -2, 0, 0, 5, *range(1, 10))), 3)


def _four_decimals(centre: int, random: Random) -> Number:
    return Number(100 * centre + random.choice((*range(1, 100, 3), -21, -2, 0, 20, 50)), 4)


def _any_fraction(centre: int, random: Random) -> Ratio:
    while True:
        denominator = random.choice(_DENOMINATORS)
        numerator = centre * denominator // 100 + random.randint(0, 1)
        if numerator % denominator:
            return Ratio(numerator, denominator)


def fraction(centre: int, random: Random) -> Exact:
    """A fraction near the centre, as a mixed number if the numerator would be unwieldy."""
    ratio = _any_fraction(centre, random)
    unwieldy = ratio.numerator > _LARGEST_NUMERATOR and ratio.denominator not in (10, 100)
    return _as_mixed(ratio) if unwieldy else ratio


def _mixed_number(centre: int, random: Random) -> Exact:
    """A mixed number near the centre. Below 1 that is a plain fraction."""
    return _as_mixed(_any_fraction(centre, random))


def _as_mixed(ratio: Ratio) -> Exact:
    whole, numerator = divmod(ratio.numerator, ratio.denominator)
    return Mixed(whole, Ratio(numerator, ratio.denominator)) if whole else ratio


def _percentage(centre: int, random: Random) -> Exact:
    if centre > _LARGEST_PERCENTAGE:
        return _mixed_number(centre, random)
    return Percent(Number(random.choice((centre, centre + 1, 10 * _tenths(centre, random))), 0))


def _sum_of_places(centre: int, random: Random) -> Sum:
    """A number split by place value, in two or three terms."""
    digits = centre // 100, centre // 10 % 10, min(9, centre % 10 + random.randint(0, 1))
    parts = [(digit, place) for place, digit in enumerate(digits) if digit]
    if len(parts) == 1 or (len(parts) == 2 and random.random() < 0.4):
        parts.append((random.randint(1, 9), 3))
    as_fractions = len(parts) == 2 and random.random() < 0.3
    return Sum(
        tuple(
            Ratio(digit, 10**place) if as_fractions and place else Number(digit, place)
            for digit, place in parts
        )
    )


def _sum_that_carries(centre: int, random: Random) -> Sum:
    """0,7 + 0,5, or below 1 such as 0,17 + 0,08."""
    total, places = (_tenths(centre, random), 1) if centre > 100 else (max(11, centre), 2)
    total -= total % 10 == 9  # no two digits add up to 19
    last = random.randint(total % 10 + 1, 9)
    return Sum((Number(total - last, places), Number(last, places)))


def _rounded_to_hundredths(centre: int, random: Random) -> Rounded:
    shown = Number(centre + random.choice((-1, 0, 0, 1)), 2)
    return Rounded(shown, shown.digits + 1)


def _rounded_to_tenths(centre: int, random: Random) -> Rounded:
    shown = Number(_tenths(centre, random), 1)
    return Rounded(shown, shown.digits + random.choice((1, 1, 2)))


_Maker = Callable[[int, Random], Card]
# The ways to make a card of each colour near a centre, and how often each is used.
_CARD_SHARES: dict[Colour, dict[_Maker, int]] = {
    Colour.BLUE: {_one_decimal: 7, _end_zero: 2, _two_decimals: 11},
    Colour.RED: {_three_decimals: 3, _four_decimals: 2},
    Colour.YELLOW: {
        fraction: 8,
        _mixed_number: 5,
        _percentage: 3,
        _sum_of_places: 2,
        _sum_that_carries: 2,
    },
    Colour.GREEN: {_rounded_to_hundredths: 1, _rounded_to_tenths: 1},
}
_KINDS = {colour: ([*shares], [*shares.values()]) for colour, shares in _CARD_SHARES.items()}


# Ways to make a pair of cards. Each is given two colours, and keeps to them where it can.

PairMaker: TypeAlias = Callable[[Clusters, Colour, Colour], Pair]

_SMALL_DENOMINATORS = (3, 4, 5, 6, 8, 10)


def near(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """Two cards on the deck's whole part, more often than not from one cluster."""
    centre = clusters.centre()
    other = centre if clusters.random.random() < 0.5 else clusters.centre()
    return clusters.card(first, centre), clusters.card(second, other)


def close(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """Two cards from one cluster."""
    centre = clusters.centre()
    return clusters.card(first, centre), clusters.card(second, centre)


def equal(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """One value in two forms."""
    card, other = close(clusters, first, second)
    decimal = card.exact.decimal if card.exact else None
    return card, _in_colour(decimal, second, end_zero=first is second) if decimal else other


def apart(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """An easy pair: the whole parts differ."""
    step = -100 if clusters.whole and clusters.random.random() < 0.5 else 100
    return clusters.card(first, clusters.centre()), clusters.card(second, clusters.centre() + step)


def with_a_zero_first(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """4,08 against 4,7."""
    lowest, *others = clusters.centres
    return clusters.card(first, lowest), clusters.card(second, clusters.random.choice(others))


def short_but_greater(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """4,8 against 4,63."""
    centre = clusters.random.choice(clusters.centres[1:])
    if first is second is Colour.RED:
        return near(clusters, first, second)
    longer = clusters.card(first if second is Colour.BLUE else second, centre)
    return Number(centre // 10 + 1, 1), longer


def with_more_digits(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """4,45 against 4,452, or two red cards that part only after the hundredths."""
    centre = clusters.centre()
    cards = (
        Number(centre, 2) if c is Colour.BLUE else clusters.card(c, centre) for c in (first, second)
    )
    return next(cards), next(cards)


def just_below_a_whole(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """0,99 against 1. The whole number is on the blue card, if there is one."""
    whole = clusters.whole + 1
    places = MOST_BLUE_PLACES + (Colour.RED in (first, second))
    below = Number(whole * 10**places - clusters.random.choice((1, 1, 1, 2)), places)
    return below, Number(whole, 0) if Colour.BLUE in (first, second) else Number.of(
        Fraction(whole), places
    )


def across_ten(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """9,8 against 10,1."""
    random = clusters.random

    def number(tenths: int, colour: Colour) -> Number:
        if colour is Colour.RED:
            return Number(100 * tenths + random.randint(1, 99), 3)
        return Number(tenths, 1)

    return number(random.randint(95, 99), first), number(random.randint(101, 104), second)


def carrying_over(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """0,7 + 0,5 against a card on either side of 1,2. One who writes 0,12 finds the sum small."""
    random, whole = clusters.random, clusters.whole
    tenths = random.randint(5, 9)
    more = random.randint(11 - tenths, 9)
    added = Sum((Number(10 * whole + tenths, 1), Number(more, 1)))
    above = 100 * whole + 10 * (tenths + more + 1) + 5
    centre = above if random.random() < 0.3 else clusters.centre()
    other = second if first is Colour.YELLOW else first
    # Against a fraction, the pair also tests the rules about fractions.
    return added, fraction(centre, random) if other is Colour.YELLOW else clusters.card(
        other, centre
    )


def with_a_fraction(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """3/4 against a card on the same whole part."""
    other = clusters.card(second if first is Colour.YELLOW else first, clusters.centre())
    return fraction(clusters.centre(), clusters.random), other


def same_numerator(clusters: Clusters, *_: Colour) -> Pair:
    """1/4 against 1/5."""
    random, whole = clusters.random, clusters.whole
    few, many = sorted(random.sample(_SMALL_DENOMINATORS, 2))
    numerator = random.choice((1, random.randrange(1, few)))
    first, second = Ratio(numerator, few), Ratio(numerator, many)
    return (Mixed(whole, first), Mixed(whole, second)) if whole else (first, second)


def at_an_edge(clusters: Clusters, first: Colour, second: Colour) -> Pair:
    """A green card, and a value on either side of one of its ends."""
    card, other = close(clusters, Colour.GREEN, second if first is Colour.GREEN else first)
    if not (card.green and other.colour and other.exact):
        return card, other
    low, high = card.green.lowest.units, card.green.highest.units
    units = clusters.random.choice((low - 1, low, high, high + 1, high + 1))
    return card, _in_colour(Number(units, card.green.places), other.colour)


def _in_colour(number: Number, colour: Colour, end_zero: bool = False) -> Card:
    """The same value on a card of this colour, if one can show it."""
    shortest = Number.of(number.value)
    if colour is Colour.YELLOW:
        return Percent(Number.of(100 * number.value))
    if colour is Colour.RED:
        return Number.of(number.value, MOST_BLUE_PLACES + 1 + end_zero)
    return Number.of(number.value, min(MOST_BLUE_PLACES, shortest.places + end_zero))


# A shortcut is a way to pick a card without the maths, such as "the longer one wins". None may
# be right much more often than not.

_MOST_RIGHT = 2 / 3
_FREE = 2  # So many right picks are always allowed, or no first pair could be planted.


class ShortcutTally:
    """Counts how often each shortcut picks a card, and how often that card is the winner."""

    def __init__(self) -> None:
        self._picks: Counter[Hashable] = Counter()
        self._right: Counter[Hashable] = Counter()

    @property
    def are_all_poor(self) -> bool:
        return all(
            _is_poor(self._right[shortcut], picks) for shortcut, picks in self._picks.items()
        )

    def allow(self, cards: Pair) -> bool:
        """Whether every shortcut that picks this pair's winner would still be a poor one."""
        helped = (shortcut for shortcut, right in _tried_on(cards) if right)
        return all(_is_poor(self._right[t] + 1, self._picks[t] + 1) for t in helped)

    def help_from(self, cards: Pair) -> int:
        """How much the pair would help the shortcuts that are ahead. Below 0, it sets them back."""
        return sum(2 * self._right[t] - self._picks[t] for t, right in _tried_on(cards) if right)

    def count(self, cards: Pair) -> None:
        for shortcut, right in _tried_on(cards):
            self._picks[shortcut] += 1
            self._right[shortcut] += right


def toss(pairs: Sequence[Pair], random: Random) -> list[Pair]:
    """Give each card its side by a coin's toss, and toss again if one side wins too often."""
    while True:
        tossed = [pair if random.random() < 0.5 else (pair[1], pair[0]) for pair in pairs]
        wins = Counter(compare(*pair).winner for pair in tossed)
        if max(wins[0], wins[1]) <= max(1, _MOST_RIGHT * (wins[0] + wins[1])):
            return tossed


def _is_poor(right: int, picks: int) -> bool:
    return right <= max(_FREE, _MOST_RIGHT * picks)


def _tried_on(cards: Pair) -> Iterator[tuple[Hashable, bool]]:
    """Each shortcut that picks one of these cards, and whether it picks the winner."""
    side = compare(*cards).winner
    if side is None:
        return
    winner, loser = cards[side], cards[1 - side]
    if longer_by := _length(winner) - _length(loser):
        # A child may try the shortcut on every card, or only on those that look like decimals.
        for scope in ("all", "plain") if winner.plain and loser.plain else ("all",):
            yield ("longer", scope), longer_by > 0
            yield ("shorter", scope), longer_by < 0
    if winner.colour is not loser.colour:
        for card in winner, loser:
            yield ("for", card.colour), card is winner
            yield ("against", card.colour), card is loser


def _length(card: Card) -> int:
    return len(str(card.green.shown if card.green else card))
